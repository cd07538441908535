import type { ReactNode } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";

interface NoticeProps {
  kind: "gap" | "reconstructed" | "conflict" | "note" | "example" | "warning" | "entry" | "ruling";
  label: string;
  children: ReactNode;
}

/** Something set apart from the rule itself, always under a label that says what it is. */
export function Notice({ kind, label, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice notice-${kind}`} role="note">
      <p className="label">{label}</p>
      {children}
    </div>
  );
}

/** What a reader must know before trusting the rule's text. */
export function RuleCaveats({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation();
  const caveats = (
    [
      rule.erratum === "removed" && "removed",
      rule.language && "untranslated",
      rule.unmarkedChanges && "unmarkedChanges",
    ] as const
  ).filter((caveat) => typeof caveat === "string");
  return caveats.map((caveat) => (
    <Notice key={caveat} kind={caveat === "removed" ? "warning" : "note"} label={t(`caveat.${caveat}.name`)}>
      <p>{t(`caveat.${caveat}.meaning`)}</p>
    </Notice>
  ));
}
