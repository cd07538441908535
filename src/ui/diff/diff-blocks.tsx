import type { ReactNode } from "react";
import {
  type DiffBlock,
  type DiffPicture,
  type DiffRow,
  isRenumbered,
  partsOn,
  SIDES,
  type Side,
  withNumbers,
} from "#core/diff/model.ts";
import { inlineText } from "#core/model/passages.ts";
import { unhandled } from "#core/model/walk.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Notice } from "#ui/rule/notice.tsx";
import { PictureImage } from "#ui/rule/picture-image.tsx";
import { DiffText } from "./diff-text.tsx";

function DiffTable({ head, rows, side }: { head: DiffRow; rows: DiffRow[]; side?: Side }): ReactNode {
  const { t } = useTranslation();
  const labels = partsOn(head.cells, side).map(({ segments }) =>
    inlineText(segments.flatMap(({ before, after }) => (after.length > 0 ? after : before))),
  );
  const cellsOf = (row: DiffRow): ReactNode =>
    partsOn(row.cells, side).map(({ segments }, place) => {
      const Cell = row === head && labels[place] ? "th" : "td";
      return (
        <Cell key={place}>
          <DiffText segments={segments} side={side} />
        </Cell>
      );
    });
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="table" role="group" tabIndex={0} aria-label={t("table", { columns: labels.join(", ") })}>
      <table>
        {labels.some(Boolean) && (
          <thead>
            <tr>{cellsOf(head)}</tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, place) => (
            // A row that this side lacks stays as a blank, to keep the two tables level.
            <tr key={place} className={partsOn([row], side).length === 0 ? "diff-blank" : undefined}>
              {cellsOf(row)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PictureDiff({ diff, side }: { diff: DiffPicture; side?: Side }): ReactNode {
  const { t } = useTranslation("errata");
  const pictures = (side ? [side] : diff.replaced ? SIDES : (["after"] as const)).map((shown) => {
    const block = diff[shown];
    if (!block) return null;
    const image = <PictureImage key={shown} picture={block.picture} alt={block.alt || t("common:picture.unnamed")} />;
    if (!diff.replaced) return image;
    const Tag = shown === "before" ? "del" : "ins";
    return (
      <Tag key={shown} className="diff-picture" data-label={t(`diff.picture.${shown}`)}>
        {image}
      </Tag>
    );
  });
  // A description is otherwise unseen, but a change to it alone must show.
  const isRedescribed = !diff.replaced && diff.alt.some(({ changed }) => changed);
  const lines = [diff.caption, isRedescribed ? diff.alt : []].filter((segments) =>
    segments.some(({ before, after }) => before.length + after.length > 0),
  );
  return (
    <figure>
      {pictures}
      {lines.length > 0 && (
        <figcaption>
          {lines.map((segments, place) => (
            <span key={place}>
              <DiffText segments={segments} side={side} />
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

function DiffNode({ block, side }: { block: DiffBlock; side?: Side }): ReactNode {
  const { t } = useTranslation();
  switch (block.type) {
    case "table":
      return <DiffTable head={block.head} rows={block.rows} side={side} />;
    case "list": {
      const items = partsOn(block.items, side).map((item) => ({
        ...item,
        number: item.numbers[side ?? item.only ?? "after"],
      }));
      const List = items.some(({ number }) => number !== undefined) ? "ol" : "ul";
      return (
        <List>
          {items.map((item, place) => (
            <li key={place} value={item.number} className={isRenumbered(item) ? "diff-renumbered" : undefined}>
              <DiffBlocks blocks={withNumbers(item)} side={side} />
            </li>
          ))}
        </List>
      );
    }
    case "notice": {
      const children = <DiffBlocks blocks={block.children} side={side} />;
      if (block.kind === "quote") return <blockquote>{children}</blockquote>;
      return (
        <Notice kind={block.kind} label={t(`mark.${block.kind}.name`)}>
          {children}
        </Notice>
      );
    }
    case "picture":
      return <PictureDiff diff={block} side={side} />;
    case "paragraph":
    case "heading":
      // A quoted heading stays out of the page's outline.
      return (
        <p className={block.type === "heading" ? "diff-heading" : undefined} data-only={block.only}>
          <DiffText segments={block.segments} side={side} />
        </p>
      );
    default:
      return unhandled(block);
  }
}

export function DiffBlocks({ blocks, side }: { blocks: DiffBlock[]; side?: Side }): ReactNode {
  return partsOn(blocks, side).map((block, place) => <DiffNode key={place} block={block} side={side} />);
}
