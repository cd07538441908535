/** `7.7`, `12.11a`, `IV.2`, `A3.1`. A date's four-digit year does not fit. */
export const DOTTED = String.raw`(?:\d{1,3}|[IVX]{1,5}|[A-Z]\d{0,2})(?:\.\d{1,3}){1,4}[a-z]?(?![\p{L}\d]|[.,]\d)`;
const NUMBER = String.raw`(?:\[${DOTTED}\]|\(${DOTTED}\)|(?:§ ?)?${DOTTED}|\[\d{1,3}\]|§ ?\d{1,3}[a-z]?(?![\p{L}\d]))`;
const RANGE = "do|to|[-–—]";
const CONNECTOR = `oraz|i|and|[,;&/+]|${RANGE}`;
const LIST = String.raw`${NUMBER}(?:\.? ?(?:(?:${CONNECTOR}) ?)?${NUMBER}){0,11}`;
const LEADING = new RegExp(String.raw`^(?:(?:[Aa]d|[Pp]kt)\.? )?(${LIST})[.:)]?(?:$| [-–—] | )`, "u");
const TRAILING = new RegExp(String.raw`(?<=[.!?] )[([]?(${LIST})[)\]]?$`, "u");
const FRAGMENT = new RegExp(`^(?:(?:${CONNECTOR}) ?)?(?:${LIST}[.:]? ?(?:${CONNECTOR})?)?$`, "u");
const PARTS = new RegExp(String.raw`(?<=(${RANGE})? ?\[?)(?:${DOTTED}|\d+[a-z]?)`, "gu");
const LONGEST_RANGE = 20;

/** Words after which a number points to a section. */
export const REFERENCE_WORD =
  /(?:^|[^\p{L}])(?:zob\.?|zobacz|patrz|por\.|pkt\.?|punk\p{L}+|(?:pod)?rozdz\p{L}*\.?|sekcj\p{L}+|przepis\p{L}*|zasad\p{L}+|paragraf\p{L}*|zgodnie z|według|see|see also|cf\.|sections?|rules?|chapters?|cases?|per|§):? ?[([]?$/iu;
/** Words after which a number is an edition's, a picture's or an amount. */
export const OTHER_NUMBER_WORD =
  /(?:^|[^\p{L}])(?:wersj\p{L}+|errat[aąy]|erracie|edycj\p{L}+|wydani\p{L}+|numer|il\.|ilustracj\p{L}+|rys\.|rysun\p{L}+|tabel\p{L}+|version|ver\.|v\.?|edition|faq|fig\.|figure|diagram|table|by|[x×]) ?\(?$/iu;
export const UNIT =
  /^ ?(?:["”″%$×]|(?:cal[aei]?|cali|cm|mm|km|m|kg|pkt|punkt\p{L}*|raz[ay]|godz\p{L}*|inch|inches|hexes|points?|times|hours?|x|MP|PR)(?![\p{L}]))/u;

function between(first: string, last: string): string[] {
  const stem = first.slice(0, first.lastIndexOf(".") + 1);
  const count = Number(last.slice(stem.length)) - Number(first.slice(stem.length)) - 1;
  if (!last.startsWith(stem) || !Number.isInteger(count) || count < 1 || count > LONGEST_RANGE) return [];
  return Array.from({ length: count }, (_, step) => `${stem}${Number(first.slice(stem.length)) + step + 1}`);
}

function sectionsIn(list: string): string[] {
  const sections: string[] = [];
  for (const [section, range] of list.matchAll(PARTS)) {
    sections.push(...(range ? between(sections.at(-1) ?? "", section) : []), section);
  }
  return [...new Set(sections)];
}

/** The section numbers that open a text, such as `4.5 oraz 9.2`, and how much of it they take. */
export function leadingSections(text: string): { sections: string[]; length: number } | undefined {
  const found = LEADING.exec(text.slice(0, 200));
  return found ? { sections: sectionsIn(found[1] ?? ""), length: found[0].length } : undefined;
}

/** Section numbers that follow a text's last sentence. */
export function trailingSections(text: string): { list: string; length: number } | undefined {
  const found = TRAILING.exec(text.slice(-80));
  return found ? { list: found[1] ?? "", length: found[0].length } : undefined;
}

export function isSectionsOnly(text: string): boolean {
  return leadingSections(text)?.length === text.length;
}

/** Numbers, the words that join them, or both: one line of a narrow table cell. */
export function isSectionsFragment(text: string): boolean {
  return text.length < 60 && FRAGMENT.test(text);
}

export function topLevel(section: string): string {
  return section.split(".")[0] ?? section;
}

/** 1 for `7` and `7.0`, 2 for `7.1`. */
export function sectionDepth(section: string): number {
  return section.replace(/\.0$/, "").split(".").length;
}
