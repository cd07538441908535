import type { Definition, List, Nodes } from "mdast";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { type SourceLine, tidy } from "#core/importer/line.ts";
import { PICTURE_MARK, pictureMark, withoutPictures } from "#core/importer/picture-marks.ts";
import { RAISED_DIGITS, withDigits } from "#core/importer/raised-digits.ts";
import { BOLD, concat, ITALIC, join, REMOVED, replace, type Styled, split, styled } from "#core/importer/styled.ts";
import type { MarkdownPicture } from "./markdown-pictures.ts";

const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).use(remarkFrontmatter);
const STYLES = new Map([
  ["strong", BOLD],
  ["emphasis", ITALIC],
  ["delete", REMOVED],
]);

const PICTURE_ADDRESS = /^data:|\.(?:png|jpe?g|webp|gif|svg)$/i;

/** What a document's inline nodes refer to. */
interface Definitions {
  pictures: MarkdownPicture[];
  targets: Map<string, Definition>;
  /** Notes are numbered in the order of their first use, as Markdown shows them. */
  notes: Map<string, number>;
}

function noteMark(identifier: string, { notes }: Definitions): string {
  if (!notes.has(identifier)) notes.set(identifier, notes.size + 1);
  return withDigits(String(notes.get(identifier)), RAISED_DIGITS);
}

function inline(node: Nodes, definitions: Definitions, style = 0): Styled {
  if (node.type === "break" || (node.type === "html" && /^<br ?\/?>$/i.test(node.value))) return styled("\n");
  if (node.type === "image" || node.type === "imageReference") {
    const target = node.type === "image" ? node : definitions.targets.get(node.identifier);
    const address = target?.url ?? "";
    const labels = node.alt || (address.startsWith("data:") ? "" : (address.split("/").at(-1) ?? ""));
    const count = definitions.pictures.push({ kind: "diagram", labels, caption: target?.title || undefined, address });
    return styled(pictureMark(count - 1), style);
  }
  if (node.type === "footnoteReference") return styled(noteMark(node.identifier, definitions), style);
  if (node.type === "definition")
    return styled(PICTURE_ADDRESS.test(node.url) ? "" : `${node.label}: ${node.url} ${node.title ?? ""}`);
  if ("value" in node) return styled(node.value.replaceAll("\t", " ").replace(PICTURE_MARK, ""), style);
  if (!("children" in node)) return styled("");
  const label = concat(node.children.map((child) => inline(child, definitions, style | (STYLES.get(node.type) ?? 0))));
  const leadsOut = node.type === "link" && !node.url.startsWith("#") && !node.url.endsWith(label.text);
  return leadsOut ? concat([label, styled(` (${node.url})`, style)]) : label;
}

/** Writing 1 before every item leaves the counting to Markdown. Any other numbers, such as a die's results, are meant. */
function itemNumbers(list: List, source: string): number[] {
  const typed = list.children.map(({ position }) =>
    Number.parseInt(source.slice(position?.start.offset, position?.end.offset), 10),
  );
  return typed.every((number) => number === 1) ? typed.map((_, index) => index + 1) : typed;
}

/** By its headings, or by its name and other marks. Text nested too deep to parse in good time is read as plain. */
export function isMarkdown(source: string, extension: string): boolean {
  const isMarked =
    /^#{1,4} \S/m.test(source) || (/^(?:md|markdown)$/.test(extension) && /\*\*|~~|\]\(|^\||^---$/m.test(source));
  return isMarked && !/^(?:[> ]|[-*+] |\d\. ){60}/m.test(source);
}

export function markdownLines(source: string): { lines: SourceLine[]; pictures: MarkdownPicture[] } {
  const lines: SourceLine[] = [];
  const root = parser.parse(source);
  const targets = new Map(
    root.children.flatMap((node) => (node.type === "definition" ? [[node.identifier, node]] : [])),
  );
  const definitions: Definitions = { pictures: [], targets, notes: new Map() };
  const oneLine = (node: Nodes): Styled => tidy(replace(inline(node, definitions), /\n/g, () => " "));
  const add = (node: Nodes, value: Styled, more: Partial<SourceLine>): void => {
    if (value.text.trim() === "") return;
    lines.push({ ...value, number: node.position?.start.line ?? 1, page: 1, gap: 1, full: false, ...more });
  };
  const visit = (node: Nodes, depth: number): void => {
    if (node.type === "heading") add(node, oneLine(node), { role: "heading", depth: node.depth });
    else if (node.type === "table") {
      node.children.forEach((row, index) => {
        add(row, join(row.children.map(oneLine), "\t"), { role: "row", gap: index === 0 ? 1 : 0 });
      });
    } else if (node.type === "list") {
      const numbers = node.ordered ? itemNumbers(node, source) : undefined;
      node.children.forEach((item, index) => {
        const [first, ...rest] = item.children;
        const marker = styled(numbers ? `${numbers[index]}. ` : "• ");
        if (first?.type === "paragraph") add(item, concat([marker, oneLine(first)]), { role: "item", depth });
        else if (first) visit(first, depth);
        for (const child of rest) visit(child, depth + 1);
      });
    } else if (node.type === "footnoteDefinition") {
      const mark = styled(noteMark(node.identifier, definitions));
      add(node, join([mark, ...node.children.map(oneLine)], " "), { isFootnote: true });
    } else if (node.type === "root" || node.type === "blockquote") {
      for (const child of node.children) visit(child, depth);
    } else if (node.type === "yaml") {
      for (const entry of node.value.split("\n")) {
        const title = /^title: *["']?(.*[^"'])/.exec(entry)?.[1];
        add(
          node,
          tidy(styled((title ?? entry).replaceAll("\t", " "))),
          title ? { role: "heading", depth: 0 } : { role: "paragraph" },
        );
      }
    } else {
      // A paragraph's lines stay apart, since rules and questions are often typed one under another.
      split(inline(node, definitions), "\n").forEach((part, index, { length }) => {
        const place = { number: (node.position?.start.line ?? 1) + index, gap: index === 0 ? 1 : 0 };
        const role = part.text.trim() && withoutPictures(part.text) === "" ? "picture" : undefined;
        add(node, tidy(part), { ...place, role, full: node.type === "paragraph" && index < length - 1 });
      });
    }
  };
  visit(root, 0);
  return { lines, pictures: definitions.pictures };
}
