import { createContext, createElement, type ReactNode, use, useEffect, useId, useState } from "react";
import { type Picture, pictureAddress, type SvgElement } from "#core/model/picture.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { extendedGames } from "#platform/extended-games.ts";
import { openPicture } from "#platform/pictures.ts";
import { hrefOf } from "#platform/site.ts";
import { GameContext } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";
import { StaticTextContext } from "./static-context.ts";

/** True where a bundled game's page may show pictures from the device, as when it compares editions. */
export const DevicePicturesContext = createContext(false);

/** Undefined while the device is being asked. A bundled picture's is known at once, so it can be prerendered. */
function usePictureUrl(file: string): string | undefined {
  const game = use(GameContext)?.ref;
  const isExtended = useStore(extendedGames).includes(game?.id ?? "");
  const isBundled = game?.imported === false && !isExtended && !use(DevicePicturesContext);
  const [found, setFound] = useState<{ file: string; url: string }>();
  useEffect(() => {
    if (isBundled) return;
    let isShown = true;
    const { url, close } = openPicture(file);
    url.then((address) => isShown && setFound({ file, url: address }));
    return () => {
      isShown = false;
      close();
      setFound(undefined);
    };
  }, [file, isBundled]);
  if (isBundled) return hrefOf(pictureAddress(file));
  return found?.file === file ? found.url : undefined;
}

/** A drawing's ids get a prefix, so that they cannot meet the page's or another drawing's. */
function drawn(node: SvgElement | string, prefix: string, key: number): ReactNode {
  if (typeof node === "string") return node;
  const props = Object.entries(node.attributes).map(([name, value]) => [
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    name === "id"
      ? prefix + value
      : value.replace(name === "href" ? /^#/ : /url\(\s*["']?#/gi, (start) => start + prefix),
  ]);
  const children = node.children.map((child, place) => drawn(child, prefix, place));
  return createElement(node.name, { ...Object.fromEntries(props), key }, children);
}

interface PictureImageProps {
  picture: Picture;
  /** Empty where the words beside the picture say it all. */
  alt: string;
  className?: string;
}

function PictureFromFile({ picture: { file, width, height }, alt, className }: PictureImageProps): ReactNode {
  const { t } = useTranslation();
  const url = usePictureUrl(file);
  const [failed, setFailed] = useState<string>();
  // A sheet is printed whole, also the part that was never scrolled to.
  const loading = use(StaticTextContext) ? "eager" : "lazy";
  if (url && failed === url && !alt) return null;
  if (url && failed === url) return <span className="picture-missing">{`${t("picture.missing")}: ${alt}`}</span>;
  // An empty drawing of the same size keeps the picture's room while the device is being asked.
  if (!url)
    return (
      <svg
        className={className}
        viewBox={`0 0 ${width} ${height}`}
        width={width}
        height={height}
        aria-hidden="true"
        data-loading
      />
    );
  return (
    <img
      className={className}
      loading={loading}
      src={url}
      alt={alt}
      width={width}
      height={height}
      onError={() => setFailed(url)}
    />
  );
}

/** A picture from the site or the device. A line drawing stands in the page itself, and so takes its ink and accent. */
export function PictureImage({ picture, alt, className = "" }: PictureImageProps): ReactNode {
  const prefix = useId().replace(/\W/g, "");
  const drawing = use(GameContext)?.pack.drawings[picture.file];
  if (!drawing) return <PictureFromFile picture={picture} alt={alt} className={`picture ${className}`} />;
  return (
    <svg
      className={`picture ${className}`}
      viewBox={drawing.attributes.viewBox}
      width={picture.width}
      height={picture.height}
      role="img"
      aria-label={alt || undefined}
      aria-hidden={!alt || undefined}
    >
      {drawing.children.map((child, place) => drawn(child, prefix, place))}
    </svg>
  );
}
