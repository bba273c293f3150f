import type { Arrays, Numbers } from "./column";
import type { MarksHeader } from "./header";

/** Where each point is drawn, in fractions of the picture from its top left. NaN follows from a missing value. */
export class Marks {
  readonly shape: MarksHeader["shape"];
  readonly count: number;
  /** x and y of a point's vertices, in turn. */
  readonly outline: (point: number) => number[];
  readonly #axes: { values: Numbers; scale: number; shift: number }[] = [];

  constructor(header: MarksHeader, arrays: Arrays, column: (key: string) => Numbers) {
    this.shape = header.shape;
    if (header.shape === "polygon") {
      const [ends, vertices] = [arrays(header.ends), arrays(header.vertices)];
      this.count = ends.length - 1;
      this.outline = (point) => Array.from(vertices.subarray(ends[point] * 2, ends[point + 1] * 2));
      return;
    }
    this.#axes = header.at.map((at) =>
      "values" in at
        ? { values: arrays(at.values), scale: 1, shift: 0 }
        : { values: column(at.column), scale: at.scale, shift: at.shift },
    );
    this.count = this.#axes[0].values.length;
    this.outline = (point) => this.#axes.map((_, place) => this.coordinate(point, place));
  }

  /** One number of a point's outline, for any shape but a polygon. */
  coordinate(point: number, place: number): number {
    const { values, scale, shift } = this.#axes[place];
    return values[point] * scale + shift;
  }
}
