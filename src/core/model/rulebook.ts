import { append } from "#core/text/group.ts";
import type { Chapter, Conflict, GameDocument, Level, Term } from "./game.ts";
import type { Pack } from "./pack.ts";
import type { ErratumKind, Rule } from "./rule.ts";

function byId<Item extends { id: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

function grouped(rules: Rule[], keysOf: (rule: Rule) => string[]): Map<string, Rule[]> {
  const groups = new Map<string, Rule[]>();
  for (const rule of rules) for (const key of keysOf(rule)) append(groups, key, rule);
  return groups;
}

/** Whether something belongs to the chosen level. What has no level belongs to all, and no choice admits all. */
export function isAtLevel(item: { level?: string }, level: string | undefined): boolean {
  return !level || !item.level || item.level === level;
}

/**
 * The kind of erratum that most of a game's rules are. As a label it would tell no rule from another, so only their
 * source lines name it. That a rule is removed is always worth a label.
 */
export function usualErratum(rules: Rule[]): ErratumKind | undefined {
  const kinds = grouped(rules, ({ erratum }) => (erratum && erratum !== "removed" ? [erratum] : []));
  return [...kinds.values()].find(({ length }) => length > rules.length / 2)?.[0]?.erratum;
}

/** A pack with the look-ups that pages need. */
export class Rulebook {
  static readonly #opened = new WeakMap<Pack, Rulebook>();

  static of(pack: Pack): Rulebook {
    const book = Rulebook.#opened.get(pack) ?? new Rulebook(pack);
    Rulebook.#opened.set(pack, book);
    return book;
  }

  readonly rules: ReadonlyMap<string, Rule>;
  readonly terms: ReadonlyMap<string, Term>;
  readonly conflicts: ReadonlyMap<string, Conflict>;
  readonly chapters: ReadonlyMap<string, Chapter>;
  readonly documents: ReadonlyMap<string, GameDocument>;
  readonly levels: ReadonlyMap<string, Level>;
  readonly usualErratum: ErratumKind | undefined;
  readonly #inOrder: Rule[];
  #byChapter?: Map<string, Rule[]>;
  #bySection?: Map<string, Rule[]>;

  private constructor(pack: Pack) {
    this.rules = byId(pack.rules);
    this.terms = byId(pack.glossary);
    this.conflicts = byId(pack.conflicts);
    this.chapters = byId(pack.game.chapters);
    this.documents = byId(pack.game.documents);
    this.levels = byId(pack.game.levels);
    this.usualErratum = usualErratum(pack.rules);
    this.#inOrder = pack.rules;
  }

  /** Unknown ids are left out: stored pins and shared links may outlive a rule. */
  named(ids: readonly string[] = []): Rule[] {
    return ids.flatMap((id) => this.rules.get(id) ?? []);
  }

  inChapter(chapter: string): Rule[] {
    this.#byChapter ??= grouped(this.#inOrder, (rule) => [rule.chapter]);
    return this.#byChapter.get(chapter) ?? [];
  }

  /** The other entries of the rule's sections, in its own document and at its own level. */
  sameSection(rule: Rule): Rule[] {
    this.#bySection ??= grouped(this.#inOrder, ({ sections }) => sections);
    const entries = new Set(rule.sections.flatMap((section) => this.#bySection?.get(section) ?? []));
    return [...entries].filter(
      (entry) => entry !== rule && entry.document === rule.document && isAtLevel(entry, rule.level),
    );
  }

  /** The rule as a reader at this level needs it: its twin there or, if it has none, the rule itself. */
  atLevel(rule: Rule, level: string | undefined): Rule {
    return [rule, ...this.named(rule.twins)].find((candidate) => isAtLevel(candidate, level)) ?? rule;
  }

  /** The rule before or after this one in reading order, never at another level. */
  neighbour(rule: Rule, step: -1 | 1): Rule | undefined {
    for (let place = this.#inOrder.indexOf(rule) + step; ; place += step) {
      const candidate = this.#inOrder[place];
      if (!candidate || isAtLevel(candidate, rule.level)) return candidate;
    }
  }
}
