/** A query's fields and values, set against a layer's columns. */
import { Column } from "../../table/column";
import { parsePeriod } from "../../table/dates";
import type { Role } from "../../table/header";
import type { Layer } from "../../table/layer";
import { cleanText } from "../clean";
import { fail } from "../input";

const foldedLabels = new WeakMap<Column, string[]>();

export function fieldOf(layer: Layer, name: string): Column {
  const { roles, fields, total } = layer.header;
  const isRole = Object.hasOwn(roles, name);
  const key = (isRole && roles[name as Role]) || fields.find(({ key }) => cleanText(key) === name)?.key;
  if (key !== undefined) return layer.column(key);
  if (!isRole) fail("unknown field");
  const values = { type: "f8", at: 0, length: total } as const;
  return new Column({ kind: "text", label: "", values }, () => new Float64Array(total).fill(Number.NaN));
}

/** Text as the agent saw it, without regard to case. */
export const fold = (text: unknown): string => cleanText(String(text)).normalize().trim().toLowerCase();

export function folded(column: Column): string[] {
  const labels = foldedLabels.get(column) ?? column.labels.map(fold);
  foldedLabels.set(column, labels);
  return labels;
}

export function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

/** The values that count as equal to a query's value. `wall` compares a date with each point's own clock. */
export interface Span {
  low: number;
  high: number;
  wall: boolean;
}

export function spanOf(column: Column, value: unknown): Span {
  if (column.kind === "number") {
    const number = numberOf(value) ?? fail("value does not fit the field");
    return { low: number, high: number, wall: false };
  }
  const { start, end, offset } = parsePeriod(String(value)) ?? fail("value does not fit the field");
  const shift = (offset ?? 0) * 60_000;
  // Dates are whole microseconds, so half of one keeps both ends clear of rounding.
  const high = end - start < 1 ? end : end - 0.0005;
  return { low: start - shift - 0.0005, high: high - shift, wall: offset === undefined && !!column.offsets };
}
