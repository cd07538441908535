import { boxAround, distance } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";

export interface Cluster<Part> extends Box {
  parts: Part[];
}

/** Joins boxes that lie within `reach` of each other, wherever the box around them is allowed. */
export function clustersOf<Part extends Box>(
  parts: Part[],
  reach: number,
  allows: (joined: Box, one: Box, other: Box) => boolean = () => true,
): Cluster<Part>[] {
  const clusters: Cluster<Part>[] = [];
  for (const part of parts) {
    let cluster: Cluster<Part> = { ...boxAround([part]), parts: [part] };
    for (let at = clusters.length - 1; at >= 0; at--) {
      const other = clusters[at] as Cluster<Part>;
      if (distance(cluster, other) > reach) continue;
      const joined = boxAround([cluster, other]);
      if (!allows(joined, cluster, other)) continue;
      for (const own of cluster.parts) other.parts.push(own);
      cluster = { ...joined, parts: other.parts };
      clusters.splice(at, 1);
      // The cluster has grown, so those that were out of its reach are tried again.
      at = clusters.length;
    }
    clusters.push(cluster);
  }
  return clusters;
}
