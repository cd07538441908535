import { fold } from "#core/text/fold.ts";

const anyOf = (words: string): RegExp =>
  new RegExp(
    String.raw`\b(?:${words
      .trim()
      .split(/\s*,\s*/)
      .join("|")})\b`,
  );

const COUNT = `dwa, dwie, dwoch, trzy, trzech, cztery, czterech, piec, szesc, raz, polow\\w+, podwojn\\w+,
  one, two, three, four, five, six, seven, eight, nine, ten, once, twice, half, double\\w*, quarter`;
/** A number that is no reference to a section or a page. */
const QUANTITY = String.raw`(?<![\d.]|(?:page|rule|see|patrz|str\.|pkt|punktu) )\d+(?!\d|\.\d)`;

const REACH = "(?:zasieg|range|dystans|ruch|move)";

/** The kinds of question: how each is asked, and what a sentence that answers it has. Both take folded text. */
const KINDS: { asked: RegExp; answered: RegExp }[] = [
  {
    asked: anyOf(`ile, ilu, iloma, how (?:many|much|often|big|long), jak (?:duz\\w+|dlugo|czesto), koszt\\w*, cen[aey],
      costs?, price, limit, ma(?:x|ks)\\w*, minim\\w+, bonus, premia, kara, penalty, modyfikator, modifier, rozmiar,
      size, number, liczba`),
    answered: new RegExp(`${QUANTITY}|${anyOf(COUNT).source}`),
  },
  {
    asked: anyOf(
      "jak (?:daleko|blisko), how (?:far|close|near), zasieg\\w*, odleglos\\w+, dystans\\w*, range, distance",
    ),
    answered: new RegExp(
      String.raw`\d ?(?:["”″]|cal|cm|inch|hex|heks|pol|space|square)|${REACH}\D{0,20}\d|(?:double|twice|half|polow|podwoj).{0,25}${REACH}`,
    ),
  },
  {
    asked: anyOf("kto, kogo, komu, czyj\\w*, who, whose"),
    answered: anyOf(
      "gracz\\w*, przeciwnik\\w*, zwyciezca, strona, zaczyna\\w*, pierwsz\\w+, players?, opponent, first",
    ),
  },
  {
    asked: anyOf("kiedy, when"),
    answered: anyOf(
      "gdy, kiedy, jesli, jezeli, faz\\w+, po, przed, koniec, poczatku, when\\w*, if, phase, after, before, start, end",
    ),
  },
  {
    asked: anyOf("czy, moge, mozna, wolno, can, cant, may"),
    answered: anyOf(
      "nie, moz\\w+, moga, wolno, tylko, musi\\w*, nigdy, zawsze, may, can, cannot, not, never, only, must, impossible",
    ),
  },
];

function kindsIn(text: string, side: "asked" | "answered"): number {
  const folded = fold(text);
  return KINDS.reduce((kinds, kind, place) => (kind[side].test(folded) ? kinds | (1 << place) : kinds), 0);
}

/** What a query asks for, one bit to a kind: how many, how far, who, when, whether. */
export function askedIn(query: string): number {
  return kindsIn(query, "asked");
}

/** The kinds of question that a text could answer, in the same bits. */
export function answeredIn(text: string): number {
  return kindsIn(text, "answered");
}
