import type { ReactNode } from "react";
import { ORIENTATIONS, PAPERS, type PageSetup, SHEET_LIMITS } from "#core/records/saved-sheet.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";
import { SelectField } from "#ui/fields.tsx";

function countTo(most: number): number[] {
  return Array.from({ length: most }, (_, place) => place + 1);
}

export function SetupForm({ setup, onChange }: { setup: PageSetup; onChange(setup: PageSetup): void }): ReactNode {
  const { t } = useTranslation("sheets");
  return (
    <>
      <Choice
        label={t("setup.paper")}
        options={PAPERS.map((value) => ({ value, label: t(`setup.${value}`) }))}
        value={setup.paper}
        onChange={(paper) => onChange({ ...setup, paper })}
      />
      <Choice
        label={t("setup.orientation")}
        options={ORIENTATIONS.map((value) => ({ value, label: t(`setup.${value}`) }))}
        value={setup.orientation}
        onChange={(orientation) => onChange({ ...setup, orientation })}
      />
      <Choice
        label={t("setup.columns")}
        options={countTo(SHEET_LIMITS.columns).map((value) => ({ value, label: value }))}
        value={setup.columns}
        onChange={(columns) => onChange({ ...setup, columns })}
      />
      <SelectField
        label={t("setup.length")}
        value={setup.pages ?? 0}
        onChange={(value) => onChange({ ...setup, pages: Number(value) || undefined })}
      >
        <option value={0}>{t("setup.free")}</option>
        {countTo(SHEET_LIMITS.pages).map((count) => (
          <option key={count} value={count}>
            {t("setup.fit", { count })}
          </option>
        ))}
      </SelectField>
    </>
  );
}
