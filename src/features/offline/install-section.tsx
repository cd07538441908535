import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { installation, promptToInstall } from "#platform/offline/installation.ts";
import { useStore } from "#ui/use-store.ts";
import { TaskButton } from "./task-button.tsx";

const SYSTEMS = ["android", "ios"] as const;
const STEPS = ["menu", "add", "open"] as const;

export function InstallSection(): ReactNode {
  const { t } = useTranslation("status");
  const offer = useStore(installation);
  return (
    <section>
      <h2>{t("install.title")}</h2>
      <p>{t(offer === "installed" ? "install.done" : "install.hint")}</p>
      {typeof offer === "object" && (
        <div className="buttons">
          <TaskButton task={() => promptToInstall(offer)} primary>
            {t("install.button")}
          </TaskButton>
        </div>
      )}
      {SYSTEMS.map((system) => (
        <section key={system}>
          <h3>{t(`install.${system}.title`)}</h3>
          <ol>
            {STEPS.map((step) => (
              <li key={step}>{t(`install.${system}.${step}`)}</li>
            ))}
          </ol>
        </section>
      ))}
      <p className="muted">{t("install.safari")}</p>
    </section>
  );
}
