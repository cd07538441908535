import type { ReactNode } from "react";
import { allBlocks, inlineNodes } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { printing } from "#platform/screen.ts";
import { ConflictNotice } from "#ui/rule/conflict.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { useStore } from "#ui/use-store.ts";

/** Paper cannot be tapped, so there the readings of a marked conflict follow the rule, unless a ruling above settles it. */
export function PrintedConflicts({ rule: { body } }: { rule: Rule }): ReactNode {
  const rulings = useRulings();
  if (!useStore(printing)) return null;
  const unexplained = new Set(inlineNodes(body).flatMap((node) => (node.type === "conflict" ? node.conflict : [])));
  for (const block of allBlocks(body)) if (block.type === "conflict") unexplained.delete(block.conflict);
  return (
    <div className="prose">
      {[...unexplained]
        .filter((id) => !rulings.settling(id))
        .map((id) => (
          <ConflictNotice key={id} id={id} />
        ))}
    </div>
  );
}
