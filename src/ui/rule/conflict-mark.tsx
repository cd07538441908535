import { type ReactNode, use } from "react";
import type { Inline } from "#core/model/tree.ts";
import type { Ruling } from "#core/records/rulings.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useRulings } from "#ui/use-rulings.ts";
import { ConflictPanel, preloadConflictPanel } from "./conflict.tsx";
import { holdsControls } from "./holds-controls.ts";
import { StaticTextContext } from "./static-context.ts";
import { Tappable } from "./tappable.tsx";

/** Longer words would break up the sentence or the cell, so the mark points to the ruling above it. */
const LONGEST_INLINE_RULING = 90;

interface ConflictWordsProps {
  /** Those under which the words hold, if they take a side. */
  readings?: string[];
  ruling?: Ruling;
  /** More of the same mark follows, and bears its sign. */
  goesOn?: boolean;
  /** Makes a control of the words and their sign. */
  frame?(words: ReactNode, sign: ReactNode): ReactNode;
  children: ReactNode;
}

/** Words that a conflict concerns. Once it is settled they are ticked, or what is in force stands by them. */
export function ConflictWords({ readings, ruling, goesOn, frame, children }: ConflictWordsProps): ReactNode {
  const { t } = useTranslation();
  const holds = ruling?.reading && readings?.includes(ruling.reading.id);
  const words = holds === false ? <s>{children}</s> : children;
  const name = !ruling
    ? "mark.conflict.name"
    : holds
      ? "ruling.upheld"
      : holds === false
        ? "ruling.overruled"
        : "ruling.inForce";
  let sign = <span className="mark-sign" role="img" aria-label={t(name)} />;
  if (ruling && !holds) {
    const inForce = ruling.reading?.short ?? ruling.text;
    sign = (
      <>
        {" "}
        <span className="mark-ruling">
          {sign}
          {inForce.length > LONGEST_INLINE_RULING ? t("ruling.see") : inForce}
        </span>
      </>
    );
  }
  return (
    <span className={ruling ? "mark mark-settled" : "mark mark-conflict"} onPointerDown={frame && preloadConflictPanel}>
      {frame?.(words, sign) ?? (
        <>
          {words}
          {!goesOn && sign}
        </>
      )}
    </span>
  );
}

interface ConflictMarkProps {
  node: Extract<Inline, { type: "conflict" }>;
  children: ReactNode;
}

/** A tap gives the conflict's readings, and lets one be chosen. */
export function ConflictMark({ node, children }: ConflictMarkProps): ReactNode {
  const { t } = useTranslation();
  const conflict = useGame().book.conflicts.get(node.conflict);
  const ruling = useRulings().settling(node.conflict);
  // Controls cannot nest, so around a link only the sign answers a tap.
  const isAroundControl = holdsControls(node.children);
  const frame = (words: ReactNode, sign: ReactNode): ReactNode => (
    <>
      {isAroundControl && words}
      <Tappable
        className="mark-target"
        title={t("mark.conflict.name")}
        explanation={conflict && <ConflictPanel conflict={conflict} />}
      >
        {!isAroundControl && words}
        {sign}
      </Tappable>
    </>
  );
  return (
    <ConflictWords readings={node.readings} ruling={ruling} frame={use(StaticTextContext) ? undefined : frame}>
      {children}
    </ConflictWords>
  );
}
