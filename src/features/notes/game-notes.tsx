import { memo, type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { gameRefOf } from "#core/model/addresses.ts";
import type { Note, NoteDraft } from "#core/records/note.ts";
import { groupBy } from "#core/text/group.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { AttachButton } from "#ui/attach-button.tsx";
import { GameContext, type OpenGame, openGame } from "#ui/game-context.ts";
import { RuleLabels } from "#ui/rule/labels.tsx";
import { usePack } from "#ui/use-pack.ts";
import NoteList from "./note-list.tsx";
import { moveNotes } from "./save-note.ts";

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

interface RuleSectionProps extends NotesByRuleProps {
  id: string;
}

function isSameList(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((item, place) => item === other[place]);
}

/** A key in one rule's editor changes the drafts, and must not render the notes on every other rule. */
const RuleSection = memo(
  function RuleSection({ id, game, notes, drafts, heading: Heading }: RuleSectionProps): ReactNode {
    const { t } = useTranslation("notes");
    const rule = game?.book.rules.get(id);
    const writtenUnder = (notes.at(-1) ?? drafts.at(-1)?.note)?.ruleTitle;
    return (
      <section className="notes-rule">
        <Heading>{game && rule ? <Link to={game.path(id)}>{rule.title}</Link> : writtenUnder}</Heading>
        {rule ? <RuleLabels rule={rule} /> : game && <p className="slip-flag">{t("ruleGone")}</p>}
        <NoteList rule={rule} notes={notes} drafts={drafts} />
        {!rule && notes[0] && (
          <AttachButton
            game={notes[0].game}
            title={notes[0].ruleTitle}
            texts={notes.map(({ text }) => text)}
            attach={(key, gameTitle, to) =>
              moveNotes(notes, { game: key, gameTitle, rule: to.id, ruleTitle: to.title })
            }
          />
        )}
      </section>
    );
  },
  (last, next) => last.game === next.game && isSameList(last.notes, next.notes) && isSameList(last.drafts, next.drafts),
);

/** Rule by rule in the book's order, and then the notes whose rule is gone. */
export function NotesByRule({ game, notes, drafts, heading }: NotesByRuleProps): ReactNode {
  const saved = groupBy(notes, ({ rule }) => rule);
  const unsaved = groupBy(drafts, ({ note }) => note.rule);
  const inBook = game?.pack.rules.map(({ id }) => id).filter((id) => saved.has(id) || unsaved.has(id)) ?? [];
  return [...new Set([...inBook, ...saved.keys(), ...unsaved.keys()])].map((id) => (
    <RuleSection
      key={id}
      id={id}
      game={game}
      heading={heading}
      notes={saved.get(id) ?? []}
      drafts={unsaved.get(id) ?? []}
    />
  ));
}

/** A game's notes without its rules, under the titles that they were written with. */
export function NotesAlone({ reason, ...writings }: Writings & { reason: string }): ReactNode {
  return (
    <section className="notes-game">
      <h2>{(writings.notes[0] ?? writings.drafts[0]?.note)?.gameTitle}</h2>
      <p className="slip-flag">{reason}</p>
      <NotesByRule {...writings} heading="h3" />
    </section>
  );
}

export function NotesOfGame({ gameKey, ...writings }: Writings & { gameKey: string }): ReactNode {
  const { t } = useTranslation("notes");
  const pack = usePack(gameRefOf(gameKey), useLanguage());
  const game = useMemo(() => pack && openGame(gameRefOf(gameKey), pack), [gameKey, pack]);
  if (!game) return <NotesAlone {...writings} reason={t("gameGone")} />;
  return (
    <GameContext value={game}>
      <section className="notes-game" data-accent={game.pack.game.accent}>
        <h2>{game.pack.game.title}</h2>
        <NotesByRule {...writings} game={game} heading="h3" />
      </section>
    </GameContext>
  );
}
