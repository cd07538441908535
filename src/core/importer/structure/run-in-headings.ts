import { groupLines, startsUpper, wordCount } from "#core/importer/line.ts";
import { ADDED, BOLD, hasStyle, REMOVED, runs, slice, trim } from "#core/importer/styled.ts";
import { groupBy } from "#core/text/group.ts";
import { REMARK } from "./headings.ts";
import { opensRule, type TextPiece } from "./piece.ts";
import { ANSWER_LABEL } from "./questions.ts";

const LONGEST_NAME = 60;
const SHORTEST_TEXT = 6;
/** A name that opens more paragraphs than this is a field of every entry, such as "Weapons". */
const MOST_NAMESAKES = 2;

interface RunIn {
  piece: TextPiece;
  name: string;
  /** Where the paragraph's text begins. */
  from: number;
}

function runInOf(piece: TextPiece, next: TextPiece | undefined): RunIn[] {
  if (piece.kind !== "paragraph" || opensRule(piece) || piece.aside !== undefined) return [];
  const [bold] = runs(slice(piece, 0, LONGEST_NAME + 10), BOLD);
  if (!bold?.style || hasStyle(piece, ADDED | REMOVED) || REMARK.test(piece.text) || ANSWER_LABEL.test(piece.text))
    return [];
  const name = bold.value.text.replace(/[\s:.–—-]+$/, "");
  const stop = /^(?:[:.]| ?[–—]| -) ?/.exec(piece.text.slice(name.length))?.[0];
  if (!stop || name.length < 3 || name.length > LONGEST_NAME || !startsUpper(name)) return [];
  const from = name.length + stop.length;
  // A picture beside the paragraph may leave room for nothing but the name on its first line.
  const rest = piece.text.slice(from) || (next?.kind === "paragraph" && next.gap === 0 ? next.text : "");
  const isName = wordCount(name) <= (stop.startsWith(".") ? 4 : 8);
  return isName && /^[("„“]?[\p{Lu}\d]/u.test(rest) && wordCount(rest) >= SHORTEST_TEXT ? [{ piece, name, from }] : [];
}

/** Names with colons, each with its sentence hanging beside it, line up like a table and are paragraphs. */
function withoutHangingRows(pieces: TextPiece[]): TextPiece[] {
  return groupLines(pieces, ({ kind, gap }, [first]) => kind === "row" && first?.kind === "row" && gap === 0).flatMap(
    (rows) => {
      const filled = rows.filter(({ text }) => text.trim() !== "");
      const hangs = filled.every(
        ({ kind, text }) => kind === "row" && /^[^\t]+:\t[^\t]+\.$/.test(text) && wordCount(text) > SHORTEST_TEXT,
      );
      return hangs
        ? filled.map((row): TextPiece => ({ ...row, text: row.text.replace("\t", " "), kind: "paragraph" }))
        : rows;
    },
  );
}

/** Where several paragraphs of a section each open with a bold name of their own, those names are its subheadings. */
export function markRunInHeadings(pieces: TextPiece[]): TextPiece[] {
  const sections = groupLines(withoutHangingRows(pieces), (piece) => !opensRule(piece)).map((own) => ({
    own,
    runIns: own.flatMap((piece, index) => runInOf(piece, own[index + 1])),
  }));
  const uses = groupBy(
    sections.flatMap(({ own, runIns }) => [own[0]?.text ?? "", ...runIns.map(({ name }) => name)]),
    (name) => name.toLowerCase(),
  );
  const recurs = (name: string): boolean => (uses.get(name.toLowerCase())?.length ?? 0) > MOST_NAMESAKES;
  return sections.flatMap(({ own, runIns }) => {
    const unique = runIns.filter(({ name }) => !recurs(name)).length;
    if (unique < 2 || unique * 2 <= runIns.length || recurs(own[0]?.text ?? "")) return own;
    const named = new Map(runIns.map((runIn) => [runIn.piece, runIn]));
    return own.flatMap((piece): TextPiece[] => {
      const runIn = named.get(piece);
      if (!runIn) return [piece];
      const place = { pages: piece.place.pages.slice(0, 1), boxes: [] };
      return [
        { ...piece, ...slice(piece, 0, runIn.name.length), place, kind: "heading", isRunIn: true },
        { ...piece, ...trim(slice(piece, runIn.from)) },
      ];
    });
  });
}
