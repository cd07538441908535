import { type ReactNode, useEffect, useState } from "react";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { countRecords, storageFault } from "#platform/database.ts";
import { offline } from "#platform/offline/state.ts";
import { isComplete, TIERS, type TierReport } from "#site/precache.ts";
import { useStore } from "#ui/use-store.ts";
import { TaskButton } from "./task-button.tsx";

const COUNTED_STORES = ["games", "notes", "pins", "sheets"] as const;

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Persistence(): ReactNode {
  const { t } = useTranslation("status");
  const [state, setState] = useState<"granted" | "askable" | "refused">();
  useEffect(() => {
    navigator.storage?.persisted?.().then((granted) => setState(granted ? "granted" : "askable"));
  }, []);
  const askFor = async (): Promise<void> => setState((await navigator.storage.persist()) ? "granted" : "refused");
  return (
    <>
      <p role="status">{t(`persistence.${state ?? "askable"}`)}</p>
      {state && state !== "granted" && (
        <div className="buttons">
          <TaskButton task={askFor}>{t("persistence.ask")}</TaskButton>
        </div>
      )}
    </>
  );
}

export function StorageSection(): ReactNode {
  const { t } = useTranslation("status");
  const language = useLanguage();
  const { report } = useStore(offline);
  const fault = useStore(storageFault);
  const [counts, setCounts] = useState<number[]>();
  const [usage, setUsage] = useState<number>();

  useEffect(() => {
    if (!fault) Promise.all(COUNTED_STORES.map(countRecords)).then(setCounts, () => setCounts(undefined));
  }, [fault]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new report means that the usage may have changed
  useEffect(() => {
    navigator.storage?.estimate?.().then((estimate) => setUsage(estimate.usage));
  }, [report]);

  const megabytes = (bytes: number): string =>
    `${(bytes / 1e6).toLocaleString(language, { maximumFractionDigits: 1 })}\u00a0MB`;
  const describe = (tier?: TierReport): string => {
    if (!tier) return t("stored.nothing");
    const { stored, files: count, storedBytes } = tier;
    return t(isComplete(tier) ? "stored.whole" : "stored.part", { stored, count, size: megabytes(storedBytes) });
  };
  return (
    <section>
      <h2>{t("stored.title")}</h2>
      <dl className="offline-facts">
        {TIERS.map((tier) => (
          <Fact key={tier} name={t(`stored.${tier}`)}>
            {describe(report?.[tier])}
          </Fact>
        ))}
        {COUNTED_STORES.map((store, place) => (
          <Fact key={store} name={t(`stored.${store}`)}>
            {counts?.[place]?.toLocaleString(language) ?? t("stored.unknown")}
          </Fact>
        ))}
        <Fact name={t("stored.usage")}>{usage === undefined ? t("stored.unknown") : megabytes(usage)}</Fact>
      </dl>
      {fault && <p className="error">{t(`offline:database.${fault}`)}</p>}
      <Persistence />
    </section>
  );
}
