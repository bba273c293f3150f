/** One output in JupyterLab: the stored chart, which goes live in place if its kernel still has it. */
import { thePage } from "../page/page";
import type { View } from "../page/view";
import { type Output, picture, rewrite, STORED, still, WIDGET } from "./lab-output";
import { type Model, type Placed, type Rendermime, Session } from "./lab-session";
import { explain, mountStored } from "./stored";
import { LIVE, type LiveChart } from "./widget";

export type OutputModel = Output & { setData?(output: Output): void };

/** Waits until anywidget has run the model's script. */
function liveChart(model: Model, signal: AbortSignal): Promise<LiveChart> {
  return new Promise((resolve) => {
    const ask = () =>
      model.trigger(LIVE, (live: LiveChart) => {
        window.removeEventListener(LIVE, ask);
        resolve(live);
      });
    window.addEventListener(LIVE, ask, { signal });
    ask();
  });
}

export class LabChart {
  readonly #controller = new AbortController();
  readonly #signal = this.#controller.signal;
  #output: Output;
  #view?: View;
  #live?: LiveChart;
  /** The manager has answered for this chart's model. */
  #answeredBy?: object;
  #isStoring = false;

  constructor(
    readonly widget: Placed & { node: HTMLElement },
    public model: OutputModel,
  ) {
    this.#output = { data: model.data, metadata: model.metadata };
  }

  get #id(): string {
    return this.#output.data[WIDGET]?.model_id ?? "";
  }

  /** Whether `data` is only this chart again, so that the reader can stay where they are. */
  shows(data: Output["data"]): boolean {
    const isSameData = data[STORED].payload === this.#output.data[STORED].payload;
    return !!this.#id && data[WIDGET]?.model_id === this.#id && (!!this.#live || isSameData);
  }

  async start(application: Rendermime): Promise<void> {
    const { payload } = this.#output.data[STORED];
    const image = picture(this.#output);
    this.widget.node.replaceChildren(payload ? image : still(this.#output));
    // The widget gets its parent just after this call returns.
    await undefined;
    const session = Session.of(this.widget, application);
    await session.findManager();
    if (await this.#goLive(session)) return;
    if (payload) {
      const withheld = () => !session.isKnown || this.#isDue(session) || session.kernel?.allows === false;
      // The text ends in a checksum, so outputs are listed as one only if their data is the same.
      const key = this.#id ? this.#id + payload.slice(-8) : undefined;
      this.#view = await mountStored(image, payload, this.#signal, (source) => ({ ...source, key, withheld }));
    }
    const watching = new AbortController();
    const check = async () => (await this.#goLive(session)) && watching.abort();
    if (!this.#signal.aborted) session.watch(this.widget, check, AbortSignal.any([this.#signal, watching.signal]));
  }

  stop(): void {
    this.#controller.abort();
  }

  #isDue({ manager }: Session): boolean {
    return manager !== this.#answeredBy && !!manager?.has_model(this.#id);
  }

  /** Returns whether there is no more to wait for. */
  async #goLive(session: Session): Promise<boolean> {
    const { manager } = session;
    if (!this.#isDue(session)) return this.#signal.aborted;
    const model = await manager?.get_model(this.#id).catch(() => undefined);
    // Widget state that was saved in the notebook has no comm, and may be older than the output.
    const live = model?.comm_live ? await liveChart(model, this.#signal) : undefined;
    if (this.#live || this.#signal.aborted) return true;
    [this.#answeredBy, this.#live] = [manager, live];
    if (model && live) {
      session.kernel = live.kernel;
      this.#attach(live, model);
    } else thePage().sync();
    return !!live;
  }

  #attach(live: LiveChart, model: Model): void {
    const { node } = this.widget;
    if (!this.#view) node.replaceChildren();
    try {
      live.render(node, this.#signal, this.#view);
    } catch (error) {
      if (!this.#view) node.append(picture(this.#output));
      node.append(explain(error));
      return;
    }
    const close = () => {
      this.stop();
      node.replaceChildren(still(this.#output));
    };
    model.on("comm:close", close);
    this.#signal.addEventListener("abort", () => model.off("comm:close", close));
    live.addEventListener("data", () => this.#store(live), { signal: this.#signal });
    this.#store(live);
  }

  /** Keeps what the notebook would save as current as what the reader has. */
  async #store(live: LiveChart): Promise<void> {
    if (this.#isStoring) return;
    this.#isStoring = true;
    while (this.model.setData && !this.#signal.aborted && live.revision !== this.#output.data[WIDGET]?.maidr_webmcp) {
      this.#output = await rewrite(this.#output, live.snapshot());
      if (!this.#signal.aborted) this.model.setData?.(this.#output);
    }
    this.#isStoring = false;
  }
}
