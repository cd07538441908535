import type { ReactNode } from "react";
import type { Inline } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Mark } from "./mark.tsx";
import { Reference } from "./reference.tsx";
import { TermMark } from "./term.tsx";

function InlineNode({ node }: { node: Exclude<Inline, string> }): ReactNode {
  const { t } = useTranslation();
  if (node.type === "section") {
    if (node.rules.length === 0)
      return <span className="book-reference">{t("rulebook", { section: node.section })}</span>;
    return (
      <Reference rules={node.rules} section={node.section}>
        {node.section}
      </Reference>
    );
  }
  const children = <Inlines nodes={node.children} />;
  switch (node.type) {
    case "strong":
      return <strong>{children}</strong>;
    case "emphasis":
      return <em>{children}</em>;
    case "link":
      return <Reference rules={[node.rule]}>{children}</Reference>;
    case "term":
      return <TermMark id={node.term}>{children}</TermMark>;
    case "colour":
      return (
        <span className="colour" data-colour={node.colour}>
          {children}
        </span>
      );
    default:
      return <Mark node={node}>{children}</Mark>;
  }
}

export function Inlines({ nodes }: { nodes: Inline[] }): ReactNode {
  return nodes.map((node, place) => (typeof node === "string" ? node : <InlineNode key={place} node={node} />));
}
