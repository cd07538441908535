import { type ReactNode, use } from "react";
import { isSettled, valueSources } from "#core/model/fill-gaps.ts";
import { inlineNodes } from "#core/model/passages.ts";
import type { Block, FilledGap, GapMark, NoticeBlock } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { PagePart } from "#ui/page-part.tsx";
import { lazyView } from "#ui/view.tsx";
import { Mark } from "./mark.tsx";
import { Notice } from "./notice.tsx";
import { StaticTextContext } from "./static-context.ts";
import { Opener } from "./tappable.tsx";

const GapPanel = lazyView(() => import("#ui/gaps/gap-panel.tsx"));

/** Whose value it is: a pencil for the player's own, and a pennant for an event's. */
export function FilledSign({ event, spelled }: { event?: string; spelled?: boolean }): ReactNode {
  const { t } = useTranslation();
  const name = event === undefined ? t("mark.filled.name") : t("mark.filled.event", { event });
  const className = event === undefined ? "filled-sign" : "filled-sign filled-event";
  if (!spelled) return <span className={className} role="img" aria-label={name} />;
  return (
    <span>
      <span className={className} /> {name}{" "}
    </span>
  );
}

/** Spells out the signs of the values that a text shows. */
export function FilledLegend({ blocks }: { blocks: Block[] }): ReactNode {
  const signs = valueSources(blocks).map((event) => <FilledSign key={event ?? ""} event={event} spelled />);
  return signs.length > 0 && <p className="filled-legend">{signs}</p>;
}

/** A gap or a reconstruction, open or with its value. A tap opens its field. */
export function FillableMark({ node, children }: { node: GapMark | FilledGap; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const isStatic = use(StaticTextContext);
  const canFill = useGame().unfilled !== undefined;
  const { name, type, kind, why } = node.type === "filled" ? node.mark : node;
  if (node.type !== "filled" && !isStatic && !(name && canFill)) return <Mark node={node}>{children}</Mark>;
  const sign =
    node.type === "filled" ? (
      <FilledSign event={node.event} />
    ) : (
      <span className="mark-sign" role="img" aria-label={t(`mark.${type}.name`)} />
    );
  const words = node.type === "filled" && node.children.length === 0 ? t("mark.filled.confirmed") : children;
  // Controls cannot nest, so around a link only the sign answers a tap.
  const hasLink = inlineNodes([{ type: "paragraph", children: node.children }]).some(
    (inner) => inner.type === "link" || inner.type === "section",
  );
  return (
    <span className={`mark mark-${node.type}`} data-kind={kind}>
      {(isStatic || hasLink) && words}
      {isStatic || !name ? (
        sign
      ) : (
        <Opener
          className="mark-target"
          {...{ [`data-${type}`]: name }}
          panel={(props) => (
            <PagePart inRow>
              <GapPanel name={name} why={why} {...props} />
            </PagePart>
          )}
        >
          {!hasLink && <StaticTextContext value={true}>{words}</StaticTextContext>}
          {sign}
        </Opener>
      )}
    </span>
  );
}

interface GapNoticeProps {
  notice: NoticeBlock;
  /** The notice's blocks, drawn. */
  parts: ReactNode[];
  /** Another way to make up for a gap that has no marks to fill in, such as a lost map. */
  offer?: ReactNode;
}

/** Once all is filled in, what it said of our copy is folded away. */
export function GapNotice({ notice, parts, offer }: GapNoticeProps): ReactNode {
  const { t } = useTranslation();
  const isStatic = use(StaticTextContext);
  const canFill = useGame().unfilled !== undefined;
  const { name, value, filled, covers } = notice;
  const type = notice.kind === "gap" ? "gap" : "reconstructed";
  if (isSettled(notice)) {
    const holdsValue = notice.children.map((block) => valueSources([block]).length > 0);
    return (
      <Notice kind="note" label={t(`mark.${type}.settled`)}>
        {parts.filter((_, place) => holdsValue[place])}
        {!isStatic && (
          <details>
            <summary>{t("mark.filled.lacked")}</summary>
            {parts.filter((_, place) => !holdsValue[place])}
          </details>
        )}
      </Notice>
    );
  }
  const progress = filled ? ` · ${t("mark.filled.progress", { filled, total: covers?.length })}` : "";
  return (
    <Notice kind={type} label={t(`mark.${type}.name`) + progress}>
      {parts}
      {name && canFill && !value && !(isStatic && type === "reconstructed") && (
        <p>
          <FillableMark node={{ type, name, kind: "remark", children: [] }}>
            {!isStatic && t(`mark.${type}.action`)}
          </FillableMark>
        </p>
      )}
      {type === "gap" && !covers?.length && offer}
    </Notice>
  );
}
