import { type Document, isMap, isNode, isPair, isScalar, isSeq, type Pair, type YAMLMap, type YAMLSeq } from "yaml";

export type YamlPath = readonly PropertyKey[];

/** The deepest part of a YAML document that lies on a path. */
export interface YamlPlace {
  node: unknown;
  /** Holds the node as `item`: a field of a map or an entry of a list. The root has none. */
  parent?: YAMLMap | YAMLSeq;
  item?: unknown;
  /** Whether the path goes no further than the document does. */
  exists: boolean;
  offset: number;
}

export function fieldName({ key }: Pair): string {
  return String(isScalar(key) ? (key.value ?? "") : key);
}

export function offsetOf(item: unknown): number | undefined {
  const node = isPair(item) ? item.key : item;
  return isNode(node) ? node.range?.[0] : undefined;
}

export function locate(yaml: Document, path: YamlPath): YamlPlace {
  let place: YamlPlace = { node: yaml.contents, exists: true, offset: offsetOf(yaml.contents) ?? 0 };
  for (const step of path) {
    const parent = place.node;
    if (!isMap(parent) && !isSeq(parent)) return { ...place, exists: false };
    const item = isMap(parent) ? parent.items.find((pair) => fieldName(pair) === step) : parent.items[Number(step)];
    if (item === undefined) return { ...place, exists: false };
    place = {
      node: isPair(item) ? item.value : item,
      parent,
      item,
      exists: true,
      offset: offsetOf(item) ?? place.offset,
    };
  }
  return place;
}

export function isBlank(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null);
}
