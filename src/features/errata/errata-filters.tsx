import { type ReactNode, useEffect, useRef } from "react";
import { ERRATUM_KINDS, type Rule } from "#core/model/rule.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { SelectField, TextField } from "#ui/fields.tsx";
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
        <SelectField
          label={t("filter.document")}
          value={filter.document}
          onChange={(value) => onChange({ document: value })}
        >
          <option value="">{`${t("filter.all")} (${countFor("")})`}</option>
          {documents.map(({ id }) => (
            <option key={id} value={id}>{`${datedLabel(pack.game, id)} (${countFor(id)})`}</option>
          ))}
        </SelectField>
      )}
      <div className="errata-pick">
        {chapters.length > 1 && (
          <SelectField
            label={t("filter.chapter")}
            value={filter.chapter}
            onChange={(value) => onChange({ chapter: value })}
          >
            <option value="">{`${t("filter.all")} (${inAnyChapter.length})`}</option>
            {chapters.map(({ id, title }) => (
              <option key={id} value={id}>{`${title} (${byChapter.get(id)?.length ?? 0})`}</option>
            ))}
          </SelectField>
        )}
        <TextField
          label={t("filter.text")}
          ref={field}
          autoComplete="off"
          autoCapitalize="none"
          maxLength={100}
          onChange={onType}
        />
      </div>
    </>
  );
}
