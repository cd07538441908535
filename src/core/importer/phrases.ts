import type { DraftDoubt, SkippedPage } from "#core/model/draft.ts";
import type { Language } from "#core/model/language.ts";

/** The few words that an import adds to a game, in the game's language. */
interface Phrases {
  chapter: string;
  opening: string;
  other: string;
  untitled: string;
  picture: string;
  removed: string;
  headingOnly: string;
  missingPicture: string;
  picturesFull: string;
  doubts: Record<DraftDoubt["kind"], string>;
  skipped: (pages: SkippedPage[]) => string;
}

const numbers = (pages: SkippedPage[]): string => pages.map(({ page }) => page).join(", ");

export const PHRASES: Record<Language, Phrases> = {
  pl: {
    chapter: "Rozdział",
    opening: "Początek dokumentu",
    other: "Pozostałe",
    untitled: "Bez tytułu",
    picture: "Ilustracja",
    removed: "Usunięty fragment",
    headingOnly: "W dokumencie pod tym nagłówkiem nie ma tekstu.",
    missingPicture: "Dokument wskazuje tu obraz, którego nie udało się wczytać.",
    picturesFull: "Ten obraz nie zmieścił się w limicie obrazów gry. Zobacz go w dokumencie.",
    doubts: {
      section: "Numer mógł zostać źle odczytany, sprawdź go w dokumencie:",
      figure: "Te liczby mogły zostać źle odczytane, sprawdź je w dokumencie:",
      layout: "Nie udało się odtworzyć układu tabeli lub kolumn. Sprawdź ten fragment w dokumencie.",
      struck: "W dokumencie te słowa są przekreślone, więc nie ma ich w tekście powyżej:",
      colour: "Czerwony tekst uznano za usunięty, choć dokument nie objaśnia kolorów. Sprawdź go w dokumencie.",
    },
    skipped: (pages) => `Strony, z których nie odczytano tekstu: ${numbers(pages)}.`,
  },
  en: {
    chapter: "Chapter",
    opening: "Start of the document",
    other: "Other",
    untitled: "Untitled",
    picture: "Illustration",
    removed: "Removed passage",
    headingOnly: "The document has no text under this heading.",
    missingPicture: "The document names a picture here, which could not be read.",
    picturesFull: "This picture is past the limit for a game's pictures. See it in the document.",
    doubts: {
      section: "The number may be misread; check it in the document:",
      figure: "These figures may be misread; check them in the document:",
      layout: "The layout of a table or of columns could not be recovered. Check this passage in the document.",
      struck: "The document strikes these words through, so they are not in the text above:",
      colour: "Red text was taken as removed, though the document does not explain its colours. Check it there.",
    },
    skipped: (pages) => `Pages from which no text was read: ${numbers(pages)}.`,
  },
};
