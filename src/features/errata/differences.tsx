import type { ReactNode } from "react";
import { Link } from "react-router";
import { DIFFERENCE_KINDS, type Difference } from "#core/diff/compare-editions.ts";
import { diffWords } from "#core/diff/diff-words.ts";
import type { Language } from "#core/model/language.ts";
import type { Block } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { DiffText } from "#ui/diff/diff-text.tsx";
import { type DiffLayout, DiffView } from "#ui/diff/diff-view.tsx";
import { useGame } from "#ui/game-context.ts";
import { ErratumTag, LevelTag } from "#ui/rule/labels.tsx";
import { RulingsAbove } from "#ui/rule/ruling-notices.tsx";
import { Batches } from "./batches.tsx";
import { KindChips } from "./kind-chips.tsx";
import { LayoutChoice, useLayout } from "./layout-choice.tsx";
import { PrintedFilter } from "./printed-filter.tsx";
import { useAddressFields } from "./use-address-fields.ts";

const NOTHING: Block[] = [];

/** `language` is that of the two wordings, where it may not be the page's. */
type ShownDifference = Difference & { language?: Language };

function Entry({ difference, layout }: { difference: ShownDifference; layout: DiffLayout }): ReactNode {
  const { t } = useTranslation("errata");
  const { path, book, pack } = useGame();
  const { kinds, rule, before, after, language = pack.language } = difference;
  const [erratum] = kinds.filter((kind) => kind !== "renumbered");
  const title =
    before && before.title !== rule.title && layout !== "new" ? (
      <DiffText segments={diffWords([before.title], [rule.title])} />
    ) : (
      rule.title
    );
  const inForce = after && book.rules.get(rule.id);
  const oldSections = before?.sections.join(", ");
  return (
    <article className="errata-entry">
      <h2 lang={language}>{after ? <Link to={path(rule.id)}>{title}</Link> : title}</h2>
      <p className="labels">
        {rule.sections.length > 0 && <span className="section-number">§ {rule.sections.join(", ")}</span>}
        {kinds.includes("renumbered") && (
          <span className="tag">{t(oldSections ? "renumbered" : "newlyNumbered", { sections: oldSections })}</span>
        )}
        {after && <LevelTag level={inForce?.level} />}
        <ErratumTag erratum={erratum} />
      </p>
      {inForce && <RulingsAbove rule={inForce} />}
      {language !== pack.language && <p className="muted">{t(`changes.shownIn.${language}`)}</p>}
      {erratum && (
        <div lang={language}>
          <DiffView before={before?.body ?? NOTHING} after={after?.body ?? NOTHING} layout={layout} />
        </div>
      )}
    </article>
  );
}

/** How two editions differ, drawn inside the newer one. */
export function Differences({ differences }: { differences: ShownDifference[] }): ReactNode {
  const { fields, set: setFields } = useAddressFields("kind");
  const { kind } = fields;
  const layout = useLayout();
  const ofKind = (wanted: string): ShownDifference[] =>
    differences.filter(({ kinds }) => !wanted || kinds.some((own) => own === wanted));
  return (
    <>
      <div className="errata-controls screen-only">
        <KindChips
          kinds={DIFFERENCE_KINDS.filter((own) => own === kind || ofKind(own).length > 0)}
          chosen={kind}
          countOf={(wanted) => ofKind(wanted).length}
          onChoose={(wanted) => setFields({ kind: wanted })}
        />
        <LayoutChoice />
      </div>
      <PrintedFilter filter={{ kind, chapter: "", text: "" }} />
      <div>
        <Batches items={ofKind(kind)}>
          {(shown) =>
            shown.map((difference) => (
              <Entry key={`${difference.before?.id}/${difference.after?.id}`} difference={difference} layout={layout} />
            ))
          }
        </Batches>
      </div>
    </>
  );
}
