import { phrase } from "../phrases";
import { type Arrays, Column, type Numbers } from "./column";
import type { Json, LayerHeader, Reading } from "./header";
import { Marks } from "./marks";
import { speakable, words } from "./words";

export type Target = { row: number; col: number } | { pointIndex: number };

/** A place in a layer's navigation grid. */
export interface Cell {
  row: number;
  col: number;
}

export interface Row {
  length: number;
  reading: Reading;
  primary: boolean;
  /** The row's braille dots. */
  dots?: Numbers;
  pointAt(col: number): number;
  /** -1 where the row does not hold the point. */
  colOf(point: number): number;
}

/** The point table of one layer. Nothing here depends on the layer's type. */
export class Layer {
  readonly rows: Row[];
  readonly columns: Map<string, Column>;
  readonly marks: Map<string, Marks>;
  readonly #raw?: Numbers;
  #lineEnds?: Int32Array;

  constructor(
    readonly header: LayerHeader,
    readonly subplot: number,
    arrays: Arrays,
  ) {
    this.columns = new Map(header.columns.map((column) => [column.key, new Column(column, arrays)]));
    const values = (key: string) => this.column(key).values;
    this.marks = new Map(Object.entries(header.marks).map(([key, marks]) => [key, new Marks(marks, arrays, values)]));
    this.#raw = header.raw ? arrays(header.raw) : undefined;
    const dots = header.braille && arrays(header.braille);
    let passed = 0;
    this.rows = header.rows.map(({ length, reading, primary, start = 0, order: ref }) => {
      const order = ref && arrays(ref);
      passed += length;
      return {
        length,
        primary,
        reading: header.readings[reading],
        dots: dots?.subarray(passed - length, passed),
        pointAt: (col) => (order ? order[col] : start + col),
        colOf: (point) =>
          order ? order.indexOf(point) : point >= start && point < start + length ? point - start : -1,
      };
    });
    const held = Math.min(...[...this.columns.values()].map((column) => column.values.length));
    const sound = this.rows.every(
      ({ length, reading, pointAt }) => reading.say && (!length || pointAt(length - 1) < held),
    );
    if (!sound || !(header.total <= Math.min(held, 2 ** 31)))
      throw new RangeError("the table is shorter than its rows");
  }

  column(key: string): Column {
    const column = this.columns.get(key);
    if (!column) throw new RangeError("a column is absent");
    return column;
  }

  pointAt({ row, col }: Cell): number {
    return this.rows[row].pointAt(col);
  }

  measureAt(cell: Cell): number {
    return this.column(this.rows[cell.row].reading.measure).values[this.pointAt(cell)];
  }

  marksOf(row: number): Marks | undefined {
    return this.marks.get(this.rows[row].reading.marks) ?? this.marks.get("point");
  }

  /** Where a point stands: in the first primary row that holds it, or else in any. */
  locate(point: number): Cell | undefined {
    for (const primary of [true, false]) {
      for (let row = 0; row < this.rows.length; row++) {
        const col = this.rows[row].primary === primary ? this.rows[row].colOf(point) : -1;
        if (col >= 0) return { row, col };
      }
    }
    return undefined;
  }

  targetOf(point: number, cell?: Cell): Target | undefined {
    if (!this.header.targets) return undefined;
    return this.header.targets === "index" ? { pointIndex: point } : (cell ?? this.locate(point));
  }

  /** The cell of a target, if the layer's data has such a point. */
  resolve(target: Target): Cell | undefined {
    const { targets, total } = this.header;
    if ("pointIndex" in target) {
      return targets === "index" && target.pointIndex < total ? this.locate(target.pointIndex) : undefined;
    }
    const { row, col } = target;
    const exists = targets === "grid" && col < (this.rows[row]?.length ?? 0) && this.pointAt(target) < total;
    return exists ? { row, col } : undefined;
  }

  /** A data point as its producer gave it. */
  point(index: number): Json {
    const { point, total } = this.header;
    if (!this.#raw || index >= total)
      return typeof point === "string" ? this.column(point).item(index) : this.items(point, index);
    if (!this.#lineEnds) {
      const ends = new Int32Array(total + 1);
      for (let line = 0; line < total; line++) ends[line + 1] = this.#raw.indexOf(10, ends[line]) + 1;
      this.#lineEnds = ends;
    }
    return JSON.parse(new TextDecoder().decode(this.#raw.subarray(this.#lineEnds[index], this.#lineEnds[index + 1])));
  }

  items(keys: string[], index: number): Json {
    return Object.fromEntries(keys.map((key) => [key, this.column(key).item(index)]));
  }

  /** What the reader hears at a cell. */
  text({ row, col }: Cell, terse = false): string {
    const { reading, pointAt, length } = this.rows[row];
    const point = pointAt(col);
    const neighbours = [col - 1, col + 1].filter((at) => at >= 0 && at < length).map(pointAt);
    if (this.header.vertical !== "order") {
      for (const other of [this.rows[row - 1], this.rows[row + 1]])
        if (col < other?.length) neighbours.push(other.pointAt(col));
    }
    const clauses = [];
    for (const { column, label, to, optional, keep } of reading.say) {
      if (optional && this.column(column).item(point) === null) continue;
      const low = words(this.column(column), point, neighbours);
      const value = to === null ? low : phrase("through", { low, high: words(this.column(to), point, neighbours) });
      clauses.push(!label || (terse && !keep) ? value : phrase("is", { label: speakable(label), value }));
    }
    return clauses.join(", ");
  }
}
