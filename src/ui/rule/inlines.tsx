import type { ReactNode } from "react";
import type { Inline } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ConflictMark } from "./conflict-mark.tsx";
import { FillableMark } from "./gap-mark.tsx";
import { Mark } from "./mark.tsx";
import { PictureImage } from "./picture-image.tsx";
import { Reference } from "./reference.tsx";
import { TermMark } from "./term.tsx";

function InlineNode({ node }: { node: Exclude<Inline, string> }): ReactNode {
  const { t } = useTranslation();
  if (node.type === "section") {
    if (node.rules.length === 0)
      return <span className="book-reference">{t("rulebook", { section: node.section })}</span>;
    return (
      <Reference rules={node.rules} section={node.section}>
        {node.book ? t("rulebook", { section: node.section }) : node.section}
      </Reference>
    );
  }
  if (node.type === "icon")
    return <PictureImage className="picture-icon" picture={node.picture} alt={node.alt || t("picture.unnamed")} />;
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
    case "filled":
    case "gap":
    case "reconstructed":
      return <FillableMark node={node}>{children}</FillableMark>;
    case "conflict":
      return <ConflictMark node={node}>{children}</ConflictMark>;
    case "unsure":
      return <Mark node={node}>{children}</Mark>;
    default:
      return unhandled(node);
  }
}

export function Inlines({ nodes }: { nodes: Inline[] }): ReactNode {
  return nodes.map((node, place) => (typeof node === "string" ? node : <InlineNode key={place} node={node} />));
}
