/** Browsers do not enforce a tool's schema, so each tool checks its own input. */
import type { Layer } from "../table/layer";
import type { Exposed, Scope } from "./exposed";

export type Input = Record<string, unknown>;

/** Ends a call. The message is a fixed string: never chart text, and never the input. */
export class Failure extends Error {}

const MAX_TEXT = 256;
const MAX_LIMIT = 200;

export function fail(error: string): never {
  throw new Failure(error);
}

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export function isObjectOf(value: unknown, keys: string[]): value is Input {
  return (
    typeof value === "object" &&
    !!value &&
    !Array.isArray(value) &&
    Object.keys(value).every((key) => keys.includes(key))
  );
}

export function text(input: Input, key: string): string | undefined {
  const value = input[key];
  if (value === undefined) return undefined;
  return typeof value === "string" && value && value.length <= MAX_TEXT ? value : fail(`invalid ${key}`);
}

export function choice<T extends string>(input: Input, key: string, choices: readonly T[]): T | undefined {
  const value = input[key] as T | undefined;
  return value === undefined || choices.includes(value) ? value : fail(`invalid ${key}`);
}

export function offsetOf({ offset = 0 }: Input): number {
  return isCount(offset) ? offset : fail("invalid offset");
}

export function limitOf(input: Input, usual: number): number {
  const { limit = usual } = input;
  return Number.isInteger(limit) && (limit as number) > 0
    ? Math.min(limit as number, MAX_LIMIT)
    : fail("invalid limit");
}

export interface Address {
  chartId?: string;
  layerId: string;
}

export function addressOf(input: Input): Address {
  return { layerId: text(input, "layerId") ?? fail("invalid layerId"), chartId: text(input, "chartId") };
}

export function find({ charts, elsewhere }: Scope, { chartId, layerId }: Address): [Exposed, Layer] {
  if (chartId === undefined && (charts.length > 1 || elsewhere)) fail("chartId required");
  const exposed = charts.find(({ id }) => id === (chartId ?? id)) ?? fail(chartId ? "unknown chartId" : "no charts");
  return [exposed, exposed.chart.layers.find(({ header }) => header.id === layerId) ?? fail("unknown layerId")];
}
