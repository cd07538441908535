import { fillGaps } from "#core/model/fill-gaps.ts";
import type { PackText } from "#core/model/pack.ts";
import type { ErratumKind, Rule } from "#core/model/rule.ts";
import { usualErratum } from "#core/model/rulebook.ts";
import { type DeviceValues, gameValues } from "#core/records/game-values.ts";
import { FullText } from "./full-text.ts";
import { SearchLexicon } from "./lexicon.ts";
import { type Outline, TextReader } from "./outline.ts";
import { INDEX_FORMAT, type SearchIndex, type TermId } from "./search-index.ts";
import { Sections } from "./section-query.ts";
import { Synonyms } from "./synonyms.ts";
import { Titles } from "./titles.ts";

/** A pack's text and stored index, opened for searching. */
export class GameIndex {
  text: PackText;
  readonly usualErratum: ErratumKind | undefined;
  readonly lexicon: SearchLexicon;
  readonly synonyms: Synonyms;
  readonly fullText: FullText;
  readonly reader: TextReader;
  readonly sections: Sections;
  readonly titles: Titles;
  readonly lettered: SearchIndex["lettered"];
  readonly #unfilled: PackText;
  readonly #names: SearchIndex["names"];
  readonly #groups: SearchIndex["synonyms"];
  readonly #outlines = new Map<number, Outline>();

  constructor(text: PackText, index: SearchIndex) {
    if (index.format !== INDEX_FORMAT) throw new Error(`Search index format ${index.format} is not known`);
    this.text = text;
    this.#unfilled = text;
    this.usualErratum = usualErratum(text.rules);
    this.lexicon = new SearchLexicon(index.lexicon);
    this.synonyms = new Synonyms(index.synonyms, this.lexicon.size);
    this.fullText = new FullText(index);
    this.reader = new TextReader(this.lexicon, this.synonyms);
    this.sections = new Sections(text.rules);
    this.titles = new Titles(text);
    this.lettered = index.lettered;
    this.#names = index.names;
    this.#groups = index.synonyms;
  }

  /** From now on, snippets quote the rules of the game with the key `game` with the device's values in them. */
  fill(game: string, device: DeviceValues): void {
    const text = fillGaps(this.#unfilled, gameValues(game, this.#unfilled, device));
    if (text !== this.text) this.#outlines.clear();
    this.text = text;
  }

  rule(place: number): Rule {
    const rule = this.text.rules[place];
    if (!rule) throw new Error("The search index belongs to another edition of the game");
    return rule;
  }

  /** Only the few rules that reach the final ranking are read, each once. */
  outline(place: number): Outline {
    const outline = this.#outlines.get(place) ?? this.reader.outline(this.rule(place), this.#names[place]);
    this.#outlines.set(place, outline);
    return outline;
  }

  /** The names and the glossary entry behind a group of synonyms. */
  entryOf(group: TermId): SearchIndex["synonyms"][number] | undefined {
    return this.#groups[group - this.lexicon.size];
  }
}
