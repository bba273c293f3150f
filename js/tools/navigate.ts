import { waiting } from "../../maidr_webmcp/tools.json";
import type { Target } from "../table/layer";
import type { Result, Scope } from "./exposed";
import { addressOf, fail, find, type Input, isCount } from "./input";

export function targetOf({ row, col, pointIndex }: Input): Target | undefined {
  if (isCount(pointIndex) && row === undefined && col === undefined) return { pointIndex };
  return isCount(row) && isCount(col) && pointIndex === undefined ? { row, col } : undefined;
}

export function navigate(scope: Scope, input: Input): Result {
  const [address, target] = [addressOf(input), targetOf(input) ?? fail("give row and col, or pointIndex")];
  const [exposed, layer] = find(scope, address);
  if (!layer.header.targets) fail("layer not navigable");
  const cell = layer.resolve(target);
  if (!cell) return { ok: false, applied: "refused" };
  const applied = exposed.move(layer, cell);
  if (applied === "rate limited") fail(applied);
  if (applied === "blocked") return { ok: false, applied, error: "reader is in a MAIDR dialog" };
  return applied === "now" ? { ok: true, applied } : { ok: true, applied, message: waiting };
}
