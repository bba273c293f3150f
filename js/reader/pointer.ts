import type { Chart } from "../table/chart";
import type { Cell, Layer } from "../table/layer";
import type { Marks } from "../table/marks";

const REACH = 16;
/** Inside a bar or a wedge counts as this far, so that a point drawn over it can be picked. */
const INSIDE = 6;

/** The mark nearest to a place in the picture, given in fractions, if one is within reach. */
export function markAt(chart: Chart, x: number, y: number): [Layer, Cell] | undefined {
  let found: [Layer, Cell] | undefined;
  let least = REACH;
  const [slackX, slackY] = [REACH / chart.width, REACH / chart.height];
  for (const layer of chart.layers) {
    const [left, top, right, bottom] = chart.subplots[layer.subplot].box;
    if (x < left - slackX || x > right + slackX || y < top - slackY || y > bottom + slackY) continue;
    layer.rows.forEach(({ length, pointAt, primary }, row) => {
      const marks = layer.marksOf(row);
      if (!marks || (!primary && marks === layer.marks.get("point"))) return;
      for (let col = 0; col < length; col++) {
        const point = pointAt(col);
        const distance = point < marks.count ? distanceTo(marks, point, x, y, chart) : REACH;
        if (distance < least) [found, least] = [[layer, { row, col }], distance];
      }
    });
  }
  return found;
}

function distanceTo(marks: Marks, point: number, x: number, y: number, { width, height }: Chart): number {
  if (marks.shape === "polygon") return encloses(marks.outline(point), x, y) ? INSIDE : REACH;
  const far = marks.shape === "point" ? 0 : 2;
  const gap = (axis: number, at: number) => {
    const a = marks.coordinate(point, axis);
    const b = marks.coordinate(point, axis + far);
    return Math.max(Math.min(a, b) - at, at - Math.max(a, b), 0);
  };
  const across = gap(0, x) * width;
  return across > REACH ? across : Math.hypot(across, gap(1, y) * height) + (marks.shape === "rect" ? INSIDE : 0);
}

function encloses(outline: number[], x: number, y: number): boolean {
  let inside = false;
  for (let at = 0; at < outline.length; at += 2) {
    const [x0, y0, x1, y1] = [0, 1, 2, 3].map((n) => outline[(at + n) % outline.length]);
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) inside = !inside;
  }
  return inside;
}
