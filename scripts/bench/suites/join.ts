/**
 * Joining errata to a book. Method: a generated book of 5,000 rules, and 500 entries that cite their rules in turn by
 * section, by heading and by quotation alone. Compiling without the join and the join itself alternate, three times each,
 * and their median CPU times are compared.
 */
import { compileGame } from "#core/compiler/compile-game.ts";
import { joinDocuments } from "#core/join/join-documents.ts";
import { plainText } from "#core/model/passages.ts";
import type { SourceFile } from "#core/model/source.ts";
import { testBook } from "#scripts/bench/books/test-book.ts";
import { type Measurement, median } from "#scripts/bench/measurement.ts";

const [RULES, ENTRIES, QUOTED_WORDS] = [5000, 500, 9];

function ruleFile(path: string, title: string, sections: string[], text: string): SourceFile {
  return {
    path,
    text: `---\ntitle: ${JSON.stringify(title)}\nsections: ${JSON.stringify(sections)}\n---\n\n${text}\n`,
  };
}

function gameFiles(): SourceFile[] {
  const rules = testBook(RULES, 900_001).before;
  const entries = rules
    .filter((_, place) => place % (RULES / ENTRIES) === 0)
    .map(({ title, sections, body }, place) => {
      const quoted = plainText(body).split(/\s+/).slice(0, QUOTED_WORDS).join(" ");
      const text = `Zastąp „${quoted}” słowami „${quoted} o ${place} cali dalej”.`;
      return ruleFile(
        `documents/e/pl/e-${place}.md`,
        place % 3 === 1 ? title : "Poprawka",
        place % 3 === 0 ? sections : [],
        text,
      );
    });
  return [
    { path: "game.yaml", text: "format: 2\nwording: official\ntitle: Gra\ndocument: { title: Zasady }" },
    { path: "documents/e/document.yaml", text: "title: Errata\nkind: errata" },
    ...rules.map(({ title, sections, body }, place) => ruleFile(`pl/r-${place}.md`, title, sections, plainText(body))),
    ...entries,
  ];
}

function timed<Result>(times: number[], work: () => Result): Result {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

export async function measure(): Promise<Measurement[]> {
  const source = { id: "gra", files: gameFiles() };
  const [compiling, joining]: [number[], number[]] = [[], []];
  let applied = 0;
  for (let round = 0; round < 3; round++) {
    const pack = timed(compiling, () => compileGame(source, { join: false })).languages[0]?.text;
    const joinings = timed(joining, () => joinDocuments(pack?.game.documents ?? [], pack?.rules ?? []));
    applied = [...joinings.values()].filter(({ entry }) => entry?.state === "applied").length;
  }
  return [
    { name: "Compiling 5,000 rules and 500 entries, without the join", value: median(compiling), unit: "ms" },
    { name: "Joining them", value: median(joining), unit: "ms" },
    {
      name: "Joining, as a share of compiling",
      value: (100 * median(joining)) / median(compiling),
      unit: "%",
      atMost: 100,
    },
    { name: "Entries applied, of 500", value: applied, unit: "" },
  ];
}
