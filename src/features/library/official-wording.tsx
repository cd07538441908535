import "#i18n/library-texts.ts";
import { Fragment, type ReactNode } from "react";
import type { Rule } from "#core/model/rule.ts";
import type { Attachment, Excerpt } from "#core/records/attachment.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";

interface OfficialWordingProps {
  rule: Rule;
  attachment: Attachment;
  excerpts: Excerpt[];
}

export default function OfficialWording({ rule, attachment, excerpts }: OfficialWordingProps): ReactNode {
  const { t } = useTranslation("library");
  const cautions = (
    [
      rule.erratum === "removed" && "removed",
      rule.unmarkedChanges && !attachment.marksChanges && "unmarked",
      excerpts.some(({ doubtful }) => doubtful) && "doubtful",
    ] as const
  ).filter((caution) => typeof caution === "string");
  return (
    <Disclosure className="library-official" summary={t("official.title")}>
      <div className="prose">
        {cautions.map((caution) => (
          <Notice key={caution} kind="warning" label={t("official.caution")}>
            <p>{t(`official.${caution}`)}</p>
          </Notice>
        ))}
        {excerpts.map(({ sections, text }, place) => (
          <Fragment key={place}>
            <p className="label">
              {attachment.title}
              {sections.length > 0 && ` · § ${sections.join(", ")}`}
            </p>
            <div className="library-quote" lang={attachment.language}>
              <Blocks blocks={text} />
            </div>
          </Fragment>
        ))}
      </div>
      <p className="source-line">
        {t("official.source")} {attachment.marksChanges && t("official.struck")}
      </p>
    </Disclosure>
  );
}
