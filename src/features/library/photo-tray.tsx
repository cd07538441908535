import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";

const THUMBNAIL_WIDTH = 112;

/** Photos are made small one at a time, since a phone has no memory for dozens of them at their full size. */
let thumbnails: Promise<unknown> = Promise.resolve();

function Thumbnail({ photo }: { photo: File }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const draw = async (): Promise<void> => {
      if (!canvas.current) return;
      const image = await createImageBitmap(photo);
      const height = Math.round((THUMBNAIL_WIDTH * image.height) / image.width);
      if (canvas.current) canvas.current.height = height;
      canvas.current?.getContext("2d")?.drawImage(image, 0, 0, THUMBNAIL_WIDTH, height);
      image.close();
    };
    // A file that is no picture keeps an empty square, and reading names its fault.
    thumbnails = thumbnails.then(draw).catch(() => undefined);
  }, [photo]);
  return <canvas ref={canvas} width={THUMBNAIL_WIDTH} height={THUMBNAIL_WIDTH} />;
}

/** A phone may call every photo from its camera image.jpg, so a row is known by its file and not by a name. */
const rowKeys = new WeakMap<File, number>();
let lastKey = 0;

function keyOf(photo: File): number {
  const key = rowKeys.get(photo) ?? ++lastKey;
  rowKeys.set(photo, key);
  return key;
}

/** Photos of pages in the order in which they will be read. */
export function PhotoTray({ photos, onChange }: { photos: File[]; onChange(photos: File[]): void }): ReactNode {
  const { t } = useTranslation("library");
  const move = (photo: File, to: number): void =>
    onChange(photos.filter((other) => other !== photo).toSpliced(to, 0, photo));
  return (
    <ol className="library-photos">
      {photos.map((photo, place) => {
        const page = place + 1;
        return (
          <li key={keyOf(photo)}>
            <Thumbnail photo={photo} />
            <span>
              <strong>{t("photos.page", { page })}</strong>
              <span className="muted">{photo.name}</span>
            </span>
            <button
              type="button"
              className="icon-button"
              aria-label={t("photos.up", { page })}
              disabled={place === 0}
              onClick={() => move(photo, place - 1)}
            >
              <Icon name="up" />
            </button>
            <button
              type="button"
              className="icon-button"
              aria-label={t("photos.down", { page })}
              disabled={page === photos.length}
              onClick={() => move(photo, place + 1)}
            >
              <Icon name="down" />
            </button>
            <button
              type="button"
              className="icon-button"
              aria-label={t("photos.remove", { page })}
              onClick={() => onChange(photos.toSpliced(place, 1))}
            >
              <Icon name="remove" />
            </button>
          </li>
        );
      })}
    </ol>
  );
}
