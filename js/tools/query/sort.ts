import type { Column } from "../../table/column";
import { fail } from "../input";
import { folded, spanOf } from "./fields";

/** For each point, a key that is smallest for the one that should come first. */
export function sortKeys(column: Column, points: Int32Array, descending: boolean, nearest: unknown): Float64Array {
  const { values } = column;
  const keys = new Float64Array(points.length);
  if (nearest !== undefined) {
    if (column.kind === "text") fail("nearest needs sortBy");
    const { low, wall } = spanOf(column, nearest);
    const from = column.kind === "date" ? Math.round(low * 1000 + 0.5) / 1000 : low;
    for (let i = 0; i < keys.length; i++)
      keys[i] = Math.abs((wall ? column.wall(points[i]) : values[points[i]]) - from);
    return keys;
  }
  const sign = descending ? -1 : 1;
  const ranks = column.kind === "text" ? alphabetical(folded(column)) : undefined;
  for (let i = 0; i < keys.length; i++) keys[i] = sign * (ranks ? ranks[values[points[i]]] : values[points[i]]);
  return keys;
}

function alphabetical(labels: string[]): number[] {
  const rank = new Map([...new Set(labels)].sort().map((label, place) => [label, place]));
  return labels.map((label) => rank.get(label) ?? 0);
}
