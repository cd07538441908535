import { focusOnMount } from "#ui/focus-on-mount.ts";
import "#i18n/rulings-texts.ts";
import "./conflict-chooser.css";
import { type ReactNode, useRef, useState } from "react";
import type { Conflict, Reading } from "#core/model/game.ts";
import { LONGEST_NOTE } from "#core/records/note.ts";
import { choiceId, isApplicable, STORED_CHOICE_FORMAT, type StoredChoice } from "#core/records/stored-choice.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { isText, preference } from "#platform/preference.ts";
import { lastAuthor, storedChoices } from "#platform/rulings.ts";
import { signChoices, takeRival } from "#platform/settle-conflict.ts";
import type { WritableStore } from "#platform/store.ts";
import { AuthorField } from "#ui/author-field.tsx";
import { ErrorMessage } from "#ui/error-message.tsx";
import { TextAreaField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { useOwnRulings, useRulings } from "#ui/use-rulings.ts";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";
import { ConflictReadings } from "./conflict-readings.tsx";
import { IdleChoice } from "./idle-choice.tsx";

interface OwnWordsProps {
  /** Every key is kept here, so that a panel that closes loses nothing. */
  draft: WritableStore<string>;
  onSave(text: string): void;
  onCancel(): void;
}

function OwnWords({ draft, onSave, onCancel }: OwnWordsProps): ReactNode {
  const { t } = useTranslation("rulings");
  const text = useStore(draft);
  const isTooLong = text.length > LONGEST_NOTE;
  return (
    <form
      className="screen-only"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(text.trim());
      }}
    >
      <TextAreaField label={t("words")} ref={focusOnMount} rows={3} value={text} onChange={draft.set} />
      <ErrorMessage>{isTooLong && t("tooLong", { limit: LONGEST_NOTE })}</ErrorMessage>
      <div className="buttons">
        <button type="submit" className="button button-primary" disabled={isTooLong || !text.trim()}>
          {t("common:save")}
        </button>
        <button type="button" className="button" onClick={onCancel}>
          {t("common:cancel")}
        </button>
      </div>
    </form>
  );
}

interface ConflictChooserProps {
  conflict: Conflict;
  /** It is one of many on a page, which gives its title and asks for the author once. */
  listed?: boolean;
}

/** A conflict's readings, each chosen or unchosen in a tap, and a field for a judge who agrees with none. */
export default function ConflictChooser({ conflict, listed }: ConflictChooserProps): ReactNode {
  const { t } = useTranslation("rulings");
  const { key, pack, book } = useGame();
  const { attempt, failure } = useSaving();
  const id = choiceId(key, conflict.id);
  const choices = useOwnRulings().choices.filter((choice) => choice.game === key && choice.conflict === conflict.id);
  const own = choices.find((choice) => choice.id === id && isApplicable(choice, [conflict]));
  const event = useRulings().settling(conflict.id)?.event;
  const [typedAuthor, setTypedAuthor] = useState<string>();
  const rememberedAuthor = useStore(lastAuthor);
  const author = listed ? rememberedAuthor : (typedAuthor ?? (own ? (own.author ?? "") : rememberedAuthor));
  const [isWriting, setIsWriting] = useState(false);
  const wordsButton = useRef<HTMLButtonElement>(null);
  const draft = preference(`ruling-draft:${id}`, "", isText);
  const ownWords = own && !own.reading ? own.text : undefined;

  // Words that give way to a reading, or are withdrawn, wait in the draft in case the tap was a slip.
  const replace = (write: Promise<void>): Promise<boolean> => {
    if (ownWords && !draft.get()) draft.set(ownWords);
    return attempt(write);
  };
  const settle = (text: string, reading?: string): Promise<boolean> => {
    const [rule] = book.named(conflict.rules);
    const choice: StoredChoice = {
      id,
      format: STORED_CHOICE_FORMAT,
      updatedAt: Date.now(),
      game: key,
      conflict: conflict.id,
      reading,
      text,
      author: author.trim() || undefined,
      rule: rule?.id ?? conflict.id,
      revision: rule?.revision ?? "",
      gameTitle: pack.game.title,
      conflictTitle: conflict.title,
    };
    return replace(storedChoices.put(choice));
  };
  const withdraw = (): Promise<boolean> => replace(storedChoices.remove(id));
  const openWords = (): void => {
    if (ownWords && !draft.get()) draft.set(ownWords);
    setIsWriting(true);
  };
  const closeWords = (): void => {
    draft.set("");
    setIsWriting(false);
    wordsButton.current?.focus();
  };
  const buttonOf = (reading: Reading): ReactNode => {
    const isChosen = own?.reading === reading.id;
    const action = t(isChosen ? "withdraw" : "choose");
    return (
      <button
        type="button"
        className="button screen-only"
        aria-label={`${action}: ${reading.text}`}
        onClick={() => (isChosen ? withdraw() : settle(reading.text, reading.id))}
      >
        {action}
      </button>
    );
  };

  return (
    <div className="chooser">
      <ConflictReadings conflict={conflict} untitled={listed} controlOf={event ? undefined : buttonOf} />
      {event && <p className="muted">{t("byEvent", { event })}</p>}
      {choices
        .filter((choice) => event || choice !== own)
        .map((choice) => {
          const stands = isApplicable(choice, [conflict]);
          const reason = !stands ? "readingGone" : choice.rival ? "rival" : "underEvent";
          const take = reason === "rival" && !event ? () => attempt(takeRival(choice)) : undefined;
          return <IdleChoice key={choice.id} choice={choice} reason={reason} onTake={take} />;
        })}
      <ErrorMessage>{failure}</ErrorMessage>
      {!event && (
        <>
          <div className="chips screen-only">
            <button
              ref={wordsButton}
              type="button"
              className="chip"
              aria-expanded={isWriting}
              onClick={isWriting ? () => setIsWriting(false) : openWords}
            >
              {t(ownWords ? "editWords" : "ownWords")}
            </button>
            {ownWords && (
              <button
                type="button"
                className="chip"
                onClick={() => withdraw().then(() => wordsButton.current?.focus())}
              >
                {t("withdraw")}
              </button>
            )}
          </div>
          {isWriting && (
            <OwnWords
              draft={draft}
              onSave={(text) => settle(text).then((isSaved) => isSaved && closeWords())}
              onCancel={closeWords}
            />
          )}
          {!listed && (
            <AuthorField
              value={author}
              onChange={(name) => {
                setTypedAuthor(name);
                if (own) attempt(signChoices([own], name));
              }}
            />
          )}
        </>
      )}
    </div>
  );
}
