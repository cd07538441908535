import type { ReactNode } from "react";
import type { Run, RunStyle, Snippet } from "#core/search/results.ts";
import { useTranslation } from "#i18n/use-translation.ts";

function MarkSign({ style }: { style: RunStyle }): ReactNode {
  const { t } = useTranslation();
  return <span className="mark-sign" role="img" aria-label={t(`mark.${style}.name`)} />;
}

export function Runs({ runs }: { runs: Run[] }): ReactNode {
  return runs.map(({ text, matched, style }, place) => {
    const words = matched ? <mark key={place}>{text}</mark> : text;
    if (!style) return words;
    if (style === "strong") return <strong key={place}>{words}</strong>;
    return (
      <span key={place} className={`mark mark-${style}`}>
        {words}
        {runs[place + 1]?.style !== style && <MarkSign style={style} />}
      </span>
    );
  });
}

export function SnippetText({ snippet: { notice, heading, lines } }: { snippet: Snippet }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="search-snippet">
      {notice && <span className="search-heading">{t(`mark.${notice}.name`)} </span>}
      {heading && (
        <span className="search-heading">
          <Runs runs={heading} />{" "}
        </span>
      )}
      {lines.map((cells, line) => (
        <span key={line} className="search-line">
          {cells.map(({ head, runs }, column) => (
            <span key={column}>
              {head && (
                <span className="search-head">
                  <Runs runs={head} />:{" "}
                </span>
              )}
              <Runs runs={runs} />{" "}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}
