import type { ReactNode } from "react";
import { Link } from "react-router";
import { gameRefOf } from "#core/model/addresses.ts";
import type { Note, NoteDraft } from "#core/records/note.ts";
import { groupBy } from "#core/text/group.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { GameContext, type OpenGame, openGame } from "#ui/game-context.ts";
import { RuleLabels } from "#ui/rule/labels.tsx";
import { usePack } from "#ui/use-pack.ts";
import NoteList from "./note-list.tsx";

/** What the player wrote in one game. */
export interface Writings {
  notes: Note[];
  drafts: NoteDraft[];
}

interface NotesByRuleProps extends Writings {
  /** Absent when the game is gone or cannot be read. */
  game?: OpenGame;
  heading: "h2" | "h3";
}

/** Rule by rule in the book's order, and then the notes whose rule is gone. */
export function NotesByRule({ game, notes, drafts, heading: Heading }: NotesByRuleProps): ReactNode {
  const { t } = useTranslation("notes");
  const saved = groupBy(notes, ({ rule }) => rule);
  const unsaved = groupBy(drafts, ({ note }) => note.rule);
  const titles = new Map([...drafts.map(({ note }) => note), ...notes].map((note) => [note.rule, note.ruleTitle]));
  const inBook = game?.pack.rules.map(({ id }) => id).filter((id) => titles.has(id)) ?? [];
  return [...new Set([...inBook, ...titles.keys()])].map((id) => {
    const rule = game?.book.rules.get(id);
    return (
      <section key={id} className="notes-rule">
        <Heading>{game && rule ? <Link to={game.path(id)}>{rule.title}</Link> : titles.get(id)}</Heading>
        {rule ? <RuleLabels rule={rule} /> : game && <p className="notes-flag">{t("ruleGone")}</p>}
        <NoteList rule={rule} notes={saved.get(id) ?? []} drafts={unsaved.get(id) ?? []} />
      </section>
    );
  });
}

/** A game's notes without its rules, under the titles that they were written with. */
export function NotesAlone({ reason, ...writings }: Writings & { reason: string }): ReactNode {
  return (
    <section className="notes-game">
      <h2>{(writings.notes[0] ?? writings.drafts[0]?.note)?.gameTitle}</h2>
      <p className="notes-flag">{reason}</p>
      <NotesByRule {...writings} heading="h3" />
    </section>
  );
}

export function NotesOfGame({ gameKey, ...writings }: Writings & { gameKey: string }): ReactNode {
  const { t } = useTranslation("notes");
  const ref = gameRefOf(gameKey);
  const pack = usePack(ref, useLanguage());
  if (!pack) return <NotesAlone {...writings} reason={t("gameGone")} />;
  const game = openGame(ref, pack);
  return (
    <GameContext value={game}>
      <section className="notes-game" data-accent={pack.game.accent}>
        <h2>{pack.game.title}</h2>
        <NotesByRule {...writings} game={game} heading="h3" />
      </section>
    </GameContext>
  );
}
