import "#i18n/notes-texts.ts";
import "#i18n/gaps-texts.ts";
import { type ReactNode, Suspense, use } from "react";
import { address } from "#core/model/addresses.ts";
import { gapsOf } from "#core/model/gaps.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { storageFault } from "#platform/database.ts";
import { rulePhotos } from "#platform/rule-photos.ts";
import { notes } from "#platform/rulings.ts";
import { storedValues } from "#platform/stored-values.ts";
import { Boundary } from "#ui/boundary.tsx";
import { GameContext } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { PrintButton } from "#ui/print-button.tsx";
import { Slot } from "#ui/slot.tsx";
import { useStore } from "#ui/use-store.ts";
import { drafts, isUntouched } from "./drafts.ts";
import { NotesAlone, NotesByRule, NotesOfGame, type Writings } from "./game-notes.tsx";
import { StrayChoices } from "./stray-choices.tsx";

/** Inside a game it lists that game's notes; outside, those of every game, also of one that is gone. */
export default function NotesPage(): ReactNode {
  const { t } = useTranslation("notes");
  const language = useLanguage();
  const game = use(GameContext);
  const fault = useStore(storageFault);
  const read = useStore(notes);
  const saved = read ?? [];
  const unsaved = useStore(drafts).filter((draft) => draft.tab === window.name || !isUntouched(draft));
  const writingsOf = (key: string): Writings => ({
    notes: saved.filter((note) => note.game === key),
    drafts: unsaved.filter(({ note }) => note.game === key),
  });
  const keys = [...new Set([...saved, ...unsaved.map(({ note }) => note)].map((note) => note.game))].sort();
  const values = useStore(storedValues) ?? [];
  const hasGaps = game
    ? gapsOf(game.unfilled ?? game.pack).size > 0 || values.some((value) => value.game === game.key)
    : values.length > 0;
  const withAnything = [...keys, ...(useStore(rulePhotos) ?? []).map((photo) => photo.game)];
  const isEmpty = game ? !withAnything.includes(game.key) : withAnything.length === 0;
  return (
    <Page title={t("common:notes.title")}>
      <h1>{t("common:notes.title")}</h1>
      <p className="lead">{game ? `${game.pack.game.title}. ${t("lead")}` : t("lead")}</p>
      {read && isEmpty && (fault ? <p className="error">{t("common:notes.unreadable")}</p> : <p>{t("none")}</p>)}
      <div className="screen-only">
        {hasGaps && (
          <MenuLink to={game?.path("notes", "gaps") ?? address(language, "notes", "gaps")}>
            {t(game ? "gaps:title" : "gaps:linkDone")}
          </MenuLink>
        )}
        <MenuLink to={address(language, "backup")}>{t("common:backup")}</MenuLink>
      </div>
      {!isEmpty && (
        <div className="buttons">
          <PrintButton>{t("print")}</PrintButton>
        </div>
      )}
      {game ? (
        <NotesByRule {...writingsOf(game.key)} game={game} heading="h2" />
      ) : (
        keys.map((key) => (
          <Boundary key={key} fallback={() => <NotesAlone {...writingsOf(key)} reason={t("gameUnread")} />}>
            <Suspense>
              <NotesOfGame gameKey={key} {...writingsOf(key)} />
            </Suspense>
          </Boundary>
        ))
      )}
      {!game && <StrayChoices />}
      <Slot name="noteSections" />
      {game && withAnything.some((key) => key !== game.key) && (
        <div className="screen-only">
          <MenuLink to={address(language, "notes")}>{t("everyGame")}</MenuLink>
        </div>
      )}
    </Page>
  );
}
