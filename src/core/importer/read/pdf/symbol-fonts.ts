import type { Font, FontGlyph, PdfjsCore } from "./pdfjs.ts";

/** Runs of Wingdings' signs that Unicode has in its basic plane, by the code of the first. The rest become icons. */
const WINGDINGS_RUNS: [number, string][] = [
  [0x22, "✂✁"],
  [0x45, "☜☞☝☟"],
  [0x4a, "☺"],
  [0x4c, "☹"],
  [0x4e, "☠⚐"],
  [0x52, "☼"],
  [0x54, "❄"],
  [0x56, "✞"],
  [0x58, "✠✡☪☯"],
  [0x6c, "●❍■□◻❑❒⬧⧫◆❖⬥⌧"],
  [0x7b, "❀✿❝❞"],
  [0x80, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"],
  [0x9e, "·•▪○○○◉◎❍▪◻"],
  [0xaa, "✦★✶✴✹✵"],
  [0xd8, "➢"],
  [0xdf, "←→↑↓↖↗↙↘←➔↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳"],
  [0xfb, "✗✓☒☑"],
];
const WINGDINGS = new Map(
  WINGDINGS_RUNS.flatMap(([first, signs]) => Array.from(signs, (sign, index) => [first + index, sign] as const)),
);

/** The code in the font's own encoding. A subset may number its glyphs anew, and give the old code as their letter. */
function ownCode(font: Font, { unicode, originalCharCode }: FontGlyph): number | undefined {
  const code = unicode.charCodeAt(0);
  if (code >> 8 === 0xf0 || (code >= 0x20 && code <= 0xff)) return code & 0xff;
  return font.composite ? undefined : originalCharCode;
}

/** How to read the three well-known fonts that put signs where letters would be. It gives nothing for other fonts. */
export function signReader(
  font: Font,
  name: string,
  core: PdfjsCore,
): ((glyph: FontGlyph) => string | undefined) | undefined {
  const byName = (encoding: string, names: Record<string, number>) => (glyph: FontGlyph) => {
    const ownName = font.differences?.[glyph.originalCharCode] ?? "";
    const code = names[ownName] ?? names[core.getEncoding(encoding)[ownCode(font, glyph) ?? -1] ?? ""];
    return code ? String.fromCodePoint(code) : undefined;
  };
  if (/^wingdings(?:-?regular|,.*)?$/i.test(name)) return (glyph) => WINGDINGS.get(ownCode(font, glyph) ?? -1);
  if (/zapf.?dingbats|^dingbats$|monotype.?sorts/i.test(name))
    return byName("ZapfDingbatsEncoding", core.getDingbatsGlyphsUnicode());
  if (!/^symbol(?:mt|std|ps)?(?:[-,].*)?$/i.test(name)) return undefined;
  const symbol = byName("SymbolSetEncoding", core.getGlyphsUnicode());
  // Symbol has real signs among the first 256 characters, such as ± and ×, so a letter that it names is believed.
  return (glyph) => (/^[\p{Co}\p{Cc}]/u.test(glyph.unicode) ? symbol(glyph) : glyph.unicode);
}
