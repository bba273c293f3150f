import type { Access } from "../reader/dialogs/settings";
import { listen } from "../reader/input";
import { Reader } from "../reader/reader";
import type { Chart } from "../table/chart";
import { targetOf } from "../tools/navigate";

/** What a running kernel says about one of its charts. */
export interface Kernel {
  /** The same for all of one kernel's charts. */
  readonly token: string;
  readonly bridge: "auto" | "on" | "off";
  /** `chart.agent_access` */
  readonly allows: boolean;
}

export interface Source {
  chart: Chart;
  /** The picture's data URL. */
  picture: string;
  /** Views with one key show one chart, and are listed once. */
  key?: string;
  kernel?: Kernel;
  /** Keeps a stored chart from agents while a kernel that may have switched them off is still to be heard. */
  withheld?: () => boolean;
}

/** One showing of a chart. */
export class View {
  readonly reader: Reader;
  key: string;
  kernel?: Kernel;
  withheld?: () => boolean;
  /** When the reader was last here. */
  visited = 0;

  constructor(
    source: Source,
    /** Tells this view from earlier ones with the same name. */
    readonly number: number,
    readonly chartId: () => string,
    access: Access,
    signal: AbortSignal,
  ) {
    this.key = source.key ?? String(Math.random());
    this.kernel = source.kernel;
    this.withheld = source.withheld;
    this.reader = new Reader(source.chart, () => this.#tell(), signal);
    this.reader.stage.show(source.chart, source.picture, number);
    listen(this.reader, access, signal);
    const visit = () => {
      this.visited = Date.now();
    };
    for (const type of ["focusin", "focusout"]) this.element.addEventListener(type, visit, { signal });
  }

  get element(): HTMLElement {
    return this.reader.stage.root;
  }

  update(chart: Chart, picture: string): void {
    this.reader.stage.show(chart, picture, this.number);
    this.reader.update(chart);
  }

  /** A move by the page or the kernel. It takes the place of a waiting one. Returns whether the point exists. */
  navigateTo(target: Record<string, unknown>): boolean {
    const { layers } = this.reader.chart;
    const layer = layers.find(({ header }) => header.id === (target.layerId ?? header.id));
    const place = targetOf(target);
    const cell = place && layer?.resolve(place);
    if (layer && cell) this.reader.send(layer, cell, "page");
    return !!cell;
  }

  get position(): object | null {
    const { layer, cell } = this.reader;
    if (!layer || !cell) return null;
    const point = layer.pointAt(cell);
    return {
      chartId: this.chartId(),
      layerId: layer.header.id,
      ...(layer.targetOf(point, cell) ?? cell),
      point: layer.point(point),
      text: layer.text(cell),
    };
  }

  #tell(): void {
    const init = { bubbles: true, composed: true, detail: this.position };
    this.element.dispatchEvent(new CustomEvent("maidr:navigate", init));
  }
}
