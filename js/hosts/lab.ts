/** The prebuilt extension for JupyterLab, Notebook 7 and Voila: a module federation container of one plugin. */
import { LabChart, type OutputModel } from "./lab-chart";
import { STORED } from "./lab-output";
import type { Placed, Rendermime } from "./lab-session";

type WidgetClass = new () => Placed & { node: HTMLElement; dispose(): void };
type ShareScope = Record<string, Record<string, { loaded?: unknown; get(): Promise<() => unknown> }>>;

/** Before the widget view, whose rank is -10. */
const RANK = -20;

function addRenderer(Widget: WidgetClass, rendermime: Rendermime): void {
  class Renderer extends Widget {
    #chart?: LabChart;

    async renderModel(model: OutputModel): Promise<void> {
      if (this.#chart?.shows(model.data)) {
        this.#chart.model = model;
        return;
      }
      this.#chart?.stop();
      this.#chart = new LabChart(this, model);
      await this.#chart.start(rendermime);
    }

    dispose(): void {
      this.#chart?.stop();
      super.dispose();
    }
  }
  // Not safe, so that the text of an untrusted notebook reaches no agent.
  rendermime.addFactory({ safe: false, mimeTypes: [STORED], createRenderer: () => new Renderer() }, RANK);
}

let scope: ShareScope;

/** The host's own copy of a package. */
async function shared<Module>(name: string): Promise<Module> {
  const versions = Object.values(scope[name]);
  return (await (versions.find(({ loaded }) => loaded) ?? versions[0]).get())() as Module;
}

const host = window as { _JUPYTERLAB?: Record<string, object> };
host._JUPYTERLAB ??= {};
host._JUPYTERLAB["maidr-webmcp"] = {
  init(given: ShareScope) {
    scope = given;
  },
  async get() {
    const { Widget } = await shared<{ Widget: WidgetClass }>("@lumino/widgets");
    const { IRenderMimeRegistry } = await shared<{ IRenderMimeRegistry: object }>("@jupyterlab/rendermime");
    const plugin = {
      id: "maidr-webmcp:renderer",
      autoStart: true,
      requires: [IRenderMimeRegistry],
      activate: (_: unknown, rendermime: Rendermime) => addRenderer(Widget, rendermime),
    };
    return () => ({ __esModule: true, default: plugin });
  },
};
