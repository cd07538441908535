import "./rule-picker.css";
import { type ReactNode, useMemo, useState } from "react";
import { suggestRules } from "#core/match/suggest-rules.ts";
import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { fold } from "#core/text/fold.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { TextField } from "./fields.tsx";

const MOST_LISTED = 30;
const OPENING_LENGTH = 160;

interface RulePickerProps {
  rules: Rule[];
  /** The text that needs a rule. The rules most like it are offered first. */
  about: Pick<Rule, "title" | "body">;
  onPick(rule: Rule): void;
}

export function RulePicker({ rules, about, onPick }: RulePickerProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState("");
  const suggested = useMemo(() => suggestRules(about, rules), [about, rules]);
  const words = fold(typed).split(/\s+/).filter(Boolean);
  const isNamed = ({ sections, title }: Rule): boolean => {
    const name = fold([...sections, title].join(" "));
    return words.every((word) => name.includes(word));
  };
  const found = words.length > 0 ? rules.filter(isNamed) : [...new Set([...suggested, ...rules])];
  return (
    <>
      <TextField label={t("rulePicker.find")} autoComplete="off" value={typed} onChange={setTyped} />
      <ul className="rule-picker">
        {found.slice(0, MOST_LISTED).map((rule) => (
          <li key={rule.id}>
            <button type="button" lang={rule.language} onClick={() => onPick(rule)}>
              <strong>{[rule.sections[0], rule.title].filter(Boolean).join(" ")}</strong>
              <span className="muted">{plainText(rule.body).slice(0, OPENING_LENGTH)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p className="muted" role="status">
        {found.length === 0 && t("rulePicker.none")}
        {found.length > MOST_LISTED && t("rulePicker.more")}
      </p>
    </>
  );
}
