import { type ReactNode, use } from "react";
import type { Inline } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { holdsControls } from "./holds-controls.ts";
import { PictureImage } from "./picture-image.tsx";
import { StaticTextContext } from "./static-context.ts";
import { Tappable } from "./tappable.tsx";

type MarkNode = Extract<Inline, { type: "gap" | "reconstructed" | "unsure" }>;

function MarkExplanation({ node }: { node: MarkNode }): ReactNode {
  const { t } = useTranslation();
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

/** A gap, a reconstruction or an unsure reading: quiet in the text, explained on a tap. */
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
  const [outside, inside] = holdsControls(node.children) ? [children, null] : [null, children];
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
