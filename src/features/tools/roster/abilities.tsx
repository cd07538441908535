import type { ReactNode } from "react";
import { Link } from "react-router";
import { inlineNodes, type Passage } from "#core/model/passages.ts";
import type { Ability, Roster } from "#core/model/roster.ts";
import type { Inline } from "#core/model/tree.ts";
import { passagesByAnchor } from "#core/tools/wording.ts";
import { useGame } from "#ui/game-context.ts";
import { ConflictNotice } from "#ui/rule/conflict.tsx";
import { Inlines } from "#ui/rule/inlines.tsx";
import { StaticTextContext } from "#ui/rule/static-context.ts";

const joined = (cells: Inline[][], between: string): Inline[] =>
  cells.flatMap((cell, place) => (place > 0 ? [between, ...cell] : cell));

/** A table runs on as one paragraph, and reads "Dice: Veterans 1; Elite 2." */
function runningText({ kind, cells }: Passage, next: Passage | undefined): Inline[] {
  if (kind === "head") return [...joined(cells.slice(1), " / "), ":"];
  if (kind !== "row") return cells.flat();
  return [...(cells[0] ?? []), " ", ...joined(cells.slice(1), " / "), next?.kind === "row" ? ";" : "."];
}

function AbilityText({ tool, ability }: { tool: Roster; ability: Ability }): ReactNode {
  const { book, path } = useGame();
  const rule = book.rules.get(tool.rules[ability.rule] ?? "");
  if (!rule) return null;
  const passages = ability.anchors.flatMap((anchor) => passagesByAnchor(rule).get(anchor) ?? []);
  const texts = passages.map((passage, place) => [...runningText(passage, passages[place + 1]), " "]);
  const marks = inlineNodes([{ type: "paragraph", children: texts.flat() }]);
  const conflicts = new Set(marks.flatMap((node) => (node.type === "conflict" ? node.conflict : [])));
  return (
    <>
      <dt>
        <Link to={`${path(rule.id)}#${ability.anchors[0] ?? ""}`}>{ability.label}</Link>
      </dt>
      <dd lang={rule.language}>
        {texts.map((text, place) => (
          <span key={place} className={passages[place]?.kind === "paragraph" ? "roster-passage" : undefined}>
            <Inlines nodes={text} />
          </span>
        ))}
        <div className="roster-paper-only">
          <StaticTextContext value>
            {[...conflicts].map((id) => (
              <ConflictNotice key={id} id={id} />
            ))}
          </StaticTextContext>
        </div>
      </dd>
    </>
  );
}

/** Special rules in the words of the rules themselves. */
export function Abilities({ tool, abilities }: { tool: Roster; abilities: Ability[] }): ReactNode {
  return (
    <dl className="roster-abilities">
      {abilities.map((ability, place) => (
        <div key={place}>
          <AbilityText tool={tool} ability={ability} />
        </div>
      ))}
    </dl>
  );
}
