import { type ReactNode, use, useLayoutEffect } from "react";
import { address } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import { NOTE_FORMAT, type Note } from "#core/records/note.ts";
import { PIN_FORMAT, pinId } from "#core/records/pin.ts";
import { orderedId } from "#core/records/random-id.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { notes } from "#platform/rulings.ts";
import { GameContext, useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Panel } from "#ui/panel.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";
import { lazyView } from "#ui/view.tsx";
import { beginDraft, drafts } from "./drafts.ts";
import { pins, recentRules } from "./stores.ts";

const VISITS_KEPT = 20;

const NoteList = lazyView(() => import("./note-list.tsx"));

export function PinButton({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation();
  const { key } = useGame();
  const { attempt, failure, dismiss } = useSaving();
  const id = pinId(key, rule.id);
  const pinned = useStore(pins)?.some((pin) => pin.id === id) ?? false;
  const toggle = (): Promise<boolean> =>
    attempt(
      pinned ? pins.remove(id) : pins.put({ id, format: PIN_FORMAT, updatedAt: Date.now(), game: key, rule: rule.id }),
    );
  return (
    <>
      <button type="button" className="action" aria-pressed={pinned} onClick={toggle}>
        <Icon name="pin" />
        <span>{t("notes.pin")}</span>
      </button>
      {failure && (
        <Panel title={t("notes.pinned")} onClose={dismiss}>
          <p className="error">{failure}</p>
        </Panel>
      )}
    </>
  );
}

export function NoteButton({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation();
  const { key, pack } = useGame();
  const begin = (): void =>
    beginDraft({
      id: orderedId(),
      format: NOTE_FORMAT,
      updatedAt: Date.now(),
      game: key,
      rule: rule.id,
      revision: rule.revision,
      gameTitle: pack.game.title,
      ruleTitle: [rule.sections[0], rule.title].join(" ").trim(),
      kind: "note",
      text: "",
    });
  return (
    <button type="button" className="action" onClick={begin}>
      <Icon name="note" />
      <span>{t("notes.action")}</span>
    </button>
  );
}

export function RuleNotes({ rule }: { rule: Rule }): ReactNode {
  const { key } = useGame();
  const isHere = (note: Note): boolean => note.game === key && note.rule === rule.id;
  const saved = useStore(notes)?.filter(isHere) ?? [];
  const unsaved = useStore(drafts).filter(({ note }) => isHere(note));
  return saved.length + unsaved.length > 0 && <NoteList rule={rule} notes={saved} drafts={unsaved} underRule />;
}

/** It records as the rule is drawn, since a page that is left at once never runs its later effects. */
export function VisitRecorder({ rule }: { rule: Rule }): ReactNode {
  const { key } = useGame();
  useLayoutEffect(() => {
    const recent = recentRules(key);
    recent.set([...new Set([rule.id, ...recent.get()])].slice(0, VISITS_KEPT));
  }, [key, rule.id]);
  return null;
}

export function NotesMenuLink(): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return <MenuLink to={use(GameContext)?.path("notes") ?? address(language, "notes")}>{t("notes.title")}</MenuLink>;
}
