import { Fragment, type ReactNode, use } from "react";
import type { Run, RunStyle, Snippet, SnippetCell } from "#core/search/results.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ConflictWords } from "#ui/rule/conflict-mark.tsx";
import { FilledSign } from "#ui/rule/gap-mark.tsx";
import { PictureImage } from "#ui/rule/picture-image.tsx";
import { RowRulingsContext } from "./row-rulings.tsx";

// A key may replace all this text, and pays for each element and text node. So these are functions that return few
// nodes, and not components that wrap them.

function MarkSign({ style, event }: { style: Exclude<RunStyle, "strong">; event?: string }): ReactNode {
  const { t } = useTranslation();
  if (style === "filled") return <FilledSign event={event} />;
  return <span className="mark-sign" role="img" aria-label={t(`mark.${style}.name`)} />;
}

function ConflictRun({
  conflict,
  goesOn,
  children,
}: Pick<Run, "conflict"> & { goesOn: boolean; children: ReactNode }): ReactNode {
  const ruling = use(RowRulingsContext).find((candidate) => candidate.conflict?.id === conflict?.id);
  return (
    <ConflictWords readings={conflict?.readings} ruling={ruling} goesOn={goesOn}>
      {children}
    </ConflictWords>
  );
}

export function runNodes(runs: Run[], keyPrefix = ""): ReactNode[] {
  return runs.map(({ text, matched, style, icon, event, conflict }, place) => {
    const key = keyPrefix + place;
    const shown = icon ? <PictureImage key={key} className="picture-icon" picture={icon} alt={text} /> : text;
    const words = matched ? <mark key={key}>{shown}</mark> : shown;
    if (!style) return words;
    if (style === "strong") return <strong key={key}>{words}</strong>;
    const marked =
      style === "conflict" ? (
        words
      ) : (
        <span key={key} className={`mark mark-${style}`}>
          {words}
          {runs[place + 1]?.style !== style && <MarkSign style={style} event={event} />}
        </span>
      );
    if (!conflict) return marked;
    return (
      <ConflictRun key={key} conflict={conflict} goesOn={runs[place + 1]?.conflict === conflict}>
        {marked}
      </ConflictRun>
    );
  });
}

function joinTexts(nodes: ReactNode[]): ReactNode {
  const joined: ReactNode[] = [];
  for (const node of nodes) {
    if (typeof node === "string" && typeof joined.at(-1) === "string") joined.push(joined.pop() + node);
    else joined.push(node);
  }
  return joined.length === 1 ? joined[0] : joined;
}

export function lineNodes(cells: SnippetCell[]): ReactNode {
  const nodes = cells.flatMap(({ head, runs }, column) => {
    const separator = column > 0 ? "\u00a0· " : "";
    const opening = head ? (
      <small key={column}>{joinTexts([separator, ...runNodes(head), ":\u00a0"])}</small>
    ) : (
      separator
    );
    return [opening, ...runNodes(runs, `${column}.`)];
  });
  return joinTexts([...nodes, " "]);
}

export function SnippetText({ snippet }: { snippet: Snippet }): ReactNode {
  const { t } = useTranslation();
  const filled = snippet.lines.flatMap(({ cells }) =>
    cells.flatMap(({ head = [], runs }) => [...head, ...runs].filter(({ style }) => style === "filled")),
  );
  const legend = [...new Set(filled.map(({ event }) => event))].map((event) => (
    <small key={`from ${event}`} className="search-line filled-legend">
      <FilledSign event={event} spelled />
    </small>
  ));
  const lines = snippet.lines.map(({ notice, heading, cells, isItem }, line) => (
    <Fragment key={line}>
      {notice && <small className="search-heading">{`${t(`mark.${notice}.name`)} `}</small>}
      {heading && <small className="search-heading">{joinTexts([...runNodes(heading), " "])}</small>}
      {line === 0 && !isItem ? (
        lineNodes(cells)
      ) : (
        <span className={isItem ? "search-item" : "search-line"}>{lineNodes(cells)}</span>
      )}
    </Fragment>
  ));
  return [...lines, ...legend];
}
