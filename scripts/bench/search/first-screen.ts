import type { Hit, Results, Run, Snippet, SnippetLine } from "#core/search/results.ts";

/** A phone of 360×740, between the header and the bar, with the keyboard put away. All sizes are CSS pixels. */
const ROOM = 740 - 57 - 57;
/** What the padding and the scope line take, and each line about typed words. `always` is fitted to Chromium. */
const ABOVE = { always: 80, missing: 48, readAs: 28, partial: 21 };
const ROW_PADDING = 25;
const LABELS = 26;
const ITEM_INDENT = 17;
const PICTURE = { width: 38, lines: 3 };

/** A row's width, and the height of a line and the mean width of a character in each of its fonts. */
const WIDTH = 284;
const FONTS = {
  title: { height: 22, character: 8.8 },
  text: { height: 21.8, character: 7.9 },
  small: { height: 20.3, character: 7 },
};

interface Paragraph {
  text: string;
  font: keyof typeof FONTS;
  indent?: number;
}

const textOf = (runs: Run[]): string => runs.map(({ text }) => text).join("");

function paragraphsOfLine({ notice, heading, cells, isItem }: SnippetLine): Paragraph[] {
  const text = cells.map(({ head, runs }) => (head ? `${textOf(head)}: ` : "") + textOf(runs)).join(" · ");
  return [
    ...(notice ? [{ text: notice, font: "small" as const }] : []),
    ...(heading ? [{ text: textOf(heading), font: "small" as const }] : []),
    { text, font: "text", indent: isItem ? ITEM_INDENT : 0 },
  ];
}

function paragraphsOf({ snippet, level, twins = [] }: Hit): Paragraph[] {
  const quoted = (own?: Snippet): Paragraph[] => own?.lines.flatMap(paragraphsOfLine) ?? [];
  const differing = twins.filter((twin) => twin.snippet);
  if (differing.length === 0) return quoted(snippet);
  return [{ level, snippet }, ...differing].flatMap((own): Paragraph[] => [
    { text: own.level?.title ?? "", font: "small" },
    ...quoted(own.snippet),
  ]);
}

function wrap({ text, font, indent = 0 }: Paragraph, narrowLines: number): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const width = WIDTH - indent - (lines.length <= narrowLines ? PICTURE.width : 0);
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (longer.length * FONTS[font].character > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** The text of each result that a phone shows with no tap and no scrolling. A line that the bar cuts is left out. */
export function firstScreenOf({ hits, missing, readAs }: Results): string[] {
  let top = ABOVE.always + ABOVE.missing * Math.sign(missing.length) + ABOVE.readAs * readAs.length;
  const shown = (paragraph: Paragraph, narrowLines = 0): string[] =>
    wrap(paragraph, narrowLines).filter(() => {
      top += FONTS[paragraph.font].height;
      return top <= ROOM;
    });
  return hits
    .map((hit) => {
      const title = shown({ text: textOf(hit.title), font: "title" });
      if (hit.sections.length > 0 || hit.level || hit.erratum) top += LABELS;
      if (hit.lacks) top += ABOVE.partial;
      const lines = paragraphsOf(hit).flatMap((paragraph, place) =>
        shown(paragraph, place === 0 && hit.snippet?.picture ? PICTURE.lines : 0),
      );
      top += ROW_PADDING;
      return [...title, ...lines].join(" ");
    })
    .filter(Boolean);
}
