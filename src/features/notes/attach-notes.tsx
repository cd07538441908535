import { type ReactNode, Suspense, use, useMemo, useState } from "react";
import { gameKey, gameRefOf } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Note } from "#core/records/note.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { importedGames, loadCatalog } from "#platform/packs.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Panel } from "#ui/panel.tsx";
import { RulePicker } from "#ui/rule-picker.tsx";
import { usePack } from "#ui/use-pack.ts";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";
import { moveNotes } from "./save-note.ts";

function RulesOf({ game, notes }: { game: string; notes: Note[] }): ReactNode {
  const pack = usePack(gameRefOf(game), useLanguage());
  const { attempt, failure } = useSaving();
  const about = useMemo(
    (): Pick<Rule, "title" | "body"> => ({
      title: notes[0]?.ruleTitle ?? "",
      body: notes.map(({ text }) => ({ type: "paragraph", children: [text] })),
    }),
    [notes],
  );
  if (!pack) return null;
  const attachTo = ({ id, title }: Rule): unknown =>
    attempt(moveNotes(notes, { game, gameTitle: pack.game.title, rule: id, ruleTitle: title }));
  return (
    <>
      <ErrorMessage>{failure}</ErrorMessage>
      <RulePicker rules={pack.rules} about={about} onPick={attachTo} />
    </>
  );
}

function GameAndRule({ notes }: { notes: Note[] }): ReactNode {
  const { t } = useTranslation("notes");
  const language = useLanguage();
  const imported = useStore(importedGames) ?? [];
  const games = [
    ...imported.map(({ id, entries }) => ({ key: gameKey({ id, imported: true }), title: entries[language].title })),
    ...use(loadCatalog())[language].map(({ id, title }) => ({ key: id, title })),
  ];
  const [chosen, setChosen] = useState(notes[0]?.game);
  const game = (games.find(({ key }) => key === chosen) ?? games[0])?.key;
  return (
    <>
      <label className="field">
        <span className="label">{t("attach.game")}</span>
        <select className="input" value={game} onChange={({ target }) => setChosen(target.value)}>
          {games.map(({ key, title }) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <Suspense>{game && <RulesOf game={game} notes={notes} />}</Suspense>
    </>
  );
}

/** Gives the notes of a rule that is gone to another rule, in any game. */
export default function AttachNotes({ notes, onClose }: { notes: Note[]; onClose(): void }): ReactNode {
  const { t } = useTranslation("notes");
  return (
    <Panel title={t("attach.action")} onClose={onClose}>
      <Suspense>
        <GameAndRule notes={notes} />
      </Suspense>
    </Panel>
  );
}
