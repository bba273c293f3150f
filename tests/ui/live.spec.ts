import { expect, test } from "./notebook";

const LINE = `import maidr_webmcp as mw
def source(values, **keys):
    data = [[{"x": x, "y": y} for x, y in enumerate(values)]]
    return {"subplots": [[{"layers": [{"type": "line", "data": data}]}]], **keys}`;

test("Python follows the reader, moves them, and changes the data under them", async ({ notebook }) => {
  await notebook.open("live.ipynb", [
    LINE,
    "chart = mw.Chart(source([5, 6, 7, 8])); moves = []; chart.on_navigate(moves.append)\nchart.navigate_to('0', row=0, col=1)\nchart",
  ]);
  await notebook.runAll(1);
  await expect.poll(() => notebook.python("result = chart.embedding")).not.toBeNull();
  await notebook.stages.focus();
  expect(await notebook.heard()).toEqual(["X is 1, Y is 6"]);
  await notebook.press("t", "ArrowRight");
  await expect.poll(() => notebook.python("result = [move['col'] for move in moves]")).toEqual([1, 2]);
  expect(await notebook.python("result = chart.position")).toMatchObject({
    layerId: "0",
    row: 0,
    col: 2,
    point: { x: 2, y: 7 },
  });

  await notebook.python("chart.set_data(source([50, 60, 70, 80, 90]))");
  await expect.poll(async () => (await notebook.charts())[0].reader).toEqual({ inChart: true, position: "2, 70" });
  await expect(notebook.stages).toBeFocused();
  await expect.poll(() => notebook.python("result = [chart.position['point']['y'], len(moves)]")).toEqual([70, 2]);
  expect(await notebook.heard(0)).toEqual([]);
  await expect(notebook.python("chart.set_data({'subplots': 3})")).rejects.toThrow("subplots");
  expect(await notebook.press("ArrowRight")).toBe("3, 80");

  await notebook.stages.blur();
  expect((await notebook.call("navigate", { layerId: "0", row: 0, col: 0 })).applied).toBe("on-next-focus");
  await notebook.python("chart.append_data({'x': 5, 'y': 100})");
  await expect.poll(async () => (await notebook.call("describe_layer", { layerId: "0" })).content.stats.sum).toBe(450);
  await notebook.stages.focus();
  expect(await notebook.heard(400)).toEqual([]);
});

test("a stream loses no point, keeps the reader on theirs, and does not flood speech", async ({ notebook, page }) => {
  await notebook.open("stream.ipynb", [
    `${LINE}\nchart = mw.Chart(source(range(300), live=True, maxWidth=500))\nchart`,
    "import time\nfor n in range(300, 700):\n    chart.append_data({'x': n, 'y': n})\n    time.sleep(0.01)",
  ]);
  await notebook.runCell(0);
  await notebook.stages.focus();
  expect(await notebook.press("End", "m")).toBe("Monitor mode is on");
  const running = notebook.runCell(1);
  await expect(page.locator(".jp-InputPrompt").nth(1)).toHaveText("[*]:");
  await notebook.stages.focus();
  await running;
  await expect.poll(() => page.evaluate(() => witness.spoken.at(-1))).toBe("New: X is 699, Y is 699");
  expect((await notebook.heard()).length).toBeLessThan(20);
  expect(await notebook.press(" ")).toBe("X is 299, Y is 299");
  const { stats } = (await notebook.call("describe_layer", { layerId: "0" })).content;
  expect([stats.count, stats.first.point.x, stats.sum]).toEqual([500, 200, (500 * (200 + 699)) / 2]);
});
