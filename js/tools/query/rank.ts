/** Where the `count` smallest keys are, smallest first. Ties keep their order, and NaN comes last. */
export function top(keys: Float64Array, count: number): number[] {
  const order = (a: number, b: number) => keys[a] - keys[b] || a - b;
  let best: number[] = [];
  const missing: number[] = [];
  // A key that does not beat the last of the best so far cannot be among them, so few are ever sorted.
  let bar = Number.POSITIVE_INFINITY;
  const consider = (at: number) => {
    if (keys[at] > bar) return;
    if (Number.isNaN(keys[at])) return;
    if (keys[at] === bar && at > best[count - 1]) return;
    if (best.push(at) < 2 * count + 64) return;
    best = best.sort(order).slice(0, count);
    bar = keys[best[count - 1]];
  };
  // Striding sets a close bar early, even where the keys only ever improve.
  const stride = Math.min(1024, Math.ceil(keys.length / 1024));
  for (let at = 0; at < keys.length; at += stride) consider(at);
  for (let at = 0; at < keys.length; at++) {
    if (keys[at] > bar) continue;
    if (Number.isNaN(keys[at])) {
      if (missing.length < count) missing.push(at);
    } else if (at % stride) consider(at);
  }
  return best.sort(order).concat(missing).slice(0, count);
}
