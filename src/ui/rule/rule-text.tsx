import type { ReactNode } from "react";
import { childAnchor, plainText, ROOT_ANCHOR } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";
import { lacksHeading } from "#core/text/lacks-heading.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { BlockPicture } from "./block-picture.tsx";
import { ConflictNotice } from "./conflict.tsx";
import { FilledLegend, GapNotice } from "./gap-mark.tsx";
import { Inlines } from "./inlines.tsx";
import { TextLevelContext } from "./level-context.ts";
import { Notice, RuleCaveats } from "./notice.tsx";
import { DrawnRuleContext } from "./overrides-note.tsx";
import { PhotoOffer } from "./photo-offer.tsx";
import { RulingsAbove } from "./ruling-notices.tsx";
import { datedLabel } from "./source-credit.tsx";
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
      if (block.kind === "gap" || block.kind === "reconstructed") {
        const parts = Blocks({ blocks: block.children, headingLevel, anchor });
        return <GapNotice notice={block} parts={parts} offer={anchor && <PhotoOffer />} />;
      }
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
export function Blocks({ blocks, headingLevel, anchor }: Placement & { blocks: Block[] }): ReactNode[] {
  return blocks.map((block, place) => (
    <BlockNode key={place} block={block} headingLevel={headingLevel} anchor={anchor && childAnchor(anchor, place)} />
  ));
}

interface RuleTextProps extends Pick<Placement, "headingLevel"> {
  rule: Rule;
  anchored?: boolean;
}

function TextOf({ rule, blocks = rule.body, ...placement }: Placement & { rule: Rule; blocks?: Block[] }): ReactNode {
  return (
    <div lang={rule.language}>
      <TextLevelContext value={rule.level}>
        <Blocks blocks={blocks} {...placement} />
      </TextLevelContext>
    </div>
  );
}

function RuleLink({ rule: { id, title } }: { rule: Rule }): ReactNode {
  return <Inlines nodes={[{ type: "link", rule: id, children: [title] }]} />;
}

function EntryBeside({ rule: entry, headingLevel }: RuleTextProps): ReactNode {
  const { t } = useTranslation();
  const { book, pack } = useGame();
  const isRestated = book.documents.get(entry.document)?.wording === "restated";
  const label = [datedLabel(pack.game, entry.document), isRestated && t("entry.restated")].filter(Boolean).join(" · ");
  const hasHeading = !entry.entry?.text && !lacksHeading({ title: entry.title, text: plainText(entry.body) });
  return (
    <Notice kind="entry" label={label}>
      {hasHeading && (
        <p lang={entry.language}>
          <strong>{entry.title}</strong>
        </p>
      )}
      <TextOf rule={entry} headingLevel={headingLevel === 4 ? 4 : 3} />
      {entry.erratum === "removed" ? (
        // What it withdraws may be only a passage of this rule, and is shown on its own page.
        <p>
          {t("entry.withdraws")} <RuleLink rule={entry} />
        </p>
      ) : (
        <RuleCaveats rule={entry} />
      )}
    </Notice>
  );
}

/** Errata and rulings stand over the book, so they come before its text. */
function EntriesBeside({ rule, headingLevel }: RuleTextProps): ReactNode {
  const { t } = useTranslation();
  const { book, pack } = useGame();
  const document = datedLabel(pack.game, rule.document);
  const amendedBy = rule.changes?.at(-1)?.wordings.at(-1)?.document;
  return (
    <>
      {book.named(rule.beside).map((entry) => (
        <EntryBeside key={entry.id} rule={entry} headingLevel={headingLevel} />
      ))}
      <p className="label">
        {amendedBy
          ? t("entry.amendedText", { document, errata: datedLabel(pack.game, amendedBy) })
          : t("entry.bookText", { document })}
      </p>
    </>
  );
}

/** On an entry: the rules that it concerns. An applied one may have been overruled since, so its rule is what counts. */
function EntryTargets({ rule: { entry } }: RuleTextProps): ReactNode {
  const { t } = useTranslation();
  const { book } = useGame();
  if (!entry || entry.state === "unplaced") return null;
  return (
    <Notice kind="note" label={t(`entry.${entry.state}`)}>
      {book.named(entry.rules).map((target) => (
        <p key={target.id}>
          <RuleLink rule={target} />
        </p>
      ))}
    </Notice>
  );
}

/** The wording in force, with the rulings, errata and caveats that must go wherever it goes. */
export function RuleText({ rule, headingLevel, anchored }: RuleTextProps): ReactNode {
  const said = rule.entry?.text;
  return (
    <div className="prose">
      <RulingsAbove rule={rule} editable={anchored} />
      <DrawnRuleContext value={rule.id}>
        {rule.beside && <EntriesBeside rule={rule} headingLevel={headingLevel} />}
        {said && <EntryTargets rule={rule} />}
        <TextOf
          rule={rule}
          blocks={said}
          headingLevel={headingLevel}
          anchor={anchored && !said ? ROOT_ANCHOR : undefined}
        />
      </DrawnRuleContext>
      <FilledLegend blocks={said ?? rule.body} />
      <RuleCaveats rule={rule} />
      {rule.entry && !said && <EntryTargets rule={rule} />}
    </div>
  );
}
