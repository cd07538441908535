import { loadRecogniser } from "#cli/import/load-recogniser.ts";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { chunkMarkdown } from "#core/importer/write/markdown.ts";
import type { Measurement } from "#scripts/bench/measurement.ts";
import {
  type Camera,
  missedWords,
  photograph,
  photographedWords,
  printPage,
  type Typesetting,
} from "#scripts/bench/photos/photograph.ts";
import { POLISH_PAGES } from "#scripts/bench/photos/polish-pages.ts";

const A5: [number, number] = [148, 210];

/** The reader was tuned on the other Polish page, in other typefaces. */
const PHOTOS: [Typesetting, Camera][] = [
  [
    { font: "Fira Sans", points: 10, columns: 2 },
    { degrees: 1, blur: 0.8, noise: 12, shadow: 0.35, quality: 80 },
  ],
  [
    { font: "Literata", points: 10, columns: 1 },
    { degrees: -2.5, blur: 1, noise: 16, shadow: 0.5, quality: 70 },
  ],
  [
    { font: "Fira Sans", points: 9, columns: 3 },
    { degrees: -4, blur: 1.1, noise: 14, shadow: 0.45, quality: 60 },
  ],
  [
    { font: "Literata", points: 8, columns: 2, paper: A5 },
    { degrees: 3, blur: 0.9, noise: 20, shadow: 0.3, quality: 65 },
  ],
];

export async function measure(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  const text = POLISH_PAGES.siege;
  for (const [typesetting, camera] of PHOTOS) {
    const bytes = photograph(printPage(text, typesetting), camera);
    const before = process.cpuUsage();
    const draft = await importDocument(
      { name: "photo.jpg", bytes },
      { language: "pl", canvas: nodeCanvas, loadRecogniser },
    );
    const seconds = process.cpuUsage(before).user / 1e6;
    const rules = draft.chunks.flatMap((chunk) => [...chunk.sections, chunk.title, chunkMarkdown(chunk)]);
    // A picture's labels are not the rule's text.
    const read = [draft.title, ...rules].join(" ").replace(/!\[.*?\]\(.*?\)/g, " ");
    const share = 1 - missedWords(text, read).length / photographedWords(text).length;
    const name = `${typesetting.font} ${typesetting.points} pt, columns: ${typesetting.columns}, tilt ${camera.degrees}°`;
    measurements.push(
      { name: `Words read at 200 dpi: ${name}`, value: share * 100, unit: "%", atLeast: 95 },
      { name: "  its CPU time", value: seconds, unit: "s" },
    );
  }
  return measurements;
}
