import { type ReactNode, use } from "react";
import { inlineNodes } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { ConflictReadings } from "./conflict.tsx";
import { PictureImage } from "./picture-image.tsx";
import { StaticTextContext } from "./static-context.ts";
import { Tappable } from "./tappable.tsx";

type MarkNode = Extract<Inline, { type: "gap" | "reconstructed" | "conflict" | "unsure" }>;

function MarkExplanation({ node }: { node: MarkNode }): ReactNode {
  const { t } = useTranslation();
  const { book } = useGame();
  if (node.type === "conflict") {
    const conflict = book.conflicts.get(node.conflict);
    return conflict && <ConflictReadings conflict={conflict} />;
  }
  if (node.type === "unsure") {
    return (
      <>
        {node.picture && (
          <PictureImage className="picture-word" picture={node.picture} alt={t("mark.unsure.printed")} />
        )}
        <p className={node.picture ? "muted" : undefined}>
          {t(node.picture ? "mark.unsure.compare" : "mark.unsure.meaning")}
        </p>
      </>
    );
  }
  return (
    <>
      {node.why && <p>{node.why}</p>}
      <p className={node.why ? "muted" : undefined}>{t(`mark.${node.type}.meaning`)}</p>
    </>
  );
}

function holdsControls({ children }: MarkNode): boolean {
  return inlineNodes([{ type: "paragraph", children }]).some(
    ({ type }) => !["strong", "emphasis", "colour", "icon"].includes(type),
  );
}

/** A gap, a reconstruction, a conflict or an unsure reading: quiet in the text, explained on a tap. */
export function Mark({ node, children }: { node: MarkNode; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const name = t(`mark.${node.type}.name`);
  const className = `mark mark-${node.type}`;
  const sign = <span className="mark-sign" role="img" aria-label={name} />;
  if (use(StaticTextContext)) {
    return (
      <span className={className}>
        {children}
        {sign}
      </span>
    );
  }
  // Controls cannot nest, so around a link only the sign answers a tap.
  const [outside, inside] = holdsControls(node) ? [children, null] : [null, children];
  return (
    <span className={className}>
      {outside}
      <Tappable className="mark-target" title={name} explanation={<MarkExplanation node={node} />}>
        {inside}
        {sign}
      </Tappable>
    </span>
  );
}
