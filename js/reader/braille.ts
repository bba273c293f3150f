import { phrase } from "../phrases";
import type { Cell, Layer } from "../table/layer";
import { h } from "./dom";
import { settings } from "./settings";

const LINES = 16;
/** How long a screen reader is given to start on a message, before the cells take the display back. */
const UNCOVER = 400;

interface Line {
  text: string;
  /** Where the reader goes when the caret is put on a cell. */
  cellAt(place: number): Cell;
}

/** The lines around a cell, the line that holds it, and its place in that line. */
export function brailleWindow(layer: Layer, { row, col }: Cell, width: number): [Line[], number, number] {
  const { diagrams, vertical } = layer.header;
  const pageOf = (at: number, size: number) => at - (at % size);
  if (diagrams.length) {
    const first = pageOf(col, LINES);
    const lines = diagrams.slice(first, first + LINES).map(({ cells, rows }, n) => ({
      text: cells,
      cellAt: (place: number) => ({ row: rows[place], col: first + n }),
    }));
    const { cells, rows } = diagrams[col];
    const inked = rows.findIndex((to, place) => to === row && cells[place] !== "\u2800");
    return [lines, col - first, inked < 0 ? Math.max(0, rows.indexOf(row)) : inked];
  }
  const [first, count] = vertical === "order" ? [row, 1] : [pageOf(row, LINES), LINES];
  const start = pageOf(col, width);
  const lines = layer.rows.slice(first, first + count).map(({ dots = [] }, n) => ({
    text: Array.from(dots.slice(start, start + width), (dot) => String.fromCharCode(0x2800 + dot)).join(""),
    cellAt: (place: number) => ({ row: first + n, col: start + place }),
  }));
  return [lines, row - first, col - start];
}

/** A text field of braille cells. Its caret follows the reader, and a display's routing keys move its caret. */
export class Braille {
  readonly field = h("textarea", {
    class: "mw-braille",
    "aria-label": phrase("braille"),
    rows: 2,
    wrap: "off",
    spellcheck: "false",
    hidden: true,
  });
  #lines: Line[] = [];
  #caret = 0;
  #timer = 0;

  constructor(onRoute: (cell: Cell) => void, signal: AbortSignal) {
    // A read-only field has no caret on some systems, so edits are refused instead.
    this.field.addEventListener("beforeinput", (event) => event.preventDefault(), { signal });
    this.field.addEventListener("selectionchange", () => this.#routed(onRoute), { signal });
  }

  get isOn(): boolean {
    return !this.field.hidden;
  }

  show(layer: Layer | undefined, cell: Cell | undefined): void {
    if (!this.isOn) return;
    const [lines, line, place] = layer && cell ? brailleWindow(layer, cell, settings().brailleWidth) : [[], 0, 0];
    const text = lines.map((one) => one.text).join("\n");
    this.#lines = lines;
    this.#caret = lines.slice(0, line).reduce((sum, one) => sum + one.text.length + 1, place);
    if (this.field.value.trimEnd() !== text.trimEnd()) this.field.value = text;
    this.field.setSelectionRange(this.#caret, this.#caret);
  }

  /** A spoken message covers the cells for seconds. A change to the field, here a last space, brings them back. */
  uncover(): void {
    clearTimeout(this.#timer);
    if (!this.isOn) return;
    this.#timer = setTimeout(() => {
      const { value, selectionStart } = this.field;
      this.field.value = value.endsWith(" ") ? value.slice(0, -1) : `${value} `;
      this.field.setSelectionRange(selectionStart, selectionStart);
    }, UNCOVER);
  }

  #routed(onRoute: (cell: Cell) => void): void {
    let place = this.field.selectionStart;
    if (place === this.#caret) return;
    for (const { text, cellAt } of this.#lines) {
      if (place <= text.length) {
        if (text) onRoute(cellAt(Math.min(place, text.length - 1)));
        return;
      }
      place -= text.length + 1;
    }
  }
}
