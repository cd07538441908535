import type { ReactNode } from "react";
import { childAnchor, ROOT_ANCHOR } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { BlockPicture } from "./block-picture.tsx";
import { ConflictNotice } from "./conflict.tsx";
import { Inlines } from "./inlines.tsx";
import { TextLevelContext } from "./level-context.ts";
import { Notice, RuleCaveats } from "./notice.tsx";
import { RuleTable } from "./table.tsx";

interface Placement {
  /** The level of the text's own top headings, so that the page's outline has no holes. */
  headingLevel?: 2 | 3 | 4;
  /** Gives each passage the id that search results point to. Only one text on a page may have it. */
  anchor?: string;
}

function BlockNode({ block, headingLevel = 2, anchor }: Placement & { block: Block }): ReactNode {
  const { t } = useTranslation();
  switch (block.type) {
    case "paragraph":
      return (
        <p id={anchor}>
          <Inlines nodes={block.children} />
        </p>
      );
    case "heading": {
      const Heading = `h${headingLevel + block.depth - 2}` as "h2";
      return (
        <Heading id={anchor} className={`heading-${block.depth}`}>
          <Inlines nodes={block.children} />
        </Heading>
      );
    }
    case "list": {
      const items = block.items.map((item, place) => (
        <li key={place} value={block.numbers?.[place]}>
          <Blocks blocks={item} headingLevel={headingLevel} anchor={anchor && childAnchor(anchor, place)} />
        </li>
      ));
      return block.start === undefined ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case "table":
      return <RuleTable table={block} anchor={anchor} />;
    case "notice": {
      const children = <Blocks blocks={block.children} headingLevel={headingLevel} anchor={anchor} />;
      if (block.kind === "quote") return <blockquote>{children}</blockquote>;
      return (
        <Notice kind={block.kind} label={t(`mark.${block.kind}.name`)}>
          {children}
        </Notice>
      );
    }
    case "picture":
      return <BlockPicture block={block} anchor={anchor} />;
    case "conflict":
      return <ConflictNotice id={block.conflict} />;
    default:
      return unhandled(block);
  }
}

/** Draws any blocks; wrap them in `.prose` to set them as rule text. */
export function Blocks({ blocks, headingLevel, anchor }: Placement & { blocks: Block[] }): ReactNode {
  return blocks.map((block, place) => (
    <BlockNode key={place} block={block} headingLevel={headingLevel} anchor={anchor && childAnchor(anchor, place)} />
  ));
}

interface RuleTextProps extends Pick<Placement, "headingLevel"> {
  rule: Rule;
  anchored?: boolean;
}

/** The wording in force, with the caveats that must go wherever it goes. */
export function RuleText({ rule, headingLevel, anchored }: RuleTextProps): ReactNode {
  return (
    <div className="prose">
      <div lang={rule.language}>
        <TextLevelContext value={rule.level}>
          <Blocks blocks={rule.body} headingLevel={headingLevel} anchor={anchored ? ROOT_ANCHOR : undefined} />
        </TextLevelContext>
      </div>
      <RuleCaveats rule={rule} />
    </div>
  );
}
