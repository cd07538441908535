import "#i18n/notes-texts.ts";
import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { notes } from "#platform/rulings.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { useGame } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { RuleLinks } from "#ui/rule/labels.tsx";
import { useStore } from "#ui/use-store.ts";
import { pins, recentRules } from "./stores.ts";

/** Pins and recent rules share these rows, so that the contents below them stay within reach. */
const ROWS = 5;
const MOST_RECENT = 3;

/** The player's own ways into a game: pinned rules, and the last ones opened. */
export default function Shortcuts(): ReactNode {
  const { t } = useTranslation("notes");
  const { key, book } = useGame();
  const allPins = useStore(pins);
  const visited = book.named(useStore(recentRules(key)));
  if (!allPins) return null;

  const ownPins = allPins.filter(({ game }) => game === key).sort((one, other) => one.updatedAt - other.updatedAt);
  const pinned = book.named(ownPins.map(({ rule }) => rule));
  // The last rule opened always keeps a row, and a fold of the other pins takes one.
  const shownPins = pinned.length < ROWS ? pinned : pinned.slice(0, ROWS - 2);
  const otherPins = pinned.slice(shownPins.length);
  const recent = visited
    .filter((rule) => !pinned.includes(rule))
    .slice(0, Math.min(MOST_RECENT, Math.max(1, ROWS - pinned.length)));
  if (pinned.length + recent.length === 0) return null;
  return (
    <div className="notes-shortcuts screen-only">
      {pinned.length > 0 && (
        <section aria-label={t("common:notes.pinned")}>
          <h2 className="label">{t("common:notes.pinned")}</h2>
          <RuleLinks rules={shownPins} />
          {otherPins.length > 0 && (
            <Disclosure id="fold_pins" className="notes-rest" summary={`${t("otherPins")} (${otherPins.length})`}>
              <RuleLinks rules={otherPins} />
            </Disclosure>
          )}
        </section>
      )}
      {recent.length > 0 && (
        <section aria-label={t("recent")}>
          <h2 className="label">{t("recent")}</h2>
          <RuleLinks rules={recent} />
        </section>
      )}
    </div>
  );
}

export function GameNotesLink(): ReactNode {
  const { t } = useTranslation("notes");
  const { key, path } = useGame();
  const count = useStore(notes)?.filter(({ game }) => game === key).length ?? 0;
  return count > 0 && <MenuLink to={path("notes")}>{`${t("common:notes.title")} (${count})`}</MenuLink>;
}
