export const paragraph = (...children) => ({ type: "paragraph", children });
export const bold = (...children) => ({ type: "strong", children });
export const list = (items, start) => ({ type: "list", start, items: items.map((item) => [paragraph(item)]) });

export function table(...lines) {
  const [head, ...rows] = lines.map((line) => line.split("|").map((cell) => [cell]));
  return { type: "table", head, rows };
}

export function rule(id, section, title, text) {
  return { id, title, sections: [section], body: [paragraph(text)] };
}
