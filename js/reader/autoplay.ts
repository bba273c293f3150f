import type { Cell, Layer } from "../table/layer";
import type { Path } from "./cursor";
import { settings } from "./settings";

const [SHORTEST, LONGEST] = [25, 500];
const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4];
const USUAL = SPEEDS.indexOf(1);

/** About `most` cells of a path. A longer path is cut in stretches, and each keeps its lowest and highest point. */
export function overview(layer: Layer, { length, at }: Path, most: number): Cell[] {
  if (length <= most) return Array.from({ length }, (_, step) => at(step));
  const stretch = Math.ceil((2 * length) / most);
  const steps = new Set<number>();
  for (let start = 0; start < length; start += stretch) {
    let [lowest, highest, low, high] = [start, start, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let step = start; step < Math.min(start + stretch, length); step++) {
      const value = layer.measureAt(at(step));
      if (value < low) [lowest, low] = [step, value];
      if (value > high) [highest, high] = [step, value];
    }
    steps.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
  }
  return [...steps.add(length - 1)].map(at);
}

export class Autoplay {
  #speed = USUAL;
  #timer?: number;

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** One step faster or slower, or back to the usual speed with 0. Returns the speed. */
  changeSpeed(by: number): number {
    this.#speed = by ? Math.min(Math.max(this.#speed + by, 0), SPEEDS.length - 1) : USUAL;
    return SPEEDS[this.#speed];
  }

  start(layer: Layer, path: Path, visit: (cell: Cell, seconds: number, isLast: boolean) => void): void {
    this.stop();
    const time = settings().autoplaySeconds * 1000;
    const cells = overview(layer, path, time / SHORTEST);
    const step = (number: number) => {
      const wait = Math.min(time / cells.length, LONGEST) / SPEEDS[this.#speed];
      const isLast = number === cells.length - 1;
      this.#timer = isLast ? undefined : setTimeout(step, wait, number + 1);
      visit(cells[number], Math.min(Math.max(wait / 1000, 0.04), 0.25), isLast);
    };
    step(0);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
