import "./gaps.css";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router";
import type { Gap } from "#core/model/gaps.ts";
import { inlineText } from "#core/model/passages.ts";
import { isRivalValue, LONGEST_VALUE } from "#core/records/stored-value.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedValues } from "#platform/stored-values.ts";
import { Choice } from "#ui/choice.tsx";
import { useGame } from "#ui/game-context.ts";
import { GapForm } from "#ui/gaps/gap-form.tsx";
import { Page } from "#ui/page.tsx";
import { LevelTag, sectionLabel } from "#ui/rule/labels.tsx";
import { useStore } from "#ui/use-store.ts";
import { GapContext, isBareCell } from "./gap-context.tsx";
import { useGameGaps } from "./use-game-gaps.ts";
import { ValueList } from "./value-list.tsx";

const SHOWN = ["all", "gap", "reconstructed"] as const;

/** The field goes to the middle, where neither the header nor a phone's keyboard hides its row. */
function goTo(gap: Gap): void {
  const row = document.getElementById(gap.name);
  const field = row?.querySelector("input");
  field?.focus({ preventScroll: true });
  field?.select();
  row?.scrollIntoView({ block: "center" });
}

interface RuleGapsProps {
  id: string;
  gaps: Gap[];
  current: string | undefined;
  onEnter(gap: Gap): void;
  onDone(gap: Gap): void;
}

function RuleGaps({ id, gaps, current, onEnter, onDone }: RuleGapsProps): ReactNode {
  const { t } = useTranslation("gaps");
  const { book, path } = useGame();
  const rule = book.rules.get(id);
  if (!rule) return null;
  const pages = rule.printedPages ?? rule.pages;
  const source = [
    book.chapters.get(rule.chapter)?.title,
    rule.sections.length > 0 && `§ ${sectionLabel(rule)}`,
    pages && t("pages", { pages: pages.join(", ") }),
  ];
  return (
    <section className="gaps-rule">
      <h2>
        <Link to={path(id)}>{rule.title}</Link> <LevelTag level={rule.level} />
      </h2>
      <p className="label">{source.filter(Boolean).join(" · ")}</p>
      {gaps.map((gap, place) => (
        <div key={gap.name}>
          {gap.heading && gap.heading !== gaps[place - 1]?.heading && <h3>{inlineText(gap.heading)}</h3>}
          <div id={gap.name} className={isBareCell(gap) ? "gaps-row gaps-cell" : "gaps-row"}>
            <GapForm
              gap={gap}
              inList={{ current: current === gap.name, onEnter: () => onEnter(gap) }}
              onDone={() => onDone(gap)}
            >
              <GapContext gap={gap} />
            </GapForm>
          </div>
        </div>
      ))}
    </section>
  );
}

/** All of a game's gaps in the order of the book, each asked once. */
export default function GapsPage(): ReactNode {
  const { t } = useTranslation("gaps");
  const { key, pack, path } = useGame();
  const { gaps, values, strays } = useGameGaps();
  const stored = useStore(storedValues);
  const [type, setType] = useState<(typeof SHOWN)[number]>("all");
  const [current, setCurrent] = useState<string>();
  const end = useRef<HTMLParagraphElement>(null);
  const byRule = groupBy(
    gaps.filter((gap) => type === "all" || gap.type === type),
    ({ rule }) => rule,
  );
  const shown = [...byRule.values()].flat();
  const open = shown.filter(({ name }) => !values.has(name));
  const [firstOpen] = open;
  const disputed = new Set(stored?.flatMap((value) => (value.game === key && isRivalValue(value) ? value.gap : [])));
  const firstDisputed = shown.find(({ name }) => disputed.has(name));
  const progress = { filled: shown.length - open.length, total: shown.length };

  function goOn(from: Gap): void {
    const next = shown[shown.indexOf(from) + 1];
    if (next) goTo(next);
    else end.current?.focus();
  }

  return (
    <Page title={t("title")} className="gaps">
      <p className="crumbs">
        <Link to={path()}>{pack.game.shortTitle}</Link>
        <Link to={path("notes")}>{t("notes")}</Link>
      </p>
      <h1>{t("title")}</h1>
      <p className="lead">{gaps.length > 0 ? t("lead", { limit: LONGEST_VALUE }) : t("none")}</p>
      {new Set(gaps.map((gap) => gap.type)).size > 1 && (
        <Choice
          label={t("show.label")}
          hideLabel
          options={SHOWN.map((value) => ({ value, label: t(`show.${value}`) }))}
          value={type}
          onChange={setType}
        />
      )}
      {firstDisputed && (
        <button type="button" className="button gaps-disputed" onClick={() => goTo(firstDisputed)}>
          {t("disputed", { total: disputed.size })}
        </button>
      )}
      {shown.length > 0 && (
        <div className="gaps-progress">
          <label>
            <span>{t("progress", progress)}</span>
            <progress value={progress.filled} max={progress.total} />
          </label>
          {firstOpen && (
            <button type="button" className="chip screen-only" onClick={() => goTo(firstOpen)}>
              {t("firstOpen")}
            </button>
          )}
        </div>
      )}
      {[...byRule].map(([id, own]) => (
        <RuleGaps
          key={id}
          id={id}
          gaps={own}
          current={current}
          onEnter={({ name }) => setCurrent(name)}
          onDone={goOn}
        />
      ))}
      {shown.length > 0 && (
        <p ref={end} className="gaps-end" tabIndex={-1}>
          {open.length > 0 ? t("end", { left: open.length }) : t("endDone")}
        </p>
      )}
      {strays.length > 0 && (
        <section>
          <h2>{t("strays.title")}</h2>
          <p className="muted">{t("strays.hint")}</p>
          <ValueList values={strays} />
        </section>
      )}
    </Page>
  );
}
