import type { ReactNode } from "react";
import type { Problem } from "#core/model/source.ts";
import type { TextKey } from "#i18n/keys.ts";
import type { Translate } from "#i18n/translator.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Disclosure } from "#ui/disclosure.tsx";

const PROBLEMS_SHOWN = 5;

/** The compiler writes English, so the interface words a problem by its code. A test checks that each code has a text. */
export function problemText({ code, message }: Problem, t: Translate<"library">): string {
  return t(`problem.${code}` as TextKey<"library">, { defaultValue: message });
}

/** The first problems in a game's files, with the compiler's own words a tap away. */
export function ProblemList({ problems }: { problems: Problem[] }): ReactNode {
  const { t } = useTranslation("library");
  const shown = problems.slice(0, PROBLEMS_SHOWN);
  return (
    <>
      <ul className="muted">
        {shown.map((problem, place) => (
          <li key={place}>
            {t("problemAt", { file: problem.file.slice(problem.file.indexOf("/") + 1), line: problem.line })}{" "}
            {problemText(problem, t)}
          </li>
        ))}
      </ul>
      <Disclosure summary={t("problemDetails")}>
        <ul className="muted" lang="en">
          {shown.map(({ message, fix }, place) => (
            <li key={place}>
              {message} {fix}
            </li>
          ))}
        </ul>
      </Disclosure>
    </>
  );
}
