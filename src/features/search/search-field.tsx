import { type FormEvent, type MouseEvent, type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { useStore } from "#ui/use-store.ts";
import { forgetFailedModules } from "#ui/view.tsx";
import { FIELD_ID } from "./keyboard.ts";
import { recentSearches } from "./recent.ts";
import type { Search } from "./use-search.ts";

/** A tap on a button beside the field must not close the keyboard. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

export function SearchField({ search }: { search: Search }): ReactNode {
  const { t } = useTranslation("search");
  const { scope, field, fill } = search;
  const recent = useStore(recentSearches(scope.key));
  const offered = recent.length > 0 ? recent : scope.examples;

  // What fails while warming up is tried again, and reported, by the search itself.
  const warmUp = (): void => void scope.warmUp().catch(forgetFailedModules);
  // The prerendered field may have been tapped before the app ran.
  const warmUpIfFocused = useEffectEvent(() => document.activeElement === field.current && warmUp());
  useEffect(() => void warmUpIfFocused(), []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // On a phone the key only puts the keyboard away, to show the results behind it.
    if (matchMedia("(pointer: coarse)").matches) field.current?.blur();
    else search.openBest();
  }

  return (
    <search className="search-box">
      <form onSubmit={submit}>
        <Icon name="search" />
        <input
          ref={field}
          id={FIELD_ID}
          className="input"
          type="search"
          aria-label={scope.label}
          aria-keyshortcuts="/ Control+K"
          placeholder={scope.placeholder}
          enterKeyHint="search"
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          onFocus={warmUp}
          onInput={search.type}
          onBlur={search.settle}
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
      {offered.length > 0 && (
        <div className="search-recent">
          <p className="label">{t(recent.length > 0 ? "recent" : "examples.label")}</p>
          <div className="chips">
            {offered.map((text) => (
              <button key={text} type="button" className="chip" onMouseDown={keepFocus} onClick={() => fill(text)}>
                {text}
              </button>
            ))}
            {recent.length > 0 && (
              <button
                type="button"
                className="icon-button"
                aria-label={t("forget")}
                onMouseDown={keepFocus}
                onClick={() => recentSearches(scope.key).set([])}
              >
                <Icon name="remove" />
              </button>
            )}
          </div>
        </div>
      )}
    </search>
  );
}
