import type { ReactNode } from "react";
import type { Accent } from "#core/model/game.ts";
import type { Ruling } from "#core/records/rulings.ts";
import type { Hit } from "#core/search/results.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { hrefOf } from "#platform/site.ts";
import { ErratumTag, sectionLabel } from "#ui/rule/labels.tsx";
import { DevicePicturesContext, PictureImage } from "#ui/rule/picture-image.tsx";
import { RowRulings, RowRulingsContext } from "./row-rulings.tsx";
import { lineNodes, SnippetText } from "./snippet-text.tsx";

export interface ListedHit {
  hit: Hit;
  /** Its game's key. */
  game: string;
  /** The rule's address. */
  page: string;
  /** Its game and level. */
  labels?: ReactNode;
  accent?: Accent;
  actions?: ReactNode;
}

/** A result opens its rule at the passage that it quotes. */
export function passageAddress(page: string, { snippet }: Hit): string {
  return snippet?.anchor ? `${page}#${snippet.anchor}` : page;
}

/**
 * Each text is keyed by what it says, so that it is replaced and never edited. A browser that translates the page swaps
 * text nodes for its own, and React would then throw or write to nodes that are gone.
 */
export function ResultRow({
  hit,
  page,
  labels,
  accent,
  actions,
  rulings,
}: ListedHit & { rulings: Ruling[] }): ReactNode {
  const { t } = useTranslation();
  const { title, sections, erratum, hasEntries, snippet, lacks, twins = [] } = hit;
  const differing = twins.filter((twin) => twin.snippet);
  return (
    <li data-accent={accent} className={lacks && "search-partial"}>
      <a href={hrefOf(passageAddress(page, hit))}>
        <span key={JSON.stringify(title)} className="search-title">
          {lineNodes([{ runs: title }])}
        </span>
        {(sections.length > 0 || labels || erratum || hasEntries) && (
          <span key={page + twins.length} className="search-labels">
            {sections.length > 0 && <span className="section-number">{`§ ${sectionLabel(hit)} `}</span>}
            {labels}
            {labels && " "}
            {erratum && <ErratumTag erratum={erratum} />}
            {hasEntries && <span className="tag tag-amended">{t("entry.tag")}</span>}
          </span>
        )}
        {lacks && <small className="search-lacks">{t("search-results:lacks", { words: lacks.join(", ") })}</small>}
        <RowRulings rulings={rulings} />
        {/* The row may be of another game than the page is. */}
        <DevicePicturesContext value={page.includes("/library/")}>
          {snippet?.picture && <PictureImage className="search-picture" picture={snippet.picture} alt="" />}
          {snippet && (
            <span key={JSON.stringify([snippet, differing])}>
              <RowRulingsContext value={rulings}>
                {differing.length === 0 ? (
                  <SnippetText snippet={snippet} />
                ) : (
                  [hit, ...differing].map((own) => (
                    <span key={own.id} className="search-level">
                      <small className="search-heading">{`${own.level?.title} `}</small>
                      {own.snippet && <SnippetText snippet={own.snippet} />}
                    </span>
                  ))
                )}
              </RowRulingsContext>
            </span>
          )}
        </DevicePicturesContext>
        {erratum === "removed" && <span>{t("caveat.removed.meaning")}</span>}
      </a>
      {actions}
    </li>
  );
}
