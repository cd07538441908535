import { BOLD, hasStyle, slice, trim } from "#core/importer/styled.ts";
import type { TextPiece } from "./piece.ts";

export const QUESTION_LABEL = /^(?:[PQ]|Pyt|Pytanie|PYTANIE|Question|QUESTION) ?\d{0,3}(?::|(?<!^P)[.)]) /;
export const ANSWER_LABEL = /^(?:[OA]\d{0,3}:|(?:Odp|Odpowiedź|ODPOWIEDŹ|Answer|ANSWER)\.?[:.]) /;
const INLINE_ANSWER = /(?<=\? )(?:[OA]|Odp\.?|Odpowiedź|Answer): /;
const LONGEST_QUESTION = 500;
const MOST_LABELS_BESIDE_OTHERS = 10;
const PIECES_PER_QUESTION = 40;

const asks = ({ text }: TextPiece): boolean =>
  text.length < LONGEST_QUESTION && /\?["”)]?(?: [([][^()[\]]{1,30}[)\]])?$/.test(text);

/** Marks the questions of a question-and-answer list: labelled ones, and those that stand alone above an answer. */
export function markQuestions(source: TextPiece[]): TextPiece[] {
  const pieces = source.flatMap((piece): TextPiece[] => {
    const at = piece.kind === "paragraph" || piece.kind === "item" ? piece.text.search(INLINE_ANSWER) : -1;
    if (at < 0) return [piece];
    return [
      { ...piece, ...trim(slice(piece, 0, at)) },
      { ...slice(piece, at), kind: "paragraph", line: piece.line, place: piece.place, gap: 0, sections: [] },
    ];
  });
  const answered = pieces.map((piece, index) => {
    const next = pieces[index + 1];
    if (
      piece.kind === "row" ||
      piece.kind === "heading" ||
      !next ||
      next.kind === "heading" ||
      next.sections.length > 0
    )
      return false;
    return asks(piece) && !asks(next) && (piece.kind !== "item" || next.kind !== "item");
  });
  // A story's dialogue asks questions too, and so does a rulebook now and then.
  const isLabelled = ({ kind, text }: TextPiece): boolean => kind === "paragraph" && QUESTION_LABEL.test(text);
  const labels = pieces.filter(isLabelled).length;
  const count = answered.filter(Boolean).length;
  // Where nearly all questions have labels, one without is a part of a longer question or of an answer.
  const needsLabel = labels > MOST_LABELS_BESIDE_OTHERS && labels > count * 0.6;
  const isList = count > 1 && count * PIECES_PER_QUESTION >= pieces.length;
  return pieces.map((piece, index) => {
    const standsOut =
      count > 1 &&
      (hasStyle(slice(piece, -2), BOLD) ||
        answered.slice(Math.max(0, index - 6), index + 7).filter(Boolean).length > 2);
    const isQuestion =
      isLabelled(piece) ||
      (answered[index] && !needsLabel && (isList || standsOut || ANSWER_LABEL.test(pieces[index + 1]?.text ?? "")));
    const ownNumber = piece.marker?.number?.toString() ?? QUESTION_LABEL.exec(piece.text)?.[0].match(/\d+/)?.[0];
    return isQuestion ? { ...piece, kind: "question", depth: undefined, ownNumber } : piece;
  });
}
