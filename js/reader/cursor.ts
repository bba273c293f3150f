import type { Chart } from "../table/chart";
import type { Cell, Layer } from "../table/layer";

export type Direction = "left" | "right" | "up" | "down";

export const isLevel = (direction: Direction) => direction === "left" || direction === "right";
const signOf = (direction: Direction) => (direction === "right" || direction === "up" ? 1 : -1);

/** The place in a row whose value in a column is nearest to `value`. `usual` wins a tie. */
export function nearestCol(layer: Layer, row: number, key: string | null, value: number, usual: number): number {
  const { length, pointAt } = layer.rows[row];
  let best = Math.min(usual, length - 1);
  if (key === null || Number.isNaN(value)) return best;
  const { values } = layer.column(key);
  let least = Math.abs(values[pointAt(best)] - value);
  if (Number.isNaN(least)) least = Number.POSITIVE_INFINITY;
  for (let col = 0; col < length && least > 0; col++) {
    const distance = Math.abs(values[pointAt(col)] - value);
    if (distance < least) [best, least] = [col, distance];
  }
  return best;
}

export function firstCell({ rows }: Layer): Cell | undefined {
  const primary = rows.findIndex((row) => row.primary && row.length);
  const row = primary < 0 ? rows.findIndex(({ length }) => length) : primary;
  return row < 0 ? undefined : { row, col: 0 };
}

/** The cells that repeated presses of an arrow pass, from `from` to the edge. */
export interface Path {
  length: number;
  at(step: number): Cell;
}

/** `anchor` is where a run of Up and Down began, so that series of unequal length do not shift it sideways. */
export function pathFrom(layer: Layer, from: Cell, direction: Direction, anchor = from, most = Infinity): Path {
  const { vertical } = layer.header;
  const sign = signOf(direction);
  if (isLevel(direction) || vertical === "order") {
    const row = vertical === "order" ? Number(!isLevel(direction)) : from.row;
    const col = row === from.row ? from.col : layer.rows[row].colOf(layer.pointAt(from));
    const length = sign > 0 ? layer.rows[row].length - 1 - col : col;
    return { length, at: (step) => ({ row, col: col + sign * (step + 1) }) };
  }
  const cells = vertical === "links" ? linked(layer, from, direction, most) : stacked(layer, from, sign, anchor, most);
  return { length: cells.length, at: (step) => cells[step] };
}

function linked(layer: Layer, from: Cell, direction: Direction, most: number): Cell[] {
  const { values } = layer.column(direction);
  const seen = new Set([layer.pointAt(from)]);
  const cells: Cell[] = [];
  for (let point = values[layer.pointAt(from)]; !seen.has(point) && cells.length < most; point = values[point]) {
    const cell = layer.locate(point);
    if (!cell) break;
    seen.add(point);
    cells.push(cell);
  }
  return cells;
}

function stacked(layer: Layer, from: Cell, sign: number, anchor: Cell, most: number): Cell[] {
  const { vertical, align } = layer.header;
  const along = align === null ? Number.NaN : layer.column(align).values[layer.pointAt(anchor)];
  const cellIn = (row: number) =>
    row === from.row ? from : { row, col: nearestCol(layer, row, align, along, anchor.col) };
  let rows = layer.rows.flatMap(({ length }, row) => (length ? [row] : []));
  if (vertical === "value") {
    // Ties go by series and gaps come lowest, so that every series can be reached from every point.
    const heights = new Map(rows.map((row) => [row, layer.measureAt(cellIn(row))]));
    const height = (row: number) => (Number.isNaN(heights.get(row)) ? -Number.MAX_VALUE : Number(heights.get(row)));
    rows = rows.sort((a, b) => height(a) - height(b));
  }
  if (sign < 0) rows.reverse();
  const next = rows.indexOf(from.row) + 1;
  return rows.slice(next, next + most).map(cellIn);
}

/** The least or greatest value in the cell's row, or in the layer where its rows are one surface. */
export function extreme(layer: Layer, from: Cell, sign: 1 | -1): Cell | undefined {
  let best: Cell | undefined;
  let record = Number.NEGATIVE_INFINITY;
  layer.rows.forEach(({ length, pointAt, reading }, row) => {
    if (layer.header.extremes === "row" && row !== from.row) return;
    const { values } = layer.column(reading.measure);
    let found = -1;
    for (let col = 0; col < length; col++) {
      const value = sign * values[pointAt(col)];
      if (value > record) {
        found = col;
        record = value;
      }
    }
    if (found >= 0) best = { row, col: found };
  });
  return best;
}

/** The cell of another layer, or of the same layer with new data, that corresponds to `cell`. */
export function counterpart(from: Layer, cell: Cell, to: Layer, row: number, nearest: boolean): Cell | undefined {
  if (!to.rows[row]?.length) return firstCell(to);
  const [before, after] = [from.header.roles.category, to.header.roles.category];
  let value = Number.NaN;
  if (before !== null && after !== null && from.column(before).kind === to.column(after).kind) {
    const [old, now] = [from.column(before), to.column(after)];
    value = old.values[from.pointAt(cell)];
    if (now.kind === "text") value = now.labels.indexOf(old.labels[value]);
    const found = { row, col: nearestCol(to, row, after, value, cell.col) };
    if (nearest ? now.kind !== "text" || value >= 0 : now.values[to.pointAt(found)] === value) return found;
  }
  return { row, col: Math.min(cell.col, to.rows[row].length - 1) };
}

/** Left and Right go through subplots in reading order. Up and Down go to the nearest in the next row. */
export function nextSubplot({ subplots }: Chart, from: number, direction: Direction): number | undefined {
  if (isLevel(direction)) return subplots[from + signOf(direction)] && from + signOf(direction);
  const { row, col } = subplots[from];
  const [nearest] = subplots
    .map((other, number) => ({ number, rows: (row - other.row) * signOf(direction), cols: Math.abs(col - other.col) }))
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => a.rows - b.rows || a.cols - b.cols);
  return nearest?.number;
}
