import { type FormEvent, type MouseEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { NavigationType, useLocation, useNavigationType } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { useQuery } from "#ui/use-query.ts";
import { useStore } from "#ui/use-store.ts";
import { FIELD_ID } from "./keyboard.ts";
import { askedQuery, enteredQuery } from "./queries.ts";
import { recentSearches } from "./recent.ts";
import { useSearchAddress } from "./search-address.ts";
import { useTyping } from "./use-typing.ts";

interface SearchFieldProps {
  /** The page that shows the results. */
  page: string;
  /** Whose recent searches to offer. */
  scope: string;
  label: string;
  placeholder: string;
  /** Starts loading what a search will need. */
  warmUp(): void;
  /** Has the answer ready for when the results ask. It never fails. */
  searchAhead(query: string): Promise<unknown>;
}

/** A tap on a button beside the field must not close the keyboard. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

/**
 * The input keeps its own text, and React never writes to it while the player types: that would move the caret and
 * break a phone keyboard's unfinished word.
 */
export function SearchField({ page, scope, label, placeholder, warmUp, searchAhead }: SearchFieldProps): ReactNode {
  const { t } = useTranslation("search");
  const writeAddress = useSearchAddress(page, searchAhead);
  const query = useQuery();
  const visit = useLocation();
  const navigation = useNavigationType();
  const recent = useStore(recentSearches(scope));
  const input = useRef<HTMLInputElement>(null);
  const started = useRef(false);

  function search(text: string): void {
    enteredQuery.set(undefined);
    askedQuery.set(text);
    // Asked for with the next frame, and not now, it forces no layout of its own.
    requestAnimationFrame(() => scrollTo(0, 0));
    writeAddress(text);
  }

  function fill(text: string): void {
    if (input.current) input.current.value = text;
    input.current?.focus();
    search(text);
  }

  const followAddress = useEffectEvent((field: HTMLInputElement, wasTyped: boolean): void => {
    if (document.activeElement === field) warmUp();
    // Text typed into the prerendered page, before the app ran.
    if (!started.current && field.value && !query) search(field.value);
    else if (!started.current || !wasTyped || navigation === NavigationType.Pop) field.value = query;
    askedQuery.set(field.value);
    started.current = true;
  });
  // Runs before the results' own effect, which must not find the text of the page that was left.
  useLayoutEffect(() => {
    if (input.current) followAddress(input.current, visit.state?.typed === true);
  }, [visit]);

  useTyping(input, { onExpected: searchAhead, onTyped: search });

  function submit(event: FormEvent): void {
    event.preventDefault();
    // On a phone the key only puts the keyboard away, to show the results behind it.
    if (matchMedia("(pointer: coarse)").matches) input.current?.blur();
    else enteredQuery.set(input.current?.value);
  }

  return (
    <search className="search-box">
      <form onSubmit={submit}>
        <Icon name="search" />
        <input
          ref={input}
          id={FIELD_ID}
          className="input"
          type="search"
          aria-label={label}
          aria-keyshortcuts="/ Control+K"
          placeholder={placeholder}
          enterKeyHint="search"
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          onFocus={warmUp}
        />
        <button
          type="button"
          className="icon-button"
          aria-label={t("clear")}
          onMouseDown={keepFocus}
          onClick={() => fill("")}
        >
          <Icon name="close" />
        </button>
      </form>
      {recent.length > 0 && (
        <div className="search-recent">
          <p className="label">{t("recent")}</p>
          <div className="chips">
            {recent.map((text) => (
              <button key={text} type="button" className="chip" onMouseDown={keepFocus} onClick={() => fill(text)}>
                {text}
              </button>
            ))}
            <button
              type="button"
              className="icon-button"
              aria-label={t("forget")}
              onMouseDown={keepFocus}
              onClick={() => recentSearches(scope).set([])}
            >
              <Icon name="remove" />
            </button>
          </div>
        </div>
      )}
    </search>
  );
}
