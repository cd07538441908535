import "#i18n/library-texts.ts";
import { type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import { ENTRY_STATES, type EntryDecision, type EntryState } from "#core/model/entry.ts";
import { type ErrataEntry, errataEntries } from "#core/model/errata.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { commitChange, prepareChange } from "#platform/import/change-documents.ts";
import { useGame } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { Panel } from "#ui/panel.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";
import { datedLabel } from "#ui/rule/source-credit.tsx";
import { RulePicker } from "#ui/rule-picker.tsx";
import { documentsAddress } from "./documents-address.ts";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

const SHOWN_AT_ONCE = 50;

type Action = "apply" | "replace" | "undo" | "unplace" | "forget";

/** What the player may do with an entry besides choosing its rule, and the decision that each records. */
function actionsFor({ entry }: ErrataEntry): [Action, EntryDecision | undefined][] {
  const { state, canApply, canReplace, decision } = entry;
  const rule = decision?.rule;
  const actions: [unknown, Action, EntryDecision | undefined][] = [
    [canApply, "apply", { rule, action: "apply" }],
    [canReplace && state === "beside", "replace", { rule, action: "replace" }],
    [state === "applied" || state === "present", "undo", { rule, action: "undo" }],
    [state === "beside", "unplace", { rule: null }],
    [decision, "forget", undefined],
  ];
  return actions.flatMap(([isOffered, action, made]) => (isOffered ? [[action, made]] : []));
}

interface EntryCardProps {
  rule: ErrataEntry;
  /** Another entry's decision is being saved. */
  isWaiting: boolean;
  status: ReactNode;
  onDecide(decision: EntryDecision | undefined): void;
}

function EntryCard({ rule, isWaiting, status, onDecide }: EntryCardProps): ReactNode {
  const { t } = useTranslation("library");
  const { pack, book, path } = useGame();
  const [placing, setPlacing] = useState(false);
  const { state, reason, decision, text = rule.body } = rule.entry;
  const about = useMemo(() => ({ title: rule.title, body: text }), [rule.title, text]);
  const targets = useMemo(() => (placing ? pack.rules.filter(({ entry }) => !entry) : []), [pack, placing]);
  return (
    <article className="library-entry" data-state={state}>
      <h2 lang={rule.language}>
        <Link to={path(rule.id)}>{[rule.sections[0], rule.title].filter(Boolean).join(" ")}</Link>
      </h2>
      <p className="muted">{datedLabel(pack.game, rule.document)}</p>
      <div className="prose" lang={rule.language}>
        <Blocks blocks={text} headingLevel={3} />
      </div>
      <div className="library-entry-state">
        <p>
          <strong>{t(`entries.state.${state}`)}</strong>
          {book.named(rule.entry.rules).map(({ id, title, sections }, place) => (
            <span key={id}>
              {place === 0 ? ": " : ", "}
              <Link to={path(id)}>{[sections[0], title].filter(Boolean).join(" ")}</Link>
            </span>
          ))}
        </p>
        {(reason || decision) && (
          <p className="muted">
            {reason && t(`entries.reason.${reason}`)} {decision && reason !== "undone" && t("entries.decided")}
          </p>
        )}
      </div>
      <div className="chips screen-only">
        <button
          type="button"
          className="chip"
          aria-haspopup="dialog"
          disabled={isWaiting}
          onClick={() => setPlacing(true)}
        >
          {t(state === "unplaced" ? "entries.place" : "entries.move")}
        </button>
        {actionsFor(rule).map(([action, made]) => (
          <button key={action} type="button" className="chip" disabled={isWaiting} onClick={() => onDecide(made)}>
            {t(`entries.action.${action}`)}
          </button>
        ))}
      </div>
      {status}
      {placing && (
        <Panel title={t("entries.place")} onClose={() => setPlacing(false)}>
          <RulePicker
            rules={targets}
            about={about}
            onPick={({ id }) => {
              setPlacing(false);
              onDecide({ rule: id });
            }}
          />
        </Panel>
      )}
    </article>
  );
}

/** Every entry of the game's errata and rulings with what became of it, for the player to place, apply or undo. */
export default function EntriesPage(): ReactNode {
  const { t } = useTranslation("library");
  const { ref, key, pack } = useGame();
  const task = useTask();
  const [state, setState] = useState<EntryState>();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  // An entry that a decision gave another state stays in the list, so that the player sees the outcome and can undo it.
  const [decided, setDecided] = useState<string[]>([]);
  const entries = errataEntries(pack.rules);
  const listed = entries.filter(({ id, entry }) => !state || entry.state === state || decided.includes(id));

  const decide = ({ id, document }: ErrataEntry, decision: EntryDecision | undefined): void => {
    setDecided([...decided, id]);
    task.run(async (options): Promise<undefined> => {
      const change = { kind: "decide", document, entry: id, decision } as const;
      await commitChange(await prepareChange(ref, pack.language, { change }, options));
    });
  };
  const filter = (chosen: EntryState | undefined): void => {
    setState(chosen);
    setDecided([]);
  };
  return (
    <Page title={t("library-links:entries")}>
      <h1>{t("library-links:entries")}</h1>
      <p className="muted">{t(entries.length > 0 ? "entries.lead" : "entries.none")}</p>
      <div className="chips screen-only" hidden={entries.length === 0}>
        {[undefined, ...ENTRY_STATES].map((each) => {
          const count = entries.filter(({ entry }) => !each || entry.state === each).length;
          return (
            (count > 0 || each === state) && (
              <button
                key={each ?? ""}
                type="button"
                className="chip"
                aria-pressed={each === state}
                onClick={() => filter(each)}
              >
                {`${t(`entries.state.${each ?? "all"}`)} (${count})`}
              </button>
            )
          );
        })}
      </div>
      {listed.slice(0, shown).map((rule) => (
        <EntryCard
          key={rule.id}
          rule={rule}
          isWaiting={task.running}
          status={decided.at(-1) === rule.id && <TaskStatus task={task} label={t("preview.saving")} />}
          onDecide={(decision) => decide(rule, decision)}
        />
      ))}
      {listed.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t("documents.more")}
        </button>
      )}
      <MenuLink to={documentsAddress(pack.language, key)}>{t("library-links:documents")}</MenuLink>
    </Page>
  );
}
