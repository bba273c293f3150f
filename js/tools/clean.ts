/** The one place where chart text is made safe to hand to an agent. */
import { notice } from "../../maidr_webmcp/tools.json";
import type { Json } from "../table/header";
import type { Result } from "./exposed";

const MAX_TEXT = 256;
const MAX_DEPTH = 5;
const MAX_BYTES = 32_000;

export function cleanText(text: string, onCut?: () => void): string {
  if (text.length <= MAX_TEXT && !/[^ -~]/.test(text)) return text;
  const plain = text
    .replace(/[\t-\r\u0085\u2028\u2029]+/g, (run, at) => (at && at + run.length < text.length ? " " : ""))
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\u{e0000}-\u{e007f}]/gu, "");
  if (plain.length <= MAX_TEXT) return plain;
  onCut?.();
  return `${plain.slice(0, MAX_TEXT - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Rebuilds a value from plain JSON. Lists and objects within a point keep their first `breadth` members. */
function clean(content: unknown, breadth: number): { content: Json; cut: boolean } {
  let cut = false;
  const onCut = () => {
    cut = true;
  };
  // `depth` counts from a producer's point, and is 0 outside one.
  const copy = (value: unknown, depth: number): Json => {
    if (typeof value === "string") return cleanText(value, onCut);
    if (typeof value === "boolean" || Number.isFinite(value)) return value as boolean | number;
    if (typeof value !== "object" || value === null) return null;
    const all = Array.isArray(value) ? value : Object.entries(value).filter(([, member]) => member !== undefined);
    const kept = all.slice(0, depth >= MAX_DEPTH ? 0 : depth ? breadth : undefined);
    if (kept.length < all.length) onCut();
    if (Array.isArray(value)) return kept.map((member) => copy(member, depth && depth + 1));
    return Object.fromEntries(
      kept.map(([key, member]) => [cleanText(key, onCut), copy(member, depth || key === "point" ? depth + 1 : 0)]),
    );
  };
  return { content: copy(content, 0), cut };
}

export function success(content: unknown, truncated: boolean, breadth = Number.POSITIVE_INFINITY): Result {
  const cleaned = clean(content, breadth);
  return { ok: true, notice, content: cleaned.content, truncated: truncated || cleaned.cut };
}

/** The result for as many of `count` items as fit in a page. If even one is too large, its lists are shortened. */
export function capped(count: number, content: (kept: number) => unknown, truncated = false): Result {
  const fits = (result: Result) => new TextEncoder().encode(JSON.stringify(result)).length <= MAX_BYTES;
  let result = success(content(count), truncated);
  if (fits(result)) return result;
  let [kept, tooMany] = [Math.min(1, count), count];
  while (tooMany - kept > 1) {
    const middle = (kept + tooMany) >> 1;
    if (fits(success(content(middle), true))) kept = middle;
    else tooMany = middle;
  }
  result = success(content(kept), true);
  for (let breadth = 1024; breadth && !fits(result); breadth >>= 1) result = success(content(kept), true, breadth);
  return result;
}
