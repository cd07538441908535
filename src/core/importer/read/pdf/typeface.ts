import { BOLD, ITALIC } from "#core/importer/styled.ts";
import type { Dict, Font, FontGlyph, LoadedFont, PdfjsCore } from "./pdfjs.ts";
import { signReader } from "./symbol-fonts.ts";

/** What a glyph stands for. A space is `" "`, and a glyph that leaves neither ink nor a gap is `""`. */
export interface Letter {
  text: string;
  symbol: string | undefined;
  /** In type sizes. */
  width: number;
  /** Word spacing applies to it. */
  isWordSpace: boolean;
}

export const UNKNOWN_LETTER = "\uFFFD";
/** Control codes, private characters and halves of characters. */
export const NO_LETTER = /[\p{Cc}\p{Co}\p{Cs}\uFFFD-\uFFFF\u{10FFFE}\u{10FFFF}]/u;

const BOLD_NAME =
  /bold|black(?!letter|adder|moor|chancery)|heavy|demi|ultra(?!.?(?:light|thin|co))|^(?:cm|ec|sf|pl)(?:ss)?bx|-medi(?:ital)?$/i;
const BOLD_ENDING = /[-,](?:Bd|Blk|Hv|Sb|Smbd|B)(?:Cn|It|I)*$/;
const ITALIC_NAME = /ital(?:ic|$)|oblique|kursiv|slanted|^(?:cm|ec|sf|pl)(?:bx)?ti\d/i;
const ITALIC_ENDING = /[-,]\w*(?:It|Obl)$|[-,]B?I$/;
/** It is matched against a name's words, since "Candice" and "Lexicon" are text faces. */
const ICON_WORDS =
  /\b(?:dice|icons?|glyphs|symbols|ornaments?|pictograms?|dpoly)\b|(?:ding ?bats?|dings)\b|font ?awesome/i;
const [ITALIC_FLAG, FORCE_BOLD_FLAG] = [1 << 6, 1 << 18];
/** In type sizes. No text face has figures or small letters this wide, apart from m and w. */
const NARROWEST_ICON = 0.9;
const STANDARD_ORDER_SHIFT = 29;
const NARROW_LETTER = /^[\da-ln-vx-z]$/;

/** FNV-1a. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Ligatures are taken apart, and Adobe's private small capitals and old-style figures are the plain ones. */
export function plainLetters(text: string): string {
  return text
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\uF721-\uF7FF]/g, (small) => String.fromCharCode(small.charCodeAt(0) - 0xf700))
    .replaceAll("\uF6DC", "1")
    .replace(/[\u200B-\u200F\u2060\uFEFF]/g, "");
}

/** A font of the document, which knows what each of its glyphs stands for. */
export class Typeface {
  /** Without the prefix of a subset, so that it is the same on every page. */
  readonly name: string;
  readonly style: number;
  readonly isVertical: boolean;
  /** How large its letters are at size 1. Only a Type 3 font can choose this freely. */
  readonly scale: number;
  /** It has no map to Unicode at all, so its unknown glyphs are most likely the letters of words. */
  readonly namesNoLetters: boolean;
  private readonly font: Font;
  private readonly core: PdfjsCore;
  private readonly unit: number;
  private readonly isNamedForIcons: boolean;

  private readonly readSign: ReturnType<typeof signReader>;
  private readonly letters = new Map<FontGlyph, Letter>();
  private hasOnlyWideLetters: boolean | undefined;
  private isInStandardOrder: boolean | undefined;
  private hasShiftedAlphabet: boolean | undefined;

  constructor({ font, dict }: LoadedFont, core: PdfjsCore) {
    const own: Dict | undefined = dict?.getArray?.("DescendantFonts")?.[0] ?? dict;
    const descriptor: Dict | undefined = own?.get?.("FontDescriptor");
    const name = (font.name ?? "").replace(/^[A-Z]{6}\+/, "");
    const flags = descriptor?.get?.("Flags");
    const isBold = font.bold || BOLD_NAME.test(name) || BOLD_ENDING.test(name) || flags & FORCE_BOLD_FLAG;
    const isItalic = font.italic || ITALIC_NAME.test(name) || ITALIC_ENDING.test(name) || flags & ITALIC_FLAG;
    this.font = font;
    this.core = core;
    this.name = name === "Type3" ? `${name} ${dict?.objId}` : name;
    this.style =
      (isBold || descriptor?.get?.("FontWeight") >= 600 ? BOLD : 0) |
      (isItalic || Math.abs(descriptor?.get?.("ItalicAngle")) > 5 ? ITALIC : 0);
    this.isNamedForIcons = ICON_WORDS.test(name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\d_]+/g, " "));
    this.isVertical = font.vertical === true;
    this.unit = font.fontMatrix?.[0] ?? 0.001;
    this.scale = font.isType3Font ? this.type3Scale() : 1;
    // Lacking a map, pdf.js takes glyph numbers for letters, which they are only if a table leads from them to glyphs.
    this.namesNoLetters =
      font.toUnicode?.firstChar !== undefined &&
      !dict?.has("ToUnicode") &&
      !(own?.get("CIDToGIDMap") instanceof core.BaseStream);
    this.readSign = signReader(font, name, core);
  }

  read(codes: string): Letter[] {
    // The loss of a font that could not be loaded must show.
    if (this.font.error !== undefined)
      return [{ text: UNKNOWN_LETTER, symbol: undefined, width: codes.length / 2, isWordSpace: false }];
    return this.font.charsToGlyphs(codes).map((glyph) => {
      let letter = this.letters.get(glyph);
      if (!letter) {
        const width = this.isVertical ? Math.abs(glyph.vmetric?.[0] ?? 1000) : glyph.width;
        const [text, symbol] = this.meaning(glyph);
        letter = { text, symbol, width: width * this.unit, isWordSpace: glyph.isSpace };
        this.letters.set(glyph, letter);
      }
      return letter;
    });
  }

  private meaning(glyph: FontGlyph): [text: string, symbol?: string] {
    const text = this.namesNoLetters ? this.byStandardOrder(glyph) : plainLetters(glyph.unicode);
    const isBlank = text.trim() === "";
    if (glyph.isSpace && text === " " && !this.font.differences?.[32] && !this.font.isType3Font) return [" "];
    if (!isBlank && !this.readSign && !NO_LETTER.test(text) && !this.isIcon(glyph, text))
      return [text === "\u00AD" ? "-" : this.inDrawnCase(glyph, text)];

    const outline = this.outline(glyph);
    if (outline === "" || (outline === undefined && isBlank)) return [glyph.width > 0 || text === " " ? " " : ""];
    const isRealSign = /^[\u2190-\u2BFF•]$/.test(text);
    const sign = this.readSign && (isRealSign ? text : this.readSign(glyph));
    const isLetter = !isBlank && !NO_LETTER.test(text);
    const found = this.readSign ? sign : isLetter ? undefined : this.recovered(glyph, text);
    if (found !== undefined && !NO_LETTER.test(found)) return [found];
    return [isLetter ? text : UNKNOWN_LETTER, shortHash(outline ?? `${this.name} ${glyph.originalCharCode}`)];
  }

  /** Most TrueType fonts number their glyphs in the order of ASCII. The letters' widths show whether this one does. */
  private byStandardOrder({ originalCharCode: number }: FontGlyph): string {
    if (this.isInStandardOrder === undefined) {
      const [narrow = [], middling = [], wide = []] = ["fijlt", "abdeghnopu", "mw"].map((letters) =>
        Array.from(letters).flatMap((letter) => this.font.widths[letter.charCodeAt(0) - STANDARD_ORDER_SHIFT] || []),
      );
      this.isInStandardOrder =
        narrow.length >= 2 &&
        middling.length >= 5 &&
        wide.length >= 1 &&
        Math.max(...narrow) < Math.min(...middling) &&
        Math.max(...middling) < Math.min(...wide);
    }
    if (!this.isInStandardOrder) return UNKNOWN_LETTER;
    // Further on the order varies by one, but a narrow glyph in these two places is an apostrophe in either.
    if ([182, 183].includes(number) && (this.font.widths[number] ?? 0) * this.unit < 0.35) return "’";
    const letter = String.fromCharCode(number + STANDARD_ORDER_SHIFT);
    return letter >= " " && letter <= "~" ? letter : UNKNOWN_LETTER;
  }

  /** The letter of a glyph that the font's map fails to name. */
  private recovered(glyph: FontGlyph, text: string): string | undefined {
    if (this.isNamedForIcons) return undefined;
    if (/^[\uF021-\uF07E]$/.test(text) && this.isShiftedAlphabet())
      return String.fromCharCode(text.charCodeAt(0) & 0xff);
    return this.named(glyph);
  }

  /** Where capitals are only a style, a map may give each one the case in which it was first typed. */
  private inDrawnCase(glyph: FontGlyph, text: string): string {
    const named = this.named(glyph);
    return named?.toLowerCase() === text.toLowerCase() ? named : text;
  }

  /** The letters that the font's encoding names. */
  private named(glyph: FontGlyph): string | undefined {
    const { font, core } = this;
    if (font.composite) return undefined;
    const code = glyph.originalCharCode;
    const name = font.differences?.[code] ?? (font.isSymbolicFont ? undefined : font.defaultEncoding?.[code]);
    // A name such as `f_f.alt` lists the letters of a ligature, and then its variant.
    const codes = (name?.split(".")[0] ?? "")
      .split("_")
      .map((part) => core.getUnicodeForGlyph(part, core.getGlyphsUnicode()));
    const letters = codes.every((found) => found > 32) ? plainLetters(String.fromCodePoint(...codes)) : "";
    return letters.trim() || undefined;
  }

  /** Old display fonts keep an ordinary alphabet in the private area, where symbol fonts keep their signs. */
  private isShiftedAlphabet(): boolean {
    if (this.hasShiftedAlphabet === undefined) {
      const widths = this.widthsOf(/^[\uF041-\uF05A\uF061-\uF07A]$/);
      this.hasShiftedAlphabet = widths.length >= 10 && Math.min(...widths) < Math.max(...widths) / 2;
    }
    return this.hasShiftedAlphabet;
  }

  private isIcon(glyph: FontGlyph, text: string): boolean {
    if (/^[\u2190-\u2BFF•]|^[\u{1F000}-\u{1FAFF}]/u.test(text)) return false;
    if (this.isNamedForIcons) return true;
    if (text.length > 1 || text > "~" || glyph.width * this.unit < NARROWEST_ICON * this.scale) return false;
    if (this.hasOnlyWideLetters === undefined) {
      const widths = this.widthsOf(NARROW_LETTER);
      this.hasOnlyWideLetters = widths.length > 0 && widths.every((width) => width >= NARROWEST_ICON * this.scale);
    }
    return this.hasOnlyWideLetters && this.outline(glyph) !== undefined;
  }

  private widthsOf(letters: RegExp): number[] {
    const widths: number[] = [];
    this.font.toUnicode.forEach((code, unicode) => {
      const width = this.font.widths[code];
      if (width && letters.test(String.fromCharCode(unicode))) widths.push(width * this.unit);
    });
    return widths;
  }

  /** The glyph's drawing as text: empty if it leaves no ink, and missing if the document does not hold the font. */
  private outline(glyph: FontGlyph): string | undefined {
    const { font } = this;
    if (font.isType3Font) {
      const drawing = font.charProcOperatorList?.[glyph.operatorListId ?? ""];
      return drawing && drawing.fnArray.length > 1 ? JSON.stringify(drawing.argsArray) : "";
    }
    if (font.missingFile) return undefined;
    if (!glyph.isInFont) return "";
    try {
      const path = Array.from(font.renderer.getPathJs(glyph.fontChar));
      // A blank glyph may still move the pen once.
      return path.length > 8 ? path.join() : "";
    } catch {
      return undefined;
    }
  }

  private type3Scale(): number {
    const widths = Object.values(this.font.widths).filter((width) => width > 0);
    const usual = Math.abs((widths.sort((one, other) => one - other)[widths.length >> 1] ?? 0) * this.unit);
    return usual === 0 || (usual > 0.2 && usual < 1.5) ? 1 : usual * 2;
  }
}
