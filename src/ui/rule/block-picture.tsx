import { type ReactNode, Suspense, use, useState } from "react";
import type { PictureBlock } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { lazyView } from "#ui/view.tsx";
import { DrawnRuleContext, OverridesNote } from "./overrides-note.tsx";
import { PictureImage } from "./picture-image.tsx";
import { StaticTextContext } from "./static-context.ts";

const PictureViewer = lazyView(() => import("#ui/picture-viewer.tsx"));

/** A picture on its own. A tap opens it on the whole screen. */
export function BlockPicture({
  block: { picture, alt, caption, diagram },
  anchor,
}: {
  block: PictureBlock;
  anchor?: string;
}): ReactNode {
  const { t } = useTranslation();
  const [enlarged, setEnlarged] = useState<Element | null>(null);
  const image = <PictureImage picture={picture} alt={alt || t("picture.unnamed")} />;
  const rule = use(DrawnRuleContext);
  const overrides = diagram && rule && <OverridesNote rule={rule} over="diagram" />;
  return (
    <figure id={anchor}>
      {overrides}
      {use(StaticTextContext) ? (
        image
      ) : (
        <div className="picture-frame">
          {image}
          <button
            type="button"
            className="picture-zoom"
            aria-haspopup="dialog"
            aria-label={t("picture.zoom")}
            onClick={({ currentTarget }) => setEnlarged(currentTarget.previousElementSibling)}
          >
            <Icon name="enlarge" />
          </button>
        </div>
      )}
      {caption && <figcaption>{caption}</figcaption>}
      {enlarged && (
        <Suspense>
          <PictureViewer
            shown={enlarged}
            size={picture}
            caption={caption}
            footer={overrides}
            onClose={() => setEnlarged(null)}
          />
        </Suspense>
      )}
    </figure>
  );
}
