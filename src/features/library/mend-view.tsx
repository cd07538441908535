import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, Navigate, useNavigate } from "react-router";
import { address, gameKey } from "#core/model/addresses.ts";
import type { Mending } from "#core/model/mending.ts";
import { isExtension, storedGameRef } from "#core/records/extension.ts";
import { orphansOf, type RuleRecords } from "#core/records/orphans.ts";
import { bookId } from "#core/records/stored-book.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import type { JobOptions } from "#platform/import/run-job.ts";
import { saveMends } from "#platform/import/save-game.ts";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { NameField } from "./draft-fields.tsx";
import { gameAddress } from "./game-shelf.tsx";
import { mendAddress } from "./mend-address.ts";
import { Mender } from "./mender.tsx";
import { MendingBar } from "./mending-bar.tsx";
import { passwordsThisVisit } from "./passwords.ts";
import { hasMends, openForMending, type PendingMends, pendingMends } from "./pending-mends.ts";
import { TaskStatus } from "./task-status.tsx";
import { useOpenChunk } from "./use-open-chunk.ts";
import { useRuleRecords } from "./use-rule-records.ts";
import { useTask } from "./use-task.ts";

interface MendTarget {
  /** The id under which the game is stored. */
  id: string;
  document: string;
}

interface SavedMenderProps extends MendTarget {
  opened: PendingMends;
  records: RuleRecords;
}

function SavedMender({ id, document, opened, records }: SavedMenderProps): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const navigate = useNavigate();
  const task = useTask();
  const game = gameKey(storedGameRef(id));
  const key = bookId(game, document);
  const [pending, setPending] = useState(opened);
  const [password, setPassword] = useState(() => passwordsThisVisit.get(key));
  const [fromRule] = useState(useOpenChunk()[0]);
  const { files, draft, mending, title } = pending;

  const change = (changes: Partial<PendingMends>): void => {
    pendingMends.set(key, { ...pending, ...changes });
    setPending({ ...pending, ...changes });
  };
  const setMending = (changed: Mending): void => change({ mending: changed });
  /** A player who came from a rule goes back to it. */
  const leave = (isSaved: boolean): void => {
    pendingMends.delete(key);
    const rule = isSaved ? (mending.mergedInto.get(fromRule ?? "") ?? fromRule) : fromRule;
    const exists = (isSaved ? mending : draft).chunks.some((chunk) => chunk.id === rule);
    if (rule && exists) navigate(gameAddress(language, id, rule), { replace: true });
    else navigate(isSaved ? gameAddress(language, id) : address(language, "library"), { replace: true });
  };
  const save = async (options: JobOptions): Promise<undefined> => {
    const mends = { chunks: mending.chunks, mergedInto: mending.mergedInto };
    if (hasMends(pending))
      await saveMends(id, { files, draft: { ...draft, pictures: [] }, document, mends, title }, options);
    leave(true);
  };

  return (
    <>
      <div inert={task.running}>
        {pending.documents.length > 1 && (
          <nav className="chips" aria-label={t("mend.documents")}>
            {pending.documents.map((each) => (
              <Link
                key={each.id}
                className="chip"
                replace
                aria-current={each.id === document || undefined}
                to={mendAddress(language, id, each.id)}
              >
                {each.title}
              </Link>
            ))}
          </nav>
        )}
        {!isExtension({ id }) && <NameField name={title} onChange={(name) => change({ title: name })} />}
        <Mender
          draft={draft}
          mending={mending}
          copy={{ files: pending.book, password }}
          saved={{
            ruleIds: pending.ruleIds,
            files: files.filter(({ path }) => /^conflicts\.ya?ml$/i.test(path)),
            translatedIds: pending.translatedIds,
            orphansOf: (before, after) => orphansOf(records, game, before, after),
            onPassword(typed: string | undefined): void {
              if (typed) passwordsThisVisit.set(key, typed);
              setPassword(typed);
            },
          }}
          onChange={setMending}
        />
      </div>
      <MendingBar
        task={task}
        label={t("preview.saving")}
        mending={mending}
        hasWork={hasMends(pending)}
        discardTitle={t("mend.discardTitle")}
        onChange={setMending}
        onDiscard={() => leave(false)}
        onSave={() => task.run(save)}
      />
    </>
  );
}

/** Mends one document of a game that is already saved. */
export function MendView({ id, document }: MendTarget): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const task = useTask();
  const records = useRuleRecords(id);
  const [opened, setOpened] = useState<PendingMends | "gone" | undefined>(() => {
    const waiting = pendingMends.get(bookId(gameKey(storedGameRef(id)), document));
    return waiting && hasMends(waiting) ? waiting : undefined;
  });
  const open = useEffectEvent(() => {
    if (!opened) task.run(async (options) => void setOpened((await openForMending(id, document, options)) ?? "gone"));
  });
  useEffect(() => open(), []);
  if (opened === "gone") return <NotFound hint={t("missing.lead")} />;
  if (opened && opened.document !== document)
    return <Navigate replace to={mendAddress(language, id, opened.document)} />;
  return (
    <Page title={t("mend.title")}>
      <h1 ref={focusOnMount} tabIndex={-1}>
        {t("mend.title")}
      </h1>
      <TaskStatus task={task} label={t("mend.opening")} />
      {!opened && !task.running && (
        <Link className="button" to={address(language, "library")}>
          {t("library-links:title")}
        </Link>
      )}
      {opened && records && <SavedMender id={id} document={document} opened={opened} records={records} />}
    </Page>
  );
}
