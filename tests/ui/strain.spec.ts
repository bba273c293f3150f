import { expect, test } from "./notebook";

test("re-running a cell leaves one chart, with one id, and memory flat", async ({ notebook }) => {
  await notebook.open("rerun.ipynb", [
    "import gc, numpy as np, matplotlib.pyplot as plt, maidr_webmcp as mw\nmw.enable()\nkept = mw.Chart(plt.subplots()[0], id='kept'); plt.close()",
    "plt.plot(np.random.random(50_000), ',');",
  ]);
  await notebook.runAll(1);
  const ids = new Set();
  const heaps = [];
  for (let run = 0; run < 20; run++) {
    await notebook.runCell(1);
    await expect.poll(async () => (await notebook.charts()).length).toBe(1);
    ids.add((await notebook.charts())[0].chartId);
    if (run === 4 || run === 19) heaps.push(await notebook.heap());
  }
  expect(ids.size).toBe(1);
  // One chart's data and picture are about 1.5 MB.
  expect(heaps[1] - heaps[0]).toBeLessThan(5e6);
  const count = "gc.collect(); result = sum(type(one).__name__ == 'Chart' for one in gc.get_objects())";
  await expect.poll(() => notebook.python(count)).toBe(2);
});

test("a chart that the user kept from an earlier run can be shown again", async ({ notebook }) => {
  await notebook.open("kept.ipynb", [
    "import ipywidgets, matplotlib.pyplot as plt, maidr_webmcp as mw\ncharts = []",
    "charts.append(mw.Chart(plt.plot([len(charts)])[0].figure)); plt.close()",
    "ipywidgets.VBox(charts)",
  ]);
  for (const cell of [0, 1, 1, 1, 2]) await notebook.runCell(cell);
  await expect(notebook.stages).toHaveCount(3);
  await notebook.stages.first().focus();
  expect(await notebook.press("ArrowRight")).toBe("X is 0, Y is 0");
});

test("in 200 cells every chart can be found, and a move to one that is scrolled away waits", async ({ notebook }) => {
  const start =
    "from matplotlib.figure import Figure\nimport maidr_webmcp as mw\nfigure = Figure((2, 1)); axes = figure.add_axes((0, 0, 1, 1)); axes.axis('off'); (line,) = axes.plot([0])";
  const cells = Array.from({ length: 200 }, (_, n) => `line.set_ydata([${n}]); mw.Chart(figure)`);
  await notebook.open("many.ipynb", [start, ...cells]);
  await notebook.runAll(200);
  const charts = await notebook.charts();
  expect(new Set(charts.map(({ chartId }) => chartId)).size).toBe(200);
  for (const n of [0, 99, 199]) {
    const address = { chartId: charts[n].chartId, layerId: "0" };
    expect((await notebook.call("get_layer_data", address)).content.points[0].point.y).toBe(n);
    expect((await notebook.call("navigate", { ...address, row: 0, col: 0 })).applied).toBe("on-next-focus");
  }
  await notebook.stages.nth(99).focus();
  expect(await notebook.heard()).toEqual(["X is 0, Y is 99"]);
});
