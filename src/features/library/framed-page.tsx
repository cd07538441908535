import type { ReactNode, Ref } from "react";
import type { RuleBox } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { ShownPage } from "./use-book.ts";

/** In thousandths of the page's width: the frame stands this far from the words, so that it covers none. */
const FRAME_GAP = 7;

interface FramedPageProps {
  shown: ShownPage;
  /** Those on other pages are passed over. */
  boxes: RuleBox[];
  ref?: Ref<SVGSVGElement>;
}

/** A page of the player's file with a passage framed. */
export function FramedPage({ shown: { page, url, width, height }, boxes, ref }: FramedPageProps): ReactNode {
  const { t } = useTranslation("library");
  const gap = (FRAME_GAP * width) / 1000;
  return (
    <svg
      ref={ref}
      className="picture library-page"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t("book.page", { page })}
    >
      <image href={url} width={width} height={height} />
      {boxes
        .filter(([on]) => on === page)
        .map(([, left, top, right, bottom], place) => (
          <rect
            key={place}
            x={(left * width) / 1000 - gap}
            y={(top * height) / 1000 - gap}
            width={((right - left) * width) / 1000 + 2 * gap}
            height={((bottom - top) * height) / 1000 + 2 * gap}
            rx={gap}
          />
        ))}
    </svg>
  );
}
