import { entry, heading, page } from "./entries";
import type { Result, Scope } from "./exposed";
import { addressOf, find, type Input, limitOf, offsetOf } from "./input";

export function getLayerData(scope: Scope, input: Input): Result {
  const [address, offset, limit] = [addressOf(input), offsetOf(input), limitOf(input, 50)];
  const [exposed, layer] = find(scope, address);
  const { total } = layer.header;
  const points = Array.from({ length: Math.min(limit, total - offset) }, (_, n) => entry(layer, offset + n));
  return page({ ...heading(exposed, layer), total }, "points", points, offset, total);
}
