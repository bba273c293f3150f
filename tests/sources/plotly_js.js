// What plotly.js has worked out for each trace: its marks, each a place and its values, and the order of its axes.
window.drawn = async (figure) => {
  const plot = document.querySelector("div");
  await Plotly.newPlot(plot, figure.data, figure.layout);
  const axisOf = (trace, letter) => plot._fullLayout[trace[`${letter}axis`]?.replace(letter, `${letter}axis`)];
  const named = (axis, at) => (axis.type.endsWith("category") ? [axis._categories[at]].flat().join(", ") : at);
  const order = (axis) => {
    const names = axis?.type.endsWith("category") ? axis._categories.map((_, at) => named(axis, at)) : [];
    return axis?.range[0] > axis?.range[1] ? names.reverse() : names;
  };
  const middle = (axis, edges, i) => named(axis, (edges[i] + edges[i + 1]) / 2);

  const readers = {
    scatter: (marks, trace, x, y) =>
      marks.map((mark) => [named(x, mark.x), trace.stackgroup ? (mark.sNorm ?? mark.s) : named(y, mark.y)]),
    bar: (marks, trace, along) =>
      marks.map((mark) => [named(along, mark.p), ...(trace.base == null ? [mark.s] : [mark.b, mark.b + mark.s])]),
    histogram: (marks, _, along) => marks.map((mark) => [named(along, mark.p), mark.s]),
    box: (marks, trace, along) =>
      marks.map((box) => {
        const [low, high] = trace.boxpoints === false && !trace.q1 ? [box.min, box.max] : [box.lf, box.uf];
        const outliers = box.pts.map((point) => point.v).filter((value) => value < low || value > high);
        return [named(along, box.pos), low, box.q1, box.med, box.q3, high, ...outliers];
      }),
    heatmap: ([grid], _, x, y) =>
      grid.z.flatMap((row, j) => Array.from(row, (z, i) => [middle(x, grid.x, i), middle(y, grid.y, j), z])),
    pie: (marks) => marks.filter((slice) => !slice.hidden).map((slice) => [slice.label, slice.v]),
  };

  return plot.calcdata.flatMap((marks) => {
    const { trace } = marks[0];
    if (trace.visible !== true) return [];
    const [x, y] = [axisOf(trace, "x"), axisOf(trace, "y")];
    const turned = trace.orientation === "h" && trace.type !== "scatter";
    return {
      name: trace.type === "heatmap" ? "" : (figure.data[trace.index].name ?? ""),
      type: trace.type,
      corner: [-(y?.domain ?? trace.domain.y)[1], (x?.domain ?? trace.domain.x)[0]],
      marks: readers[trace.type](marks, trace, ...(turned ? [y, x] : [x, y])),
      order: { x: trace.type === "pie" ? marks.map((slice) => slice.label) : order(x), y: order(y) },
    };
  });
};
