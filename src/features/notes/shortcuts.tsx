import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { notes } from "#platform/rulings.ts";
import { useGame } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { RuleLinks } from "#ui/rule/labels.tsx";
import { useStore } from "#ui/use-store.ts";
import { pins, recentRules } from "./stores.ts";

const RECENT_SHOWN = 3;

/** The player's own ways into a game: pinned rules, the last ones opened, and their notes. */
export default function Shortcuts(): ReactNode {
  const { t } = useTranslation("notes");
  const { key, book, path } = useGame();
  const allPins = useStore(pins);
  const visited = book.named(useStore(recentRules(key)));
  const noteCount = useStore(notes)?.filter(({ game }) => game === key).length ?? 0;
  if (!allPins) return null;

  const ownPins = allPins.filter(({ game }) => game === key).sort((one, other) => one.updatedAt - other.updatedAt);
  const pinned = book.named(ownPins.map(({ rule }) => rule));
  const recent = visited.filter((rule) => !pinned.includes(rule)).slice(0, RECENT_SHOWN);
  const groups = [
    { title: t("pinned"), rules: pinned },
    { title: t("recent"), rules: recent },
  ].filter(({ rules }) => rules.length > 0);
  if (groups.length + noteCount === 0) return null;
  return (
    <div className="notes-shortcuts screen-only">
      {groups.map(({ title, rules }) => (
        <section key={title} aria-label={title}>
          <h2 className="label">{title}</h2>
          <RuleLinks rules={rules} />
        </section>
      ))}
      {noteCount > 0 && <MenuLink to={path("notes")}>{`${t("title")} (${noteCount})`}</MenuLink>}
    </div>
  );
}
