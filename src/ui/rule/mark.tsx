import { type MouseEvent, type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";
import type { Inline } from "#core/model/tree.ts";
import { useGame } from "#ui/game-context.ts";
import { Panel } from "#ui/panel.tsx";
import { ConflictReadings } from "./conflict.tsx";
import { StaticTextContext } from "./static-context.ts";
import { useExplanation } from "./use-explanation.ts";

type MarkNode = Extract<Inline, { type: "gap" | "reconstructed" | "conflict" }>;

export const MARK_SIGNS: Record<MarkNode["type"], string> = { gap: "?", reconstructed: "*", conflict: "!" };

function MarkExplanation({ node }: { node: MarkNode }): ReactNode {
  const { t } = useTranslation();
  const { book } = useGame();
  if (node.type === "conflict") {
    const conflict = book.conflicts.get(node.conflict);
    return conflict && <ConflictReadings conflict={conflict} />;
  }
  return (
    <>
      {node.why && <p>{node.why}</p>}
      <p className={node.why ? "muted" : undefined}>{t(`mark.${node.type}.meaning`)}</p>
    </>
  );
}

/** A gap, a reconstruction or a conflict: quiet in the text, explained on a tap. */
export function Mark({ node, children }: { node: MarkNode; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const isStatic = use(StaticTextContext);
  const { anchor, open, close } = useExplanation();
  const name = t(`mark.${node.type}.name`);
  const className = `mark mark-${node.type}`;

  if (isStatic) {
    return (
      <span className={className}>
        {children}
        <span className="mark-sign" role="img" aria-label={name} data-sign={MARK_SIGNS[node.type]} />
      </span>
    );
  }
  const openUnlessOnLink = (event: MouseEvent): void => {
    if (!(event.target as Element).closest("a")) open(event);
  };
  return (
    // A button cannot wrap across lines, so the words only widen the target of the button that ends them.
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the keyboard uses that button
    <span className={className} onClick={openUnlessOnLink}>
      {children}
      <button
        type="button"
        className="mark-sign"
        aria-haspopup="dialog"
        aria-label={name}
        data-sign={MARK_SIGNS[node.type]}
      />
      {anchor && (
        <Panel title={name} anchor={anchor} onClose={close}>
          <MarkExplanation node={node} />
        </Panel>
      )}
    </span>
  );
}
