import type { ReactNode } from "react";
import type { Game } from "#core/model/game.ts";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";

/** The title and version of one of the game's documents; of its first, when none is named. */
export function documentLabel({ documents }: Game, id?: string): string {
  const { title, version } = documents.find((document) => document.id === id) ?? documents[0];
  return [title, version].filter(Boolean).join(" ");
}

export function datedLabel(game: Game, id: string): string {
  const date = game.documents.find((document) => document.id === id)?.date;
  return [documentLabel(game, id), date].filter(Boolean).join(", ");
}

/** The numbers printed on a rule's pages, with each run of pages given by its ends: "10–12, 15". */
function pageLabel({ pages = [], printedPages }: Pick<Rule, "pages" | "printedPages">): string {
  return pages
    .map((page, place) => {
      const printed = printedPages?.[place] ?? page;
      const follows = pages[place - 1] === page - 1;
      if (follows) return pages[place + 1] === page + 1 ? "" : `–${printed}`;
      return place > 0 ? `, ${printed}` : printed;
    })
    .join("");
}

/** Where the text comes from and whose words it is in. Without a rule, it speaks of the whole game. */
export function SourceCredit({ rule }: { rule?: Rule }): ReactNode {
  const { t } = useTranslation();
  const { pack, book } = useGame();
  const { game } = pack;
  const { sections = [], pages = [], erratum } = rule ?? {};
  const documents = game.documents.filter(({ id }) => !rule || id === rule.document);
  const source = [
    ...new Set([game.title, ...documents.map(({ id }) => documentLabel(game, id))]),
    sections.length > 0 && t("source.sections", { count: sections.length, sections: sections.join(", ") }),
    rule && pages.length > 0 && t(pages.length > 1 ? "source.pages" : "source.page", { pages: pageLabel(rule) }),
  ];
  const wordings = [...new Set(documents.map(({ wording }) => wording))];
  return (
    <p className="source-line">
      {t("source.from", { source: source.filter(Boolean).join(", ") })}{" "}
      {wordings.length === 1 && t(`source.${wordings[0] ?? game.wording}`)}
      {erratum && erratum === book.usualErratum && ` ${t("source.erratum", { kind: t(`erratum.${erratum}`) })}`}
    </p>
  );
}
