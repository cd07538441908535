import "#i18n/notes-texts.ts";
import { type ReactNode, Suspense, use, useMemo, useState } from "react";
import { gameKey, gameRefOf } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { importedGames, loadCatalog } from "#platform/packs.ts";
import { ErrorMessage } from "./error-message.tsx";
import { SelectField } from "./fields.tsx";
import { Panel } from "./panel.tsx";
import { RulePicker } from "./rule-picker.tsx";
import { usePack } from "./use-pack.ts";
import { useSaving } from "./use-saving.ts";
import { useStore } from "./use-store.ts";

export interface Detached {
  /** The key of the game that they were in. */
  game: string | undefined;
  /** The title of the rule that is gone, and what the player wrote under it. The rules most like these come first. */
  title: string;
  texts: string[];
  attach(game: string, gameTitle: string, rule: Rule): Promise<unknown>;
}

function RulesOf({ game, title, texts, attach }: Detached & { game: string }): ReactNode {
  const pack = usePack(gameRefOf(game), useLanguage());
  const { attempt, failure } = useSaving();
  const written = texts.join("\n");
  const about = useMemo(
    (): Pick<Rule, "title" | "body"> => ({ title, body: [{ type: "paragraph", children: [written] }] }),
    [title, written],
  );
  if (!pack) return null;
  const attachTo = (rule: Rule): unknown => attempt(attach(game, pack.game.title, rule));
  return (
    <>
      <ErrorMessage>{failure}</ErrorMessage>
      <RulePicker rules={pack.rules} about={about} onPick={attachTo} />
    </>
  );
}

function GameAndRule(detached: Detached): ReactNode {
  const { t } = useTranslation("notes");
  const language = useLanguage();
  const imported = useStore(importedGames) ?? [];
  const games = [
    ...imported.map(({ id, entries }) => ({ key: gameKey({ id, imported: true }), title: entries[language].title })),
    ...use(loadCatalog())[language].map(({ id, title }) => ({ key: id, title })),
  ];
  const [chosen, setChosen] = useState(detached.game);
  const game = (games.find(({ key }) => key === chosen) ?? games[0])?.key;
  return (
    <>
      <SelectField label={t("attach.game")} value={game} onChange={setChosen}>
        {games.map(({ key, title }) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </SelectField>
      <Suspense>{game && <RulesOf {...detached} game={game} />}</Suspense>
    </>
  );
}

/** Gives the notes or photos of a rule that is gone to another rule, in any game. */
export default function AttachPanel({ onClose, ...detached }: Detached & { onClose(): void }): ReactNode {
  const { t } = useTranslation("notes");
  return (
    <Panel title={t("attach.action")} onClose={onClose}>
      <Suspense>
        <GameAndRule {...detached} />
      </Suspense>
    </Panel>
  );
}
