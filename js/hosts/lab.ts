/** The prebuilt extension for JupyterLab, Notebook 7 and Voila: a module federation container of one MIME renderer. */
import { LabChart, type OutputModel } from "./lab-chart";
import { STORED } from "./lab-output";
import type { Placed } from "./lab-session";

type WidgetClass = new () => Placed & { node: HTMLElement; dispose(): void };
type ShareScope = Record<string, Record<string, { loaded?: unknown; get(): Promise<() => { Widget: WidgetClass }> }>>;

/** Before the widget view, whose rank is -10. */
const RANK = -20;

function extension(Widget: WidgetClass): object {
  class Renderer extends Widget {
    #chart?: LabChart;

    async renderModel(model: OutputModel): Promise<void> {
      if (this.#chart?.shows(model.data)) {
        this.#chart.model = model;
        return;
      }
      this.#chart?.stop();
      this.#chart = new LabChart(this, model);
      await this.#chart.start();
    }

    dispose(): void {
      this.#chart?.stop();
      super.dispose();
    }
  }
  // Not safe, so that the text of an untrusted notebook reaches no agent.
  const rendererFactory = { safe: false, mimeTypes: [STORED], createRenderer: () => new Renderer() };
  return {
    id: "maidr-webmcp:renderer",
    description: "Shows charts, with or without a kernel.",
    rank: RANK,
    rendererFactory,
  };
}

let shared: ShareScope;
const host = window as { _JUPYTERLAB?: Record<string, object> };
host._JUPYTERLAB ??= {};
host._JUPYTERLAB["maidr-webmcp"] = {
  init(scope: ShareScope) {
    shared = scope;
  },
  async get() {
    const versions = Object.values(shared["@lumino/widgets"]);
    const { Widget } = (await (versions.find(({ loaded }) => loaded) ?? versions[0]).get())();
    return () => ({ __esModule: true, default: extension(Widget) });
  },
};
