import type { Layer } from "../table/layer";
import { capped } from "./clean";
import type { Exposed, Result } from "./exposed";

/** A point as the tools return it. */
export function entry(layer: Layer, point: number): Record<string, unknown> {
  const { groups, entryLabels } = layer.header;
  let [group, index] = [0, point];
  while (groups && index >= groups[group]) index -= groups[group++];
  return {
    group: groups ? group : undefined,
    index,
    point: layer.point(point),
    labels: entryLabels.length ? layer.items(entryLabels, point) : undefined,
    target: layer.targetOf(point),
  };
}

/** The same, with what the reader would hear there. */
export function spokenEntry(layer: Layer, point: number): Record<string, unknown> {
  const cell = layer.locate(point);
  return { ...entry(layer, point), text: cell && layer.text(cell) };
}

export function heading({ id }: Exposed, { header }: Layer): Record<string, unknown> {
  return { chartId: id, layerId: header.id, type: header.type };
}

/** A page of `items`, which begin at `offset` in a list of `count`, under the name `key`. */
export function page(head: object, key: string, items: unknown[], offset: number, count: number): Result {
  return capped(items.length, (kept) => ({
    ...head,
    offset,
    [key]: items.slice(0, kept),
    nextOffset: offset + kept < count ? offset + kept : null,
  }));
}
