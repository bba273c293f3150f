import { join } from "node:path";
import { test as base, expect, type IJupyterLabPageFixture } from "@jupyterlab/galata";

/** A notebook in JupyterLab, as its reader and their agent meet it. */
export class Notebook {
  constructor(
    readonly page: IJupyterLabPageFixture,
    readonly folder: string,
  ) {}

  get stages() {
    return this.page.locator(".mw-stage");
  }

  async open(name: string, sources: string[]) {
    const cells = sources.map((source, n) => ({
      id: `c${n}`,
      cell_type: "code",
      source,
      metadata: {},
      outputs: [],
      execution_count: null,
    }));
    const metadata = { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } };
    const path = `${this.folder}/${name}`;
    await this.page.contents.uploadContent(
      JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }),
      "text",
      path,
    );
    await this.page.evaluate(async (path) => {
      const panel = await jupyterapp.commands.execute("docmanager:open", { path });
      await panel.sessionContext.ready;
      await panel.sessionContext.session.kernel.info;
    }, path);
  }

  async runAll(charts: number) {
    await this.page.evaluate(() => jupyterapp.commands.execute("notebook:run-all-cells"));
    await expect(this.stages).toHaveCount(charts);
  }

  runCell(number: number) {
    return this.page.evaluate(async (number) => {
      jupyterapp.shell.currentWidget.content.activeCellIndex = number;
      await jupyterapp.commands.execute("notebook:run-cell");
    }, number);
  }

  /** Runs code outside any cell, and returns the value of `result` that it leaves. */
  python(code: string) {
    return this.page.evaluate(async (code) => {
      const request = { code: `result = None\n${code}\nimport json; print(json.dumps(result))` };
      const run = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute(request);
      let printed = "";
      run.onIOPub = ({ content }) => {
        printed += content.text ?? content.evalue ?? "";
      };
      if ((await run.done).content.status !== "ok") throw new Error(printed);
      return JSON.parse(printed);
    }, code);
  }

  call(tool: string, input: object = {}) {
    return this.page.evaluate(([tool, input]) => witness.call(`maidr_${tool}`, input), [tool, input]);
  }

  async charts() {
    const charts = [];
    for (let offset = 0; offset !== undefined; ) {
      const { content } = (await this.call("list_charts", { offset })) ?? { content: { charts: [] } };
      charts.push(...content.charts);
      offset = content.nextOffset;
    }
    return charts;
  }

  heard(patience = 5000) {
    return this.page.evaluate((patience) => witness.heard(patience), patience);
  }

  /** Presses keys, and returns the last thing that was announced. */
  async press(...keys: string[]) {
    await this.heard(0);
    for (const key of keys) await this.page.keyboard.press(key);
    return (await this.heard(0)).at(-1);
  }

  /** The page's heap, typed arrays included, after collecting garbage. */
  async heap() {
    const devtools = await this.page.context().newCDPSession(this.page.context().pages()[0]);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  }
}

export const test = base.extend<{ notebook: Notebook }>({
  context: async ({ context }, use) => {
    await context.addInitScript({ path: join(__dirname, "..", "support", "witness.js") });
    await use(context);
  },
  notebook: async ({ page, tmpPath }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error.stack)));
    page.on("console", (message) => message.text().includes("[maidr]") && errors.push(message.text()));
    await use(new Notebook(page, tmpPath));
    expect(errors.filter((error) => /maidr|blob:/.test(error))).toEqual([]);
  },
});

export { expect };
