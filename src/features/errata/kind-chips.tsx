import "#i18n/errata-pages-texts.ts";
import type { ReactNode } from "react";
import type { DifferenceKind } from "#core/diff/compare-editions.ts";
import type { ErratumKind } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";

interface KindChipsProps {
  kinds: readonly (ErratumKind | DifferenceKind)[];
  /** The empty kind stands for all of them. */
  chosen: string;
  countOf(kind: string): number;
  onChoose(kind: string): void;
}

export function KindChips({ kinds, chosen, countOf, onChoose }: KindChipsProps): ReactNode {
  const { t } = useTranslation("errata-pages");
  return (
    <fieldset className="chips errata-kinds" aria-label={t("filter.kind")}>
      {(["", ...kinds] as const).map((kind) => (
        <button key={kind} type="button" className="chip" aria-pressed={kind === chosen} onClick={() => onChoose(kind)}>
          {t(kind ? `kinds.${kind}` : "filter.all")} <strong>{countOf(kind)}</strong>
        </button>
      ))}
    </fieldset>
  );
}
