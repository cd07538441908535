import type { ReactNode } from "react";
import type { Accent } from "#core/model/game.ts";
import type { Hit } from "#core/search/results.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { hrefOf } from "#platform/site.ts";
import { ErratumTag, sectionLabel } from "#ui/rule/labels.tsx";
import { DevicePicturesContext, PictureImage } from "#ui/rule/picture-image.tsx";
import { lineNodes, SnippetText } from "./snippet-text.tsx";

export interface ListedHit {
  hit: Hit;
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
export function ResultRow({ hit, page, labels, accent, actions }: ListedHit): ReactNode {
  const { t } = useTranslation();
  const { title, sections, erratum, hasEntries, snippet } = hit;
  return (
    <li data-accent={accent}>
      <a href={hrefOf(passageAddress(page, hit))}>
        <span key={JSON.stringify(title)} className="search-title">
          {lineNodes([{ runs: title }])}
        </span>
        {(sections.length > 0 || labels || erratum || hasEntries) && (
          <span key={page} className="search-labels">
            {sections.length > 0 && <span className="section-number">{`§ ${sectionLabel(hit)} `}</span>}
            {labels}
            {labels && " "}
            {erratum && <ErratumTag erratum={erratum} />}
            {hasEntries && <span className="tag tag-amended">{t("entry.tag")}</span>}
          </span>
        )}
        {/* The row may be of another game than the page is. */}
        <DevicePicturesContext value={page.includes("/library/")}>
          {snippet?.picture && <PictureImage className="search-picture" picture={snippet.picture} alt="" />}
          {snippet && (
            <span key={JSON.stringify(snippet)}>
              <SnippetText snippet={snippet} />
            </span>
          )}
        </DevicePicturesContext>
        {erratum === "removed" && <span>{t("caveat.removed.meaning")}</span>}
      </a>
      {actions}
    </li>
  );
}
