/** The tools: plain functions over charts, with no DOM and no transport. */
import { hints, tools } from "../../maidr_webmcp/tools.json";
import { getLayerData } from "./data";
import { describeLayer } from "./describe";
import type { Result, Scope } from "./exposed";
import { Failure, fail, type Input, isObjectOf } from "./input";
import { listCharts } from "./list";
import { navigate } from "./navigate";
import { queryLayer } from "./query";

const RUN: Record<string, (scope: Scope, input: Input) => Result> = {
  maidr_list_charts: listCharts,
  maidr_describe_layer: describeLayer,
  maidr_query_layer: queryLayer,
  maidr_get_layer_data: getLayerData,
  maidr_navigate: navigate,
};

export const definitions = tools;

export function failure(error: string): Result {
  const hint = (hints as Record<string, string | undefined>)[error];
  return hint ? { ok: false, error, hint } : { ok: false, error };
}

/** Always returns plain JSON. */
export function callTool(name: string, scope: Scope, input: unknown = {}): Result {
  try {
    const { inputSchema } = tools.find((tool) => tool.name === name) ?? fail("unknown tool");
    return isObjectOf(input, Object.keys(inputSchema.properties)) ? RUN[name](scope, input) : fail("invalid input");
  } catch (error) {
    return failure(error instanceof Failure ? error.message : "internal error");
  }
}
