import type { Chart } from "../table/chart";
import type { Cell, Layer } from "../table/layer";

export type Applied = "now" | "on-next-focus" | "blocked" | "rate limited";

/** All that a tool can see of a chart, or do to it. */
export interface Exposed {
  id: string;
  chart: Chart;
  reader(): { inChart: boolean; position: string | null };
  move(layer: Layer, cell: Cell): Applied;
}

/** The charts that a call may address, in listing order. `elsewhere` says that the caller can see others too. */
export interface Scope {
  charts: Exposed[];
  elsewhere?: boolean;
}

export type Result = { ok: boolean } & Record<string, unknown>;
