import type { Column } from "../../table/column";
import type { Layer } from "../../table/layer";
import { fail, type Input, isObjectOf } from "../input";
import { fieldOf, fold, folded, spanOf } from "./fields";

const OPS = ["eq", "ne", "lt", "le", "gt", "ge", "in", "contains"] as const;
const MAX_CONDITIONS = 8;
const MAX_CHOICES = 200;

type Scalar = string | number | boolean | null;

export interface Condition {
  field: string;
  op: (typeof OPS)[number];
  values: Scalar[];
}

const isScalar = (value: unknown): value is Scalar =>
  value === null ||
  typeof value === "boolean" ||
  Number.isFinite(value) ||
  (typeof value === "string" && value.length <= 256);

export function conditionsOf({ where = [] }: Input): Condition[] {
  if (!Array.isArray(where) || where.length > MAX_CONDITIONS) fail("invalid where");
  return where.map((condition) => {
    if (!isObjectOf(condition, ["field", "op", "value"])) fail("invalid where");
    const { field, value } = condition;
    const op = OPS.find((known) => known === condition.op);
    const values = op === "in" ? value : [value];
    const listed = Array.isArray(values) && values.length <= MAX_CHOICES && values.every(isScalar);
    return typeof field === "string" && op && listed ? { field, op, values } : fail("invalid where");
  });
}

/** The points for which every condition holds, and the text conditions that no label satisfies. */
export function filter(layer: Layer, conditions: Condition[]): { points: Int32Array; unmatched: [Column, Scalar[]][] } {
  const unmatched: [Column, Scalar[]][] = [];
  let points = new Int32Array(layer.header.total);
  for (let i = 0; i < points.length; i++) points[i] = i;
  for (const condition of conditions) {
    const column = fieldOf(layer, condition.field);
    const holds = test(column, condition, () => unmatched.push([column, condition.values]));
    let kept = 0;
    for (let i = 0; i < points.length; i++) if (holds(points[i])) points[kept++] = points[i];
    points = points.subarray(0, kept);
  }
  return { points, unmatched };
}

/** A missing value satisfies nothing but equality with null. */
function test(column: Column, condition: Condition, onUnmatched: () => void): (point: number) => boolean {
  const { op, values: wanted } = condition;
  const { values, shown } = column;
  const equality = op === "eq" || op === "in" || op === "ne";
  if (wanted.includes(null)) {
    if (!equality) fail("value does not fit the field");
    if (op === "ne") return (point) => !Number.isNaN(values[point]);
    const others = test(column, { ...condition, op: "in", values: wanted.filter((value) => value !== null) }, () => {});
    return (point) => Number.isNaN(values[point]) || others(point);
  }
  if (column.kind === "text") {
    if (!equality && op !== "contains") fail("op does not fit the field");
    const texts = new Set(wanted.map(fold));
    const [part] = texts;
    const fits = folded(column).map((label) =>
      op === "contains" ? label.includes(part) : texts.has(label) !== (op === "ne"),
    );
    if (op !== "ne" && !fits.includes(true)) onUnmatched();
    return (point) => !Number.isNaN(values[point]) && fits[values[point]];
  }
  // A name that stands for a number, such as a step's level, is matched as text.
  const isName = (value: Scalar) => typeof value === "string" && !!shown && folded(shown).includes(fold(value));
  if (shown && equality && column.kind === "number" && wanted.every(isName) && !wanted.some(isExactNumber)) {
    const named = test(shown, { ...condition, op: "in" }, onUnmatched);
    return op === "ne" ? (point) => !named(point) && !Number.isNaN(values[point]) : named;
  }
  if (op === "contains") fail("op does not fit the field");
  const spans = wanted.map((value) => spanOf(column, value));
  if (op === "in") {
    return (point) => {
      for (const { low, high, wall } of spans) {
        const value = wall ? column.wall(point) : values[point];
        if (value >= low && value <= high) return true;
      }
      return false;
    };
  }
  const [{ low, high, wall }] = spans;
  const [below, within, above] = [/^(lt|le|ne)/.test(op), /^(eq|le|ge)/.test(op), /^(gt|ge|ne)/.test(op)];
  return (point) => {
    const value = wall ? column.wall(point) : values[point];
    return value < low ? below : value > high ? above : within && !Number.isNaN(value);
  };
}

const isExactNumber = (value: Scalar) => Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER;
