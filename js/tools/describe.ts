import type { Field, Json } from "../table/header";
import type { Layer } from "../table/layer";
import { capped } from "./clean";
import { heading, spokenEntry } from "./entries";
import type { Result, Scope } from "./exposed";
import { addressOf, find, type Input } from "./input";

export function describeLayer(scope: Scope, input: Input): Result {
  const [exposed, layer] = find(scope, addressOf(input));
  const { text, notes, fields, stats, series, seriesCount } = layer.header;
  const entries = new Map<number, object>();
  const entryAt = (point: number) => entries.get(point) ?? entries.set(point, spokenEntry(layer, point)).get(point);
  const head = {
    ...heading(exposed, layer),
    text,
    notes: notes.length ? notes : undefined,
    fields: fields.map((field) => describeField(layer, field)),
    stats: withEntries(entryAt, stats),
    seriesCount,
  };
  const described = series.map((one) => ({ ...one, stats: withEntries(entryAt, one.stats) }));
  return capped(series.length, (kept) => ({ ...head, series: described.slice(0, kept) }), seriesCount > series.length);
}

function describeField(layer: Layer, { key, min, max, categories, count }: Field): object {
  const column = layer.column(key);
  return {
    name: key,
    role: Object.entries(layer.header.roles).find(([, name]) => name === key)?.[0],
    label: column.label || undefined,
    kind: column.kind,
    range: min === undefined || max === undefined ? undefined : [column.item(min), column.item(max)],
    categories: categories?.map((point) => column.item(point)),
    categoryCount: count,
  };
}

/** Python gives a point as `{at}`. */
function withEntries(entryAt: (point: number) => object | undefined, value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((member) => withEntries(entryAt, member));
  const { at, ...rest } = value;
  if (typeof at === "number") return { ...entryAt(at), ...rest };
  return Object.fromEntries(Object.entries(rest).map(([key, member]) => [key, withEntries(entryAt, member)]));
}
