import type { ReactNode } from "react";
import type { Conflict } from "#core/model/game.ts";
import type { Change } from "#core/model/rule.ts";
import type { Ruling } from "#core/records/rulings.ts";
import { citationOf, type EntryPart, type SheetCitation, type SheetEntry } from "#core/sheets/entries.ts";
import { blocksForPaper, inlinesForPaper } from "#core/sheets/for-paper.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { DiffView } from "#ui/diff/diff-view.tsx";
import { useGame } from "#ui/game-context.ts";
import { Inlines } from "#ui/rule/inlines.tsx";
import { sectionLabel } from "#ui/rule/labels.tsx";
import { RuleCaveats } from "#ui/rule/notice.tsx";
import { DrawnRuleContext } from "#ui/rule/overrides-note.tsx";
import { PhotoFigure } from "#ui/rule/photo-figure.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";
import { RulingNotices } from "#ui/rule/ruling-notices.tsx";

function Cite({ sections, unmarkedChanges }: SheetCitation): ReactNode {
  const label = [sections.length > 0 && `§\u00a0${sectionLabel({ sections })}`, unmarkedChanges && "†"].filter(Boolean);
  return label.length > 0 && <span className="sheet-cite">&nbsp;{label.join("\u00a0")}</span>;
}

function Reconstructed({ reconstructed }: SheetCitation): ReactNode {
  return reconstructed && <strong>*</strong>;
}

function Readings({ conflict, owners }: { conflict: Conflict; owners: number[] }): ReactNode {
  const { book } = useGame();
  return (
    <p className="sheet-conflict" data-owners={owners.join(" ")}>
      <strong>! {conflict.title}.</strong>
      {conflict.readings.map(({ rules, text }, place) => (
        <span key={place}>
          {" "}
          <strong>({String.fromCharCode(97 + place)})</strong>&nbsp;{text}
          <Cite sections={citationOf(book.named(rules)).sections} />
        </span>
      ))}{" "}
      <em>{conflict.note}</em>
    </p>
  );
}

function LatestChange({ wordings }: Change): ReactNode {
  const [before = [], after = []] = wordings.slice(-2).map(({ text }) => text);
  return <DiffView before={before} after={after} />;
}

function Part({ part, step }: { part: EntryPart; step?: number }): ReactNode {
  switch (part.kind) {
    case "blocks":
      return (
        <DrawnRuleContext value={part.rule}>
          <Blocks blocks={blocksForPaper(part.blocks)} headingLevel={3} />
        </DrawnRuleContext>
      );
    case "photo":
      return <PhotoFigure photo={part.photo} />;
    case "change":
      return <LatestChange {...part.change} />;
    case "caveats":
      return <RuleCaveats rule={part.rule} />;
    default:
      return (
        <p className={`sheet-${part.kind}`} data-step={step}>
          <Inlines nodes={inlinesForPaper(part.text)} />
          <Reconstructed {...part.citation} />
          <Cite {...part.citation} />
        </p>
      );
  }
}

interface EntryViewProps {
  entry: SheetEntry;
  /** Among the sheet's entries. */
  place: number;
  rulings: Ruling[];
  /** The conflicts whose readings follow it, each with the places of all the entries that touch it. */
  conflicts: { id: string; owners: number[] }[];
  /** Named where a sheet mixes games. */
  gameTitle?: string;
}

export function EntryView({ entry, place, rulings, conflicts, gameTitle }: EntryViewProps): ReactNode {
  const { t } = useTranslation("sheets");
  const { book } = useGame();
  const title = [entry.title, gameTitle].filter(Boolean).join(" · ");
  const steps: EntryPart[] = entry.numbered ? entry.parts.filter(({ kind }) => kind === "line") : [];
  return (
    <section className="sheet-entry" data-owners={place} data-wide={entry.wide ? "" : undefined}>
      <p className="sheet-continued">
        {t("page.continued", { title })}
        <Reconstructed {...entry.citation} />
        <Cite {...entry.citation} />
      </p>
      <h2>
        <span>
          {title}
          <Reconstructed {...entry.citation} />
        </span>
        <Cite {...entry.citation} />
      </h2>
      <RulingNotices rulings={rulings} rule={entry.rules.length === 1 ? entry.rules[0] : undefined} />
      {entry.parts.map((part, index) => (
        <Part key={index} part={part} step={steps.indexOf(part) + 1 || undefined} />
      ))}
      {conflicts.map(({ id, owners }) => {
        const conflict = book.conflicts.get(id);
        return conflict && <Readings key={id} conflict={conflict} owners={owners} />;
      })}
    </section>
  );
}
