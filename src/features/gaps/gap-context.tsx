import type { ReactNode } from "react";
import { type Gap, gapMarksIn } from "#core/model/gaps.ts";
import { withoutLink } from "#core/model/passages.ts";
import type { Cell } from "#core/model/tree.ts";
import { rewriteInlines } from "#core/model/walk.ts";
import { Inlines } from "#ui/rule/inlines.tsx";
import { StaticTextContext } from "#ui/rule/static-context.ts";

/** A cell that holds nothing but an unlabelled gap adds nothing to the names of its row and column. */
export function isBareCell({ row, text, mark }: Gap): boolean {
  return row !== undefined && text.length === 1 && mark?.children.length === 0;
}

function Words({ text }: { text: Cell }): ReactNode {
  return <Inlines nodes={rewriteInlines(text, withoutLink)} />;
}

/** Where a gap stands: its row and column, and its sentence with the gap picked out. */
export function GapContext({ gap }: { gap: Gap }): ReactNode {
  const { name, row = [], column = [], text } = gap;
  return (
    <StaticTextContext value={true}>
      {row.length > 0 && <Words text={row} />}
      {row.length > 0 && column.length > 0 && "\u00a0· "}
      {column.length > 0 && (
        <strong>
          <Words text={column} />
        </strong>
      )}
      {!isBareCell(gap) && row.length + column.length > 0 && ": "}
      {!isBareCell(gap) &&
        text.map((node, place) => (
          <span key={place} className={gapMarksIn([node]).some((mark) => mark.name === name) ? "gap-asked" : undefined}>
            <Words text={[node]} />
          </span>
        ))}
    </StaticTextContext>
  );
}
