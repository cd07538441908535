import { type ReactNode, useEffect, useRef, useState } from "react";
import { address } from "#core/model/addresses.ts";
import type { PageSetup } from "#core/records/saved-sheet.ts";
import { PUBLIC_URL_SETTING } from "#core/sheets/public-url.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { siteUrl } from "#platform/site.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { storedValues } from "#platform/stored-values.ts";
import { type OpenGame, useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { PrintButton } from "#ui/print-button.tsx";
import { useStore } from "#ui/use-store.ts";
import { type Layout, layOutSheet, loadFonts, pageRule, retitlePages } from "./layout/lay-out.ts";
import { afterPictures } from "./layout/pictures.ts";
import { LayoutOutcome } from "./outcome.tsx";
import { Source, type SourceProps } from "./source.tsx";
import { useRuledEntries } from "./use-ruled-entries.ts";

/** Paper reaches players who were not handed an imported game, so its code leads to the list of games. */
function linkTo({ ref, pack, path }: OpenGame): string | undefined {
  const target = ref.imported ? address(pack.language) : path();
  const publicUrl: string | undefined = Reflect.get(globalThis, PUBLIC_URL_SETTING);
  return publicUrl === undefined ? siteUrl(target) : publicUrl && publicUrl + target.slice(1);
}

/** The policy forbids a style element, and only a style sheet can set the paper. */
function usePaper(setup: PageSetup): void {
  useEffect(() => {
    const styles = new CSSStyleSheet();
    styles.replaceSync(pageRule(setup));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== styles);
    };
  }, [setup]);
}

/** The pages as they print, scaled to the screen. `entries` and `setup` must keep their identity between renders. */
export function SheetPreview({
  title,
  entries,
  remark,
  setup,
}: Omit<SourceProps, "url"> & { setup: PageSetup }): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  const [source, pages] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // Both the fonts and the site's address are known only in the browser.
  const [ready, setReady] = useState(false);
  // A value takes another room than its gap, so nothing is measured before the device's have been read.
  const hasValues = [useStore(storedValues), useStore(storedEvents)].every(Boolean);
  const [layout, setLayout] = useState<Layout>();
  const [awaitsPictures, setAwaitsPictures] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  // It rises when a new title takes more or fewer lines than the last. Any other leaves the pages as they were cut.
  const [headChanges, setHeadChanges] = useState(0);
  const ruled = useRuledEntries(entries);
  usePaper(setup);

  useEffect(() => {
    loadFonts().then(() => setReady(true));
    const element = pages.current as HTMLElement;
    const observer = new ResizeObserver(() => element.style.setProperty("--room", String(element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [pages]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the others change the source, which is read from the page
  useEffect(() => {
    if (!hasValues || !ready || !ruled) return;
    const [endless, paper] = [source.current as HTMLElement, pages.current as HTMLElement];
    // The pages are copies, so a picture must be there before it is copied, and its copy before it is printed.
    setAwaitsPictures(true);
    let stopCopies: (() => void) | undefined;
    const stop = afterPictures(endless, () => {
      setLayout(layOutSheet(endless.firstElementChild as HTMLElement, paper, setup));
      stopCopies = afterPictures(paper, () => setAwaitsPictures(false));
    });
    return () => {
      stop();
      stopCopies?.();
    };
  }, [ready, hasValues, setup, headChanges, ruled, remark]);

  useEffect(() => {
    if (!retitlePages(pages.current as HTMLElement, title)) setHeadChanges((count) => count + 1);
  }, [pages, title]);

  return (
    <div className="sheets-preview" data-pages={awaitsPictures ? undefined : layout?.pages}>
      <div className="sheets-bar screen-only">
        <PrintButton primary disabled={awaitsPictures}>
          {t("preview.print")}
        </PrintButton>
        <button type="button" className="button" onClick={() => setEnlarged(!enlarged)}>
          <Icon name={enlarged ? "minus" : "enlarge"} />
          {t(enlarged ? "preview.shrink" : "preview.enlarge")}
        </button>
        <div role="status">{layout && <LayoutOutcome layout={layout} setup={setup} entries={entries} />}</div>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms */}
      <div
        ref={pages}
        className="sheet sheet-pages"
        data-enlarged={enlarged}
        role="group"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t("preview.label")}
      />
      {/* It stands last, since a drawing finds its arrowheads by id, and the hidden original's would not be drawn. */}
      <div ref={source} className="sheet sheet-source" hidden={layout !== undefined}>
        <Source title={title} entries={ruled ?? entries} remark={remark} url={ready ? linkTo(game) : undefined} />
      </div>
    </div>
  );
}
