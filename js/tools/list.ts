import { limits } from "../../maidr_webmcp/tools.json";
import { success } from "./clean";
import type { Exposed, Result, Scope } from "./exposed";
import { type Input, offsetOf } from "./input";

export function listCharts({ charts }: Scope, input: Input): Result {
  const offset = offsetOf(input);
  const end = offset + limits.charts;
  const listed = charts.slice(offset, end);
  const cut = end < charts.length || listed.some(({ chart }) => chart.layers.length > limits.layers);
  return success({ charts: listed.map(listing), nextOffset: end < charts.length ? end : undefined }, cut);
}

function listing({ id, chart, reader }: Exposed): object {
  const { subplots } = chart;
  const gather = (key: "unread" | "notes") => {
    const all = [...chart[key], ...subplots.flatMap((subplot) => subplot[key])];
    return all.length ? [...new Set(all)] : undefined;
  };
  const across = (key: "row" | "col") => subplots.reduce((most, subplot) => Math.max(most, subplot[key] + 1), 1);
  return {
    chartId: id,
    title: chart.title || undefined,
    subtitle: chart.subtitle || undefined,
    caption: chart.caption || undefined,
    alt: chart.alt,
    unread: gather("unread"),
    notes: gather("notes")?.slice(0, limits.layers),
    subplotGrid: { rows: across("row"), cols: across("col") },
    layers: chart.layers.slice(0, limits.layers).map(({ header, subplot }) => ({
      layerId: header.id,
      type: header.type,
      title: header.title || undefined,
      series: header.seriesCount === 1 ? header.series[0].name : undefined,
      subplot: { row: subplots[subplot].row, col: subplots[subplot].col },
      xLabel: header.xLabel || undefined,
      yLabel: header.yLabel || undefined,
      pointCount: header.counted ? header.total : null,
    })),
    reader: reader(),
  };
}
