import type { Column } from "../table/column";
import { parsePeriod } from "../table/dates";
import type { Layer } from "../table/layer";
import { words } from "../table/words";

/** Dates are also found by the words in which they are spoken, in layers up to this long. */
const SPOKEN_DATES = 5000;

/** Up to `most` points that match what the reader typed: labels and dates first, then the nearest numbers. */
export function search(layer: Layer, typed: string, most: number): number[] {
  const { total, fields, roles } = layer.header;
  const text = typed.trim().toLowerCase();
  const found = new Set<number>();
  const collect = (matches: (point: number) => boolean) => {
    for (let point = 0; point < total && found.size < most; point++) if (matches(point)) found.add(point);
  };
  const columns = fields.map(({ key }) => layer.column(key));
  const labelled = columns.map((column) => column.shown ?? column).filter(({ kind }) => kind === "text");
  for (const whole of [true, false]) {
    for (const { labels, values } of labelled) {
      const fits = labels.map((label) => (whole ? label.toLowerCase() === text : label.toLowerCase().includes(text)));
      if (fits.includes(true)) collect((point) => fits[values[point]]);
    }
  }
  const period = parsePeriod(text);
  for (const column of columns.filter(({ kind }) => kind === "date")) {
    if (period) collect((point) => column.wall(point) >= period.start && column.wall(point) < period.end);
    else if (total <= SPOKEN_DATES && /\p{L}/u.test(text))
      collect((point) => words(column, point).toLowerCase().includes(text));
  }
  const number = Number(text.replace(/,(?=\d{3})|[%$]/g, "") || Number.NaN);
  const numeric = [roles.category, roles.measure].flatMap((key) => (key === null ? [] : [layer.column(key)]));
  if (Number.isFinite(number)) {
    const nearest = numeric.filter(({ kind }) => kind === "number").map((column) => nearestTo(column, number, total));
    for (const { values, value } of nearest.sort((a, b) => a.distance - b.distance))
      collect((point) => values[point] === value);
  }
  return [...found];
}

function nearestTo({ values, format }: Column, heard: number, total: number) {
  const scale = format.type === "percent" ? 100 : (format.scale ?? 1);
  let [value, distance] = [Number.NaN, Number.MAX_VALUE];
  for (let point = 0; point < total; point++) {
    const gap = Math.abs(values[point] * scale - heard);
    if (gap < distance) {
      value = values[point];
      distance = gap;
    }
  }
  return { values, value, distance };
}
