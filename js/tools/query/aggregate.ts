import type { Column, Numbers } from "../../table/column";
import type { Json } from "../../table/header";
import { fail } from "../input";
import type { Groups } from "./group";

export const AGGREGATES = ["count", "sum", "mean", "median", "min", "max"] as const;
export type Aggregate = (typeof AGGREGATES)[number];

export interface Aggregated {
  /** How many values each group has, without the missing ones. */
  counts: Int32Array;
  /** NaN for a group that has none. */
  results: Float64Array;
  result(group: number): Json;
}

export function aggregate(kind: Aggregate, column: Column, points: Int32Array, { member, codes }: Groups): Aggregated {
  const { values } = column;
  const extreme = kind === "min" || kind === "max";
  if (kind !== "count" && column.kind !== "number" && !(extreme && column.kind === "date")) {
    fail("aggregate does not fit the field");
  }
  const counts = new Int32Array(codes.length);
  for (let i = 0; i < points.length; i++) if (!Number.isNaN(values[points[i]])) counts[member[i]]++;
  if (extreme) {
    const at = extremes(values, points, member, codes.length, kind === "max" ? 1 : -1);
    const results = Float64Array.from(at, (point) => values[point]);
    const isPlain = (value: number) => column.kind === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
    const result = (group: number) => (isPlain(results[group]) ? results[group] : column.item(at[group]));
    return { counts, results, result: (group) => (counts[group] ? result(group) : null) };
  }
  let results: Float64Array = Float64Array.from(counts);
  if (kind === "median") results = medians(values, points, member, counts);
  else if (kind !== "count") {
    const divide = (sum: number, group: number) =>
      counts[group] ? sum / (kind === "mean" ? counts[group] : 1) : Number.NaN;
    results = sums(values, points, member, codes.length).map(divide);
  }
  return { counts, results, result: (group) => results[group] };
}

function extremes(values: Numbers, points: Int32Array, member: Int32Array, groups: number, sign: number): Int32Array {
  const at = new Int32Array(groups).fill(-1);
  for (let i = 0; i < points.length; i++) {
    const value = values[points[i]];
    const best = at[member[i]];
    if (best < 0 ? !Number.isNaN(value) : sign * value > sign * values[best]) at[member[i]] = points[i];
  }
  return at;
}

/** Keeps what each addition rounds away, so that a million values add up as well as ten. */
function sums(values: Numbers, points: Int32Array, member: Int32Array, groups: number): Float64Array {
  const [totals, lost] = [new Float64Array(groups), new Float64Array(groups)];
  for (let i = 0; i < points.length; i++) {
    const value = values[points[i]];
    if (Number.isNaN(value)) continue;
    const before = totals[member[i]];
    const after = before + value;
    lost[member[i]] += Math.abs(before) >= Math.abs(value) ? before - after + value : value - after + before;
    totals[member[i]] = after;
  }
  return totals.map((total, group) => total + lost[group]);
}

function medians(values: Numbers, points: Int32Array, member: Int32Array, counts: Int32Array): Float64Array {
  let passed = 0;
  const next = counts.map((count) => {
    passed += count;
    return passed - count;
  });
  const gathered = new Float64Array(passed);
  for (let i = 0; i < points.length; i++) {
    if (!Number.isNaN(values[points[i]])) gathered[next[member[i]]++] = values[points[i]];
  }
  return Float64Array.from(counts, (count, group) => {
    const ranked = gathered.subarray(next[group] - count, next[group]).sort();
    return ranked[(count - 1) >> 1] / 2 + ranked[count >> 1] / 2;
  });
}
