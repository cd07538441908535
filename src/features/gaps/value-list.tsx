import "./gaps.css";
import type { ReactNode } from "react";
import type { StoredValue } from "#core/records/stored-value.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedValues } from "#platform/stored-values.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { ValueText } from "#ui/gaps/value-text.tsx";
import { PanelButton } from "#ui/panel.tsx";
import { useSaving } from "#ui/use-saving.ts";

function RemoveValue({ value }: { value: StoredValue }): ReactNode {
  const { t } = useTranslation("gaps");
  const { failure, attempt } = useSaving();
  return (
    <PanelButton icon="remove" title={t("remove")}>
      <p>
        {value.label}: <ValueText value={value} />
      </p>
      <button type="button" className="button button-danger" onClick={() => attempt(storedValues.remove(value.id))}>
        {t("remove")}
      </button>
      <ErrorMessage>{failure}</ErrorMessage>
    </PanelButton>
  );
}

/** Values that no gap shows, each with the words that stood around it when it was typed. */
export function ValueList({ values }: { values: StoredValue[] }): ReactNode {
  return (
    <ul className="gaps-values">
      {values.map((value) => (
        <li key={value.id}>
          <p>
            <span className="muted">{[value.ruleTitle, value.label].filter(Boolean).join(" · ")}</span>
            <strong>
              <ValueText value={value} />
            </strong>
          </p>
          <RemoveValue value={value} />
        </li>
      ))}
    </ul>
  );
}
