import type { SubplotHeader } from "../table/header";
import type { Cell, Layer } from "../table/layer";
import { settings } from "./settings";

const SVG = "http://www.w3.org/2000/svg";
const RING = 7;
const LEAST_SIZE = 3;

type Box = SubplotHeader["box"];

/** One outline over the picture. It scales with the picture, so it stays on its mark at any zoom. */
export class Highlight {
  readonly element = document.createElementNS(SVG, "svg");
  readonly #paths = ["mw-halo", "mw-mark"].map((name) => {
    const path = this.element.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    return path;
  });
  #width = 1;
  #height = 1;

  resize(width: number, height: number): void {
    [this.#width, this.#height] = [width, height];
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.element.setAttribute("aria-hidden", "true");
  }

  clear(): void {
    this.#draw("");
  }

  box(box: Box): void {
    this.#draw(this.#rect(box));
  }

  point(layer: Layer, cell: Cell, plot: Box): void {
    const marks = layer.marksOf(cell.row);
    const point = layer.pointAt(cell);
    const outline = marks && point < marks.count ? marks.outline(point) : [];
    const [x0, y0, x1 = x0, y1 = y0] = outline;
    const [noX, noY] = [!Number.isFinite(x0 + x1), !Number.isFinite(y0 + y1)];
    if (noX && noY) this.clear();
    // Where a value is missing, all that is known is the line across the plot on which it would lie.
    else if (noY) this.#draw(this.#rect([x0, plot[1], x1, plot[3]]), true);
    else if (noX) this.#draw(this.#rect([plot[0], y0, plot[2], y1]), true);
    else if (marks?.shape === "rect") this.#draw(this.#rect(clipped([x0, y0, x1, y1], plot)));
    else if (marks?.shape === "point") {
      const arc = (across: number) => `a${RING} ${RING} 0 1 0 ${across} 0`;
      this.#draw(`M${x0 * this.#width - RING} ${y0 * this.#height}${arc(2 * RING)}${arc(-2 * RING)}`);
    } else if (outline.every(Number.isFinite)) {
      this.#draw(`M${outline.map((value, n) => value * (n % 2 ? this.#height : this.#width)).join(" ")}Z`);
    } else this.clear();
  }

  #rect([x0, y0, x1, y1]: Box): string {
    const widened = (a: number, b: number, size: number) => {
      const half = Math.max(Math.abs(b - a) * size, LEAST_SIZE) / 2;
      return [((a + b) / 2) * size - half, ((a + b) / 2) * size + half];
    };
    const [[left, right], [top, bottom]] = [widened(x0, x1, this.#width), widened(y0, y1, this.#height)];
    return `M${left} ${top}H${right}V${bottom}H${left}Z`;
  }

  #draw(outline: string, missing = false): void {
    for (const path of this.#paths) path.setAttribute("d", outline);
    this.element.style.color = settings().highlight;
    this.element.classList.toggle("mw-missing", missing);
  }
}

/** A bar may reach past the plot, as every bar does on a log axis. */
function clipped(box: Box, plot: Box): Box {
  return box.map((edge, n) => Math.min(Math.max(edge, plot[n % 2]), plot[(n % 2) + 2])) as Box;
}
