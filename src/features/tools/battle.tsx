import "#i18n/battle-texts.ts";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import type { Battle, InputValues } from "#core/model/tool.ts";
import type { BattleState } from "#core/records/saved-battle.ts";
import { type PlayedStage, roundsSoFar, type Stage, stageOf, workOutBattle } from "#core/tools/battle.ts";
import { underReadings } from "#core/tools/calculate.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { BattleRounds } from "./battle-rounds.tsx";
import { Breakdown } from "./breakdown.tsx";
import { Examples } from "./examples.tsx";
import { messageTexts } from "./messages.ts";
import { StepPager } from "./pager.tsx";
import { ResetButton } from "./reset-button.tsx";
import { ResultBar } from "./result-bar.tsx";
import { type BattleInPlay, useSavedBattle } from "./saved-battle.ts";
import { showSection } from "./show-section.ts";
import { StepText } from "./step-text.tsx";
import { ToolForm } from "./tool-form.tsx";

const FIRST_STAGE: Stage = { step: 0, round: 0 };

interface BattleProps {
  tool: Battle;
  /** The id of the step that the address names. Looking at it does not move the battle, and an entry does. */
  linked?: string;
}

function BattleStage({ tool, linked, inPlay }: BattleProps & { inPlay: BattleInPlay }): ReactNode {
  const { t } = useTranslation("battle");
  const { book, path } = useGame();
  const navigate = useNavigate();
  const [example, setExample] = useState<InputValues>();
  const heading = useRef<HTMLDivElement>(null);
  const breakdown = useRef<HTMLElement>(null);
  const [moves, setMoves] = useState(0);
  // On a phone, the page's title would take a third of every step's room.
  useLayoutEffect(() => {
    if (moves > 0) heading.current?.scrollIntoView();
  }, [moves]);
  const { steps, loop } = tool;
  const { state = null, save, others, swapWith } = inPlay;
  const { values: entered = [], round: lastRound = 0, reached = 0 } = state ?? {};
  const values = example ?? entered;

  const wanted = stageOf(tool, linked, lastRound || reached) ?? stageOf(tool, state?.step, lastRound) ?? FIRST_STAGE;
  const rulings = useRulings();
  const calculation = underReadings(
    tool.doubts ?? [],
    (readings) => workOutBattle(tool, values, readings, wanted, reached),
    rulings,
  );
  const [working] = calculation.outcomes;
  const { route, stage, fields, lines, roles } = working;
  const step = steps[stage.step];
  if (!step) return null;

  const stateAt = ({ step: place, round }: Stage, kept: InputValues): BattleState => ({
    step: steps[place]?.id ?? step.id,
    round,
    reached: Math.max(reached, round),
    values: kept,
  });
  const leaveStage = (): void => {
    setExample(undefined);
    // The address would otherwise lead back to its step at the next reload.
    if (linked) navigate(path("tools", tool.id), { replace: true });
  };
  const go = (to: Stage): void => {
    save(stateAt(to, entered));
    leaveStage();
    setMoves(moves + 1);
  };

  const roundName = (round: number): string => `${loop.label} ${round}`;
  const nameOf = ({ step: place, round }: Stage): string => {
    const title = steps[place]?.title ?? "";
    if (round === 0) return title;
    return loop.first === loop.last ? roundName(round) : `${roundName(round)}: ${title}`;
  };
  const breachesAt = (played: PlayedStage): string[] => messageTexts(tool, played, "illegal", book);
  const isReached = ({ round }: Stage): boolean => round === reached;
  const place = route.indexOf(stage);
  const [before, next, last] = [route[place - 1], route[place + 1], route.at(-1)];
  // Back from a look at the score is the round that is being played, and not the last one.
  const previous = before && reached > 0 && before.round > reached ? route.findLast(isReached) : before;
  const resumed = stage.round < reached && stage.step <= loop.last && route.find(isReached);
  const breached = route.filter((played) => played !== stage && breachesAt(played).length > 0);
  const stepsPlayed = [...new Set(route.map((played) => played.step))];
  const count = t("tools:step", { step: stepsPlayed.indexOf(stage.step) + 1, steps: stepsPlayed.length });
  const hasResult = working.totals.length > 0 || breachesAt(stage).length > 0;
  const asksNothing = fields.every(({ recalled }) => recalled);
  const explanation = (
    <section ref={breakdown} className="tool-breakdown" tabIndex={-1}>
      {lines.length > 0 && <h3 className="label">{t("tools:breakdown")}</h3>}
      <Breakdown key={place} tool={tool} calculation={calculation} />
      <BattleRounds tool={tool} values={values} rounds={roundsSoFar(tool, values, working)} />
    </section>
  );
  return (
    <>
      <div className="chips screen-only">
        {last && last !== stage && (
          <button type="button" className="chip" onClick={() => go(last)}>
            {nameOf(last)}
            <Icon name="next" />
          </button>
        )}
        <ResetButton
          label={t("new")}
          state={state}
          onChange={(reset) => {
            save(reset);
            leaveStage();
          }}
        />
        {others.map((other) => (
          <button key={other.id} type="button" className="chip" onClick={() => swapWith(other)}>
            {t("swap")}
          </button>
        ))}
      </div>
      <div className="tool-step battle-step">
        <div ref={heading} role="status">
          <progress value={place + 1} max={route.length} aria-hidden="true" />
          <h2>{nameOf(stage)}</h2>
          {roles.some(Boolean) && (
            <p className="battle-roles">
              {roles.flatMap((role, side) => (role ? `${tool.sides[side]}: ${role}` : [])).join(" · ")}
            </p>
          )}
        </div>
        {resumed && (
          <button type="button" className="chip battle-resume screen-only" onClick={() => go(resumed)}>
            {t("resume", { stage: roundName(reached) })}
          </button>
        )}
        {breached.length > 0 && (
          <Notice kind="warning" label={t("tools:tone.illegal")}>
            {breached.map((played, index) => (
              <button key={index} type="button" className="row-link" onClick={() => go(played)}>
                <span>
                  <strong>{nameOf(played)}.</strong> {breachesAt(played).join(" ")}
                </span>
                <Icon name="next" />
              </button>
            ))}
          </Notice>
        )}
        <Examples examples={step.examples} isShown={example !== undefined} onShow={setExample} />
        {asksNothing && explanation}
        <ToolForm
          key={`form ${place}`}
          tool={tool}
          fields={fields}
          values={values}
          heading="h3"
          onChange={(changed) => (example ? setExample(changed) : save(stateAt(stage, changed)))}
        />
        {!asksNothing && explanation}
        <StepText key={place} tool={tool} step={step} />
      </div>
      <SourceCredit />
      <div className="battle-bar">
        {hasResult && (
          <ResultBar tool={tool} calculation={calculation} onExplain={() => showSection(breakdown.current)} />
        )}
        <StepPager
          round={stage.round > 0 ? t("round", { round: roundName(stage.round), rounds: loop.times }) : undefined}
          step={count}
          steps={route.map((played) => ({
            label: (
              <>
                <span>{nameOf(played)}</span>
                {breachesAt(played).length > 0 && <span className="error">{t("tools:tone.illegal")}</span>}
              </>
            ),
            isCurrent: played === stage,
            open: () => go(played),
          }))}
          nextLabel={next && next.round > stage.round ? roundName(next.round) : undefined}
          onPrevious={previous && (() => go(previous))}
          onNext={next && (() => go(next))}
        />
      </div>
    </>
  );
}

export function BattleView({ tool, linked }: BattleProps): ReactNode {
  const inPlay = useSavedBattle(tool);
  // A form shown before the stored battle has been read could be filled in over it.
  if (inPlay.state === undefined) return <p className="muted">{tool.summary}</p>;
  return <BattleStage tool={tool} linked={linked} inPlay={inPlay} />;
}
