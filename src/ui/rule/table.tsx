import type { ReactNode } from "react";
import { childAnchor, inlineText } from "#core/model/passages.ts";
import type { Inline, Table } from "#core/model/tree.ts";
import { rewriteInlines } from "#core/model/walk.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Inlines } from "./inlines.tsx";

/** Rough widths in characters. A phone's line holds about forty. */
const PHONE_LINE = 40;
const CELL_PADDING = 2;
const FIGURE_WIDTH = 8;
const PROSE_WIDTH = 45;

interface Column {
  label: string;
  /** Its longest cell and its longest word, the heading's included. */
  longest: number;
  narrowest: number;
}

function longestOf(texts: string[]): number {
  return texts.reduce((longest, text) => Math.max(longest, text.length), 0);
}

/** An icon takes the room of about two letters, however long its description is. */
function asWideAsShown(node: Inline): Inline[] {
  return [typeof node !== "string" && node.type === "icon" ? "__" : node];
}

function measureColumns({ head, rows }: Table): Column[] {
  return head.map((heading, place) => {
    const label = inlineText(heading);
    const texts = rows.map((row) => inlineText(rewriteInlines(row[place] ?? [], asWideAsShown)));
    return {
      label,
      longest: longestOf(texts),
      narrowest: longestOf([label, ...texts].flatMap((text) => text.split(" "))),
    };
  });
}

/** On a phone, a table of figures scrolls under its first column, and one with prose that cannot fit becomes a card per row. */
function stacksOnPhone(columns: Column[]): boolean {
  const hasProse = columns.slice(1).some((column) => column.longest > PROSE_WIDTH);
  const comfortableWidth = columns.reduce(
    (sum, { longest, narrowest }) => sum + Math.max(narrowest, longest / 4) + CELL_PADDING,
    0,
  );
  return hasProse && columns.length > 2 && comfortableWidth > PHONE_LINE;
}

export function RuleTable({ table, anchor }: { table: Table; anchor?: string }): ReactNode {
  const { t } = useTranslation();
  const columns = measureColumns(table);
  const kindOf = (place: number): string | undefined =>
    place > 0 && (columns[place]?.longest ?? 0) <= FIGURE_WIDTH ? "figure" : undefined;
  const rowId = (place: number): string | undefined => anchor && childAnchor(anchor, place);
  const labels = columns.map((column) => column.label).filter(Boolean);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms
    <div
      className={stacksOnPhone(columns) ? "table table-stacked" : "table"}
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t("table", { columns: labels.join(", ") })}
    >
      <table>
        {labels.length > 0 && (
          <thead>
            <tr id={rowId(0)}>
              {table.head.map((cell, place) => {
                const Heading = cell.length > 0 ? "th" : "td";
                return (
                  <Heading key={place} className={kindOf(place)}>
                    <Inlines nodes={cell} />
                  </Heading>
                );
              })}
            </tr>
          </thead>
        )}
        <tbody>
          {table.rows.map((row, rowPlace) => (
            <tr key={rowPlace} id={rowId(rowPlace + 1)}>
              {row.map((cell, place) => (
                <td key={place} className={kindOf(place)} data-label={place > 0 ? columns[place]?.label : undefined}>
                  <Inlines nodes={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
