import "#i18n/gaps-texts.ts";
import "./gap-form.css";
import { type FormEvent, type ReactNode, useId, useRef, useState } from "react";
import { COLOUR_NAMES } from "#core/model/fill-gaps.ts";
import type { Gap } from "#core/model/gaps.ts";
import { COLOURS } from "#core/model/tree.ts";
import { gameValues } from "#core/records/game-values.ts";
import { isRivalValue, LONGEST_VALUE, type StoredValue } from "#core/records/stored-value.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { storedValues } from "#platform/stored-values.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";
import { type Answer, saveValue } from "./save-value.ts";
import { ValueText } from "./value-text.tsx";

interface GapFormProps {
  gap: Gap;
  /** It is one of many: leaving its field saves too, and its choices are offered only while it is `current`. */
  inList?: { current: boolean; onEnter(): void };
  /** The player has answered. In a list the write is then still under way, so that the keyboard stays open. */
  onDone(): void;
  /** The field's label. */
  children: ReactNode;
}

/** The field for one gap or reconstruction, with all else that the device holds for it. */
export function GapForm({ gap, inList, onDone, children }: GapFormProps): ReactNode {
  const { t } = useTranslation("gaps");
  const game = useGame();
  const fieldId = useId();
  const { failure, attempt } = useSaving();
  const events = useStore(storedEvents);
  const stored = useStore(storedValues)?.filter((value) => value.game === game.key && value.gap === gap.name) ?? [];
  const own = stored.find((value) => !isRivalValue(value));
  const ofEvent = gameValues(game.key, game.pack, { events }).find((value) => value.gap === gap.name);
  const [typed, setTyped] = useState<string>();
  // Enter moves the focus, and the field must not save a second time as it loses it.
  const isUnsaved = useRef(false);
  const text = typed?.replace(/\s+/g, " ").trim();
  const isTooLong = text !== undefined && text.length > LONGEST_VALUE;

  async function store(answer: Answer | undefined, rival?: StoredValue): Promise<boolean> {
    isUnsaved.current = false;
    const isSaved = await attempt(saveValue(game, gap, answer, rival));
    if (!isSaved) isUnsaved.current = true;
    else if (!isUnsaved.current) setTyped(undefined);
    return isSaved;
  }

  /** Emptying the field clears typed text. A colour or a confirmation was never in the field, and stays. */
  async function storeTyped(): Promise<boolean> {
    if (!isUnsaved.current || text === undefined || (text === "" && !own?.text)) return true;
    return !isTooLong && store(text ? { text } : undefined);
  }

  function finish(saving: Promise<boolean>): void {
    if (inList) onDone();
    else saving.then((isSaved) => isSaved && onDone());
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isTooLong) finish(storeTyped());
  }

  /** The button goes with the value, so the field takes the focus. */
  function clearInList(): void {
    store(undefined);
    document.getElementById(fieldId)?.focus();
  }

  const isConfirmed = own !== undefined && !own.text && !own.colour;
  const isOpen = inList?.current ?? true;
  const { language } = game.pack;
  return (
    <form className="gap-form" data-filled={own ? "" : undefined} onSubmit={submit}>
      <label htmlFor={fieldId}>{children}</label>
      <div className="gap-field" data-colour={typed ? undefined : own?.colour}>
        <input
          id={fieldId}
          className="input"
          type="text"
          autoComplete="off"
          autoCapitalize="none"
          enterKeyHint={inList ? "next" : "done"}
          placeholder={
            own?.colour
              ? COLOUR_NAMES[language][own.colour]
              : t(isConfirmed ? "common:mark.filled.confirmed" : `placeholder.${gap.type}`)
          }
          aria-invalid={isTooLong}
          value={typed ?? own?.text ?? ""}
          onChange={({ target }) => {
            isUnsaved.current = true;
            setTyped(target.value);
          }}
          // A button does not make its row current: the rows would shift between its press and its release.
          onFocus={inList?.onEnter}
          onBlur={inList && storeTyped}
        />
        {!inList && (
          <button type="submit" className="button button-primary">
            {t("save")}
          </button>
        )}
        {inList && gap.type === "reconstructed" && !own && (
          <button
            type="button"
            className="button"
            aria-label={t("confirm")}
            onClick={() => finish(store({ text: "" }))}
          >
            <Icon name="check" />
          </button>
        )}
        {inList && own && (
          <button type="button" className="icon-button" aria-label={t("clear")} onClick={clearInList}>
            <Icon name="close" />
          </button>
        )}
      </div>
      <ErrorMessage>{isTooLong ? t("tooLong", { limit: LONGEST_VALUE, length: text.length }) : failure}</ErrorMessage>
      {isOpen && gap.kind === "colour" && (
        <div className="gap-colours">
          {COLOURS.map((colour) => (
            <button
              key={colour}
              type="button"
              className="chip"
              aria-pressed={own?.colour === colour}
              onClick={() => finish(store({ text: "", colour }))}
            >
              <ValueText value={{ text: "", colour }} />
            </button>
          ))}
        </div>
      )}
      {!inList && (own || gap.type === "reconstructed") && (
        <div className="buttons">
          {gap.type === "reconstructed" && !isConfirmed && (
            <button type="button" className="button" onClick={() => finish(store({ text: "" }))}>
              <Icon name="check" />
              {t("confirm")}
            </button>
          )}
          {own && (
            <button type="button" className="button" onClick={() => finish(store(undefined))}>
              {t("clear")}
            </button>
          )}
        </div>
      )}
      {inList?.current && gap.mark?.why && <p className="muted">{gap.mark.why}</p>}
      {ofEvent && (
        <p className="gap-other">
          {t("ofEvent", { event: ofEvent.event })}{" "}
          <strong>
            <ValueText value={ofEvent} />
          </strong>
          . {t("eventPrevails")}
        </p>
      )}
      {stored.filter(isRivalValue).map((rival) => (
        <div key={rival.id} className="gap-other">
          <p>
            {t("rival")}{" "}
            <strong>
              <ValueText value={rival} />
            </strong>
          </p>
          <div className="buttons">
            <button type="button" className="chip" onClick={() => store(rival, rival)}>
              {t("useRival")}
            </button>
            <button type="button" className="chip" onClick={() => attempt(storedValues.remove(rival.id))}>
              {t("dropRival")}
            </button>
          </div>
        </div>
      ))}
    </form>
  );
}
