import type { Nodes } from "mdast";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { type SourceLine, tidy } from "#core/importer/line.ts";
import { BOLD, concat, ITALIC, join, REMOVED, replace, type Styled, split, styled } from "#core/importer/styled.ts";

const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).use(remarkFrontmatter);
const STYLES = new Map([
  ["strong", BOLD],
  ["emphasis", ITALIC],
  ["delete", REMOVED],
]);

function inline(node: Nodes, style = 0): Styled {
  if (node.type === "break") return styled("\n");
  if (node.type === "image") return styled(`${node.alt ?? ""} (${node.url})`, style);
  if (node.type === "footnoteReference") return styled(`[${node.label}]`, style);
  if (node.type === "imageReference") return styled(node.alt ?? "", style);
  if (node.type === "definition") return styled(`${node.label}: ${node.url} ${node.title ?? ""}`);
  if ("value" in node) return styled(node.value.replaceAll("\t", " "), style);
  if (!("children" in node)) return styled("");
  const label = concat(node.children.map((child) => inline(child, style | (STYLES.get(node.type) ?? 0))));
  const leadsOut = node.type === "link" && !node.url.startsWith("#") && !node.url.endsWith(label.text);
  return leadsOut ? concat([label, styled(` (${node.url})`, style)]) : label;
}

const oneLine = (node: Nodes): Styled => tidy(replace(inline(node), /\n/g, () => " "));

/** By its headings, or by its name and other marks. Text nested too deep to parse in good time is read as plain. */
export function isMarkdown(source: string, extension: string): boolean {
  const isMarked =
    /^#{1,4} \S/m.test(source) || (/^(?:md|markdown)$/.test(extension) && /\*\*|~~|\]\(|^\||^---$/m.test(source));
  return isMarked && !/^(?:[> ]|[-*+] |\d\. ){60}/m.test(source);
}

export function markdownLines(source: string): SourceLine[] {
  const lines: SourceLine[] = [];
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
      node.children.forEach((item, index) => {
        const [first, ...rest] = item.children;
        const marker = styled(node.ordered ? `${(node.start ?? 1) + index}. ` : "• ");
        if (first?.type === "paragraph") add(item, concat([marker, oneLine(first)]), { role: "item", depth });
        else if (first) visit(first, depth);
        for (const child of rest) visit(child, depth + 1);
      });
    } else if (node.type === "root" || node.type === "blockquote" || node.type === "footnoteDefinition") {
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
      split(inline(node), "\n").forEach((part, index, { length }) => {
        const place = { number: (node.position?.start.line ?? 1) + index, gap: index === 0 ? 1 : 0 };
        add(node, tidy(part), { ...place, full: node.type === "paragraph" && index < length - 1 });
      });
    }
  };
  visit(parser.parse(source), 0);
  return lines;
}
