import { type ReactNode, useEffect, useRef } from "react";
import { ERRATUM_KINDS, type Rule } from "#core/model/rule.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { datedLabel } from "#ui/rule/source-credit.tsx";
import { changingDocuments, type Filter, filterEntries } from "./entries.ts";
import { erratumOf } from "./erratum-kind.ts";
import { KindChips } from "./kind-chips.tsx";

interface ErrataFiltersProps {
  entries: Rule[];
  /** Those of them that the typed words leave. */
  worded: Rule[];
  filter: Filter;
  onChange(changes: Partial<Filter>): void;
  onType(text: string): void;
}

/** Each count is what choosing it would leave, with the other filters as they stand. */
export function ErrataFilters({ entries, worded, filter, onChange, onType }: ErrataFiltersProps): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { pack } = useGame();
  const inUse = new Set(entries.map(({ chapter }) => chapter));
  const chapters = pack.game.chapters.filter(({ id }) => inUse.has(id));
  const inAnyChapter = filterEntries(worded, { ...filter, chapter: "" });
  const byChapter = groupBy(inAnyChapter, ({ chapter }) => chapter);
  const changing = new Set(entries.flatMap(changingDocuments));
  const documents = pack.game.documents.filter(({ id }) => changing.has(id));
  const countFor = (document: string): number => filterEntries(worded, { ...filter, document }).length;

  // The address follows the field a moment late, so it may only overrule a field that nobody is typing in.
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = filter.text;
  }, [filter.text]);

  return (
    <>
      <KindChips
        kinds={ERRATUM_KINDS.filter((kind) => kind === filter.kind || entries.some((rule) => erratumOf(rule) === kind))}
        chosen={filter.kind}
        countOf={(kind) => filterEntries(worded, { ...filter, kind }).length}
        onChoose={(kind) => onChange({ kind })}
      />
      {documents.length > 1 && (
        <label className="field">
          <span className="label">{t("filter.document")}</span>
          <select
            className="input"
            value={filter.document}
            onChange={({ target }) => onChange({ document: target.value })}
          >
            <option value="">{`${t("filter.all")} (${countFor("")})`}</option>
            {documents.map(({ id }) => (
              <option key={id} value={id}>{`${datedLabel(pack.game, id)} (${countFor(id)})`}</option>
            ))}
          </select>
        </label>
      )}
      <div className="errata-pick">
        {chapters.length > 1 && (
          <label className="field">
            <span className="label">{t("filter.chapter")}</span>
            <select
              className="input"
              value={filter.chapter}
              onChange={({ target }) => onChange({ chapter: target.value })}
            >
              <option value="">{`${t("filter.all")} (${inAnyChapter.length})`}</option>
              {chapters.map(({ id, title }) => (
                <option key={id} value={id}>{`${title} (${byChapter.get(id)?.length ?? 0})`}</option>
              ))}
            </select>
          </label>
        )}
        <label className="field">
          <span className="label">{t("filter.text")}</span>
          <input
            ref={field}
            className="input"
            autoComplete="off"
            autoCapitalize="none"
            maxLength={100}
            onChange={({ target }) => onType(target.value)}
          />
        </label>
      </div>
    </>
  );
}
