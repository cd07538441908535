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

export function ResultRow({ hit, page, labels, accent, actions }: ListedHit): ReactNode {
  const { t } = useTranslation();
  const { title, sections, erratum, snippet } = hit;
  return (
    <li data-accent={accent}>
      <a href={hrefOf(passageAddress(page, hit))}>
        <span className="search-title">{lineNodes([{ runs: title }])}</span>
        {(sections.length > 0 || labels || erratum) && (
          <span className="search-labels">
            {sections.length > 0 && <span className="section-number">{`§ ${sectionLabel(hit)} `}</span>}
            {labels}
            {labels && " "}
            {erratum && <ErratumTag erratum={erratum} />}
          </span>
        )}
        {/* The row may be of another game than the page is. */}
        <DevicePicturesContext value={page.includes("/library/")}>
          {snippet?.picture && <PictureImage className="search-picture" picture={snippet.picture} alt="" />}
          {snippet && <SnippetText snippet={snippet} />}
        </DevicePicturesContext>
        {erratum === "removed" && t("caveat.removed.meaning")}
      </a>
      {actions}
    </li>
  );
}
