import { type ReactNode, Suspense } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Boundary } from "./boundary.tsx";
import { PanelButton } from "./panel.tsx";

export function RetryButtons({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <button type="button" className="button button-primary" onClick={retry}>
        {t("failure.retry")}
      </button>
      <button type="button" className="button" onClick={() => location.reload()}>
        {t("failure.reload")}
      </button>
    </>
  );
}

function Explanation({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <p>{t("failure.part.hint")}</p>
      <div className="buttons">
        <RetryButtons retry={retry} />
      </div>
    </>
  );
}

function FailedSection({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="notice notice-warning" role="alert">
      <p className="label">{t("failure.part.title")}</p>
      <Explanation retry={retry} />
    </div>
  );
}

function FailedControl({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <PanelButton icon="warning" title={t("failure.part.title")} className="failed-control">
      <Explanation retry={retry} />
    </PanelButton>
  );
}

interface PagePartProps {
  /** The part stands in a row of controls, which has room for a warning sign and not for a notice. */
  inRow?: boolean;
  children: ReactNode;
}

/**
 * Keeps a part that fails or is still loading from taking the page with it. A failed part leaves a notice, because a
 * page that has silently lost a ruling or a rule's history would look whole.
 */
export function PagePart({ inRow, children }: PagePartProps): ReactNode {
  const Failed = inRow ? FailedControl : FailedSection;
  return (
    <Boundary fallback={(retry) => <Failed retry={retry} />}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}
