import { phrase } from "../phrases";
import type { Chart } from "../table/chart";
import type { Cell, Layer } from "../table/layer";
import { Autoplay } from "./autoplay";
import { Braille } from "./braille";
import { counterpart, firstCell } from "./cursor";
import { focusedNear, h } from "./dom";
import { Highlight } from "./highlight";
import { play, pointSound, type Sound } from "./sound";
import { Stage } from "./stage";
import { Voice } from "./voice";

/** How long after a change of focus the next words wait. */
export const AFTER_FOCUS = 150;
const MONITOR_GAP = 1500;

export type Sender = "agent" | "page" | "reader";

interface Arrival {
  /** Turns the point's text into all that is said. */
  around?: (point: string) => string;
  /** For autoplay: the tone's length, and no words. */
  passing?: number;
  delay?: number;
}

/** Where the reader is in one view of a chart. Every move, whoever makes it, ends in `arrive`. */
export class Reader {
  readonly stage: Stage;
  readonly voice = new Voice(() => this.braille.uncover());
  readonly highlight = new Highlight();
  readonly autoplay = new Autoplay();
  readonly braille: Braille;
  readonly review = h("input", { class: "mw-review", "aria-label": phrase("review"), hidden: true });
  readonly modes = { text: "verbose" as "verbose" | "terse" | "off", sound: true, monitor: false };
  /** The subplot that the reader is in, or in the overview is on. */
  subplot: number | undefined;
  /** Unset in the overview of subplots. */
  layer: Layer | undefined;
  /** Unset until the first move in the layer. */
  cell: Cell | undefined;
  /** Where a run of Up and Down began. */
  anchor: Cell | undefined;
  /** A move that is made when the reader is next here. */
  waiting: { layer: Layer; cell: Cell; by: Sender } | undefined;
  #monitorTimer = 0;
  #monitoredAt = Number.NEGATIVE_INFINITY;

  constructor(
    public chart: Chart,
    readonly onArrive: () => void,
    signal: AbortSignal,
  ) {
    this.stage = new Stage(signal);
    this.braille = new Braille((cell) => this.layer && this.arrive(this.layer, cell), signal);
    this.stage.focusable.append(this.highlight.element);
    this.stage.frame.append(this.voice.line, this.braille.field, this.review, this.voice.region);
    this.#start();
    signal.addEventListener("abort", () => this.quieten());
  }

  get hasOverview(): boolean {
    return this.chart.subplots.length > 1;
  }

  /** Stays true while the window has lost focus, as it has when the reader talks to an agent in a side panel. */
  get isInside(): boolean {
    const focused = focusedNear(this.stage.root);
    return this.stage.frame.contains(focused) || (this.stage.root.contains(focused) && !!focused?.closest("dialog"));
  }

  get isInDialog(): boolean {
    return this.isInside && focusedNear(this.stage.root) !== this.stage.focusable;
  }

  get isListening(): boolean {
    return this.isInside && document.hasFocus() && !document.hidden && this.stage.root.checkVisibility();
  }

  /** What is said of the reader's point, in their text mode. */
  get text(): string | undefined {
    return this.cell && this.layer?.text(this.cell, this.modes.text === "terse");
  }

  arrive(layer: Layer, cell: Cell, { around = (point) => point, passing, delay }: Arrival = {}): void {
    if (!passing) this.autoplay.stop();
    [this.subplot, this.layer, this.cell, this.anchor] = [layer.subplot, layer, cell, undefined];
    const text = this.modes.text === "off" ? "" : (this.text ?? "");
    if (passing || !around(text)) this.voice.show(text);
    else this.voice.say(around(text), delay);
    this.refresh();
    this.sound(pointSound(layer, cell), passing);
    this.onArrive();
  }

  sound(sound: Sound, seconds?: number): void {
    if (this.modes.sound) play(sound, seconds);
  }

  /** Brings the highlight and the braille up to date, in silence. */
  refresh(): void {
    const { layer, cell, subplot } = this;
    const box = subplot === undefined ? undefined : this.chart.subplots[subplot].box;
    if (box && layer && cell) this.highlight.point(layer, cell, box);
    else if (box && this.hasOverview) this.highlight.box(box);
    else this.highlight.clear();
    this.braille.show(layer, cell ?? (layer && firstCell(layer)));
  }

  /** A move from outside the chart's keys. Returns whether the reader has heard it; if not, it waits. */
  send(layer: Layer, cell: Cell, by: Sender): boolean {
    this.waiting = { layer, cell, by };
    return this.resume();
  }

  /** Makes the waiting move, if the reader is here to hear it. */
  resume(delay = 0): boolean {
    const { waiting } = this;
    const inBraille = focusedNear(this.stage.root) === this.braille.field;
    if (!waiting || !this.isListening || (this.isInDialog && !(inBraille && waiting.by === "reader"))) return false;
    this.waiting = undefined;
    this.arrive(waiting.layer, waiting.cell, { delay });
    return true;
  }

  /** Takes new data. Focus, position and modes stay as they are. */
  update(chart: Chart): void {
    const { layer, cell, subplot } = this;
    const pointBefore = layer && cell && layer.pointAt(cell);
    this.autoplay.stop();
    this.chart = chart;
    this.waiting = undefined;
    this.#start();
    const same = chart.layers.find(({ header }) => header.id === layer?.header.id);
    if (subplot !== undefined && subplot < chart.subplots.length) this.subplot = subplot;
    if (layer && same) {
      [this.layer, this.subplot] = [same, same.subplot];
      const unmoved = same.header.targets === "index" && same.resolve({ pointIndex: pointBefore ?? 0 });
      const stays =
        unmoved && cell && (!chart.latest || same.text(unmoved) === layer.text(layer.locate(pointBefore ?? 0) ?? cell));
      this.cell = cell && (stays ? unmoved : counterpart(layer, cell, same, cell.row, !!chart.latest));
    }
    this.refresh();
    this.voice.show(this.modes.text === "off" ? "" : (this.text ?? ""));
    if (this.modes.monitor && !this.#monitorTimer) {
      this.#monitorTimer = setTimeout(() => this.#monitor(), this.#monitoredAt + MONITOR_GAP - performance.now());
    }
  }

  /** Stops all that would sound or speak later. */
  quieten(): void {
    this.autoplay.stop();
    this.voice.clear();
    clearTimeout(this.#monitorTimer);
    this.#monitorTimer = 0;
  }

  #start(): void {
    const { subplots, layers, width, height } = this.chart;
    this.highlight.resize(width, height);
    this.subplot = subplots.length === 1 ? 0 : undefined;
    this.layer = this.hasOverview ? undefined : layers[0];
    this.cell = this.anchor = undefined;
  }

  /** Says the newest point, and leaves the reader where they are. */
  #monitor(): void {
    this.#monitorTimer = 0;
    if (!this.modes.monitor || !this.isListening || this.stage.root.querySelector("dialog")) return;
    this.#monitoredAt = performance.now();
    const { latest, layers } = this.chart;
    const layer = layers.find(({ header }) => header.id === latest?.layerId);
    const lengths = layer?.header.groups?.slice(0, (latest?.group ?? 0) + 1) ?? [layer?.header.total ?? 0];
    const cell = layer?.locate(lengths.reduce((sum, length) => sum + length, -1));
    if (layer && cell) this.sound(pointSound(layer, cell));
    if (this.modes.text === "off") return;
    this.voice.say(
      layer && cell ? phrase("newPoint", { point: layer.text(cell, this.modes.text === "terse") }) : phrase("newData"),
    );
  }
}
