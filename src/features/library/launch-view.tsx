import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { takeOpenedFiles, takeSharedFiles } from "#platform/launched-files.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Page } from "#ui/page.tsx";
import { useOpenFiles } from "#ui/use-incoming-files.ts";

/** Where the installed app starts when the system gives it files. It passes them on to the page for their kind. */
export function LaunchView({ isShared }: { isShared: boolean }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const [isEmpty, setEmpty] = useState(false);
  const openFiles = useOpenFiles({ replace: true });
  const take = useEffectEvent(async (): Promise<void> => {
    const files = await (isShared ? takeSharedFiles() : takeOpenedFiles()).catch(() => []);
    if (files.length > 0) await openFiles(files);
    else setEmpty(true);
  });
  useEffect(() => void take(), []);
  return (
    <Page title={t("launch.title")}>
      <h1>{t("launch.title")}</h1>
      <ErrorMessage>{isEmpty && t("launch.nothing")}</ErrorMessage>
      <Link className="button" to={address(language, "library")} replace>
        {t("library-links:title")}
      </Link>
    </Page>
  );
}
