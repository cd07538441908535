import type { ReactNode } from "react";
import type { InputValues, ToolExample } from "#core/model/tool.ts";
import { useTranslation } from "#i18n/use-translation.ts";

interface ExamplesProps {
  examples: ToolExample[] | undefined;
  isShown: boolean;
  /** Gets an example's values, or none when it is closed. */
  onShow(values: InputValues | undefined): void;
}

/** An example, with whatever the player changes in it, is never stored, so it cannot cost them a game's score. */
export function Examples({ examples, isShown, onShow }: ExamplesProps): ReactNode {
  const { t } = useTranslation("tools");
  return (
    <>
      {examples && (
        <div className="chips screen-only">
          {examples.map(({ label, values }) => (
            <button key={label} type="button" className="chip" onClick={() => onShow(values)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {isShown && (
        <div className="tool-intro screen-only">
          <p role="status">{t("exampleShown")}</p>
          <button type="button" className="chip" onClick={() => onShow(undefined)}>
            {t("closeExample")}
          </button>
        </div>
      )}
    </>
  );
}
