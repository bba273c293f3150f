import { heading, page, spokenEntry } from "../entries";
import type { Result, Scope } from "../exposed";
import { addressOf, choice, fail, find, type Input, limitOf, offsetOf, text } from "../input";
import { AGGREGATES, aggregate } from "./aggregate";
import { fieldOf } from "./fields";
import { conditionsOf, filter } from "./filter";
import { group, PERIODS } from "./group";
import { top } from "./rank";
import { sortKeys } from "./sort";
import { suggest } from "./suggest";

export function queryLayer(scope: Scope, input: Input): Result {
  const [address, offset, limit, conditions] = [
    addressOf(input),
    offsetOf(input),
    limitOf(input, 10),
    conditionsOf(input),
  ];
  const [sortBy, of, groupBy] = ["sortBy", "of", "groupBy"].map((key) => text(input, key));
  const order = choice(input, "order", ["desc", "asc"]);
  const kind = choice(input, "aggregate", AGGREGATES);
  const period = choice(input, "period", PERIODS);
  const nearest = Number.isFinite(input.nearest) ? input.nearest : text(input, "nearest");
  if (nearest !== undefined && !sortBy) fail("nearest needs sortBy");
  if (!kind && (of || groupBy || period)) fail("aggregate required");
  if (kind && sortBy) fail("sortBy does not apply to groups");

  const [exposed, layer] = find(scope, address);
  const { points, unmatched } = filter(layer, conditions);
  const suggestions = unmatched.length && !points.length ? unmatched.flatMap((miss) => suggest(...miss)) : undefined;
  const head = { ...heading(exposed, layer), total: points.length, suggestions };
  /** The places, among `count`, that this page shows: by ascending key, or as they stand. */
  const shown = (count: number, keys?: Float64Array) =>
    keys && offset < count
      ? top(keys, offset + limit).slice(offset)
      : Array.from({ length: Math.min(limit, count - offset) }, (_, n) => offset + n);

  if (!kind) {
    const keys = sortBy ? sortKeys(fieldOf(layer, sortBy), points, order !== "asc", nearest) : undefined;
    const entries = shown(points.length, keys).map((at) => spokenEntry(layer, points[at]));
    return page(head, "points", entries, offset, points.length);
  }

  const by = groupBy ? fieldOf(layer, groupBy) : undefined;
  if (period && by?.kind !== "date") fail("period needs a date");
  const groups = group(points, by, period);
  const { counts, results, result } = aggregate(kind, fieldOf(layer, of ?? "measure"), points, groups);
  const byResult = order && results.map((value) => (order === "desc" ? -value : value));
  const keys = byResult ?? (period && Float64Array.from(groups.codes));
  const listed = shown(counts.length, keys).map((at) => ({
    key: groups.key(at),
    count: counts[at],
    result: result(at),
  }));
  return page({ ...head, groupCount: counts.length }, "groups", listed, offset, counts.length);
}
