/** What the JupyterLab renderer can learn of a notebook's kernel. */
import type { AnyModel } from "@anywidget/types";
import { thePage } from "../page/page";
import type { Kernel } from "../page/view";
import { WIDGET } from "./lab-output";

export type Model = AnyModel & { comm_live: boolean; trigger(event: string, detail: unknown): void };

/** The parts of JupyterLab's and ipywidgets' objects that are used here. */
interface Manager {
  restoredStatus: boolean;
  has_model(id: string): boolean;
  get_model(id: string): Promise<Model>;
}

export interface Rendermime {
  addFactory(factory: object, rank: number): void;
  getFactory(type: string): unknown;
  createRenderer(type: string): { _manager?: { promise: Promise<Manager> }; dispose(): void };
}

export interface Placed {
  parent: Placed | null;
  rendermime?: Rendermime;
  sessionContext?: { path: string; sessionManager: { findByPath(path: string): Promise<unknown> } };
}

function nearest<Key extends keyof Placed>(widget: Placed | null, key: Key): Placed[Key] | undefined {
  return widget ? (widget[key] ?? nearest(widget.parent, key)) : undefined;
}

const sessions = new WeakMap<object, Session>();
const [SOON, LATER] = [100, 1000];

export class Session {
  manager?: Manager;
  /** Of the chart that went live last. */
  kernel?: Kernel;
  readonly #waiting = new Map<Placed, () => void>();
  #hasKernel?: boolean;
  #isAsking = false;
  #wasKnown = false;
  #timer = 0;

  constructor(readonly rendermime: Rendermime) {}

  /** Each notebook has its own registry. Voila has only the application's, and no output area. */
  static of(widget: Placed, application: Rendermime): Session {
    const rendermime = nearest(widget, "rendermime") ?? application;
    const session = sessions.get(rendermime) ?? new Session(rendermime);
    sessions.set(rendermime, session);
    return session;
  }

  /** Whether every chart that lives in the kernel has arrived. */
  get isKnown(): boolean {
    return this.#hasKernel === false || !!this.manager?.restoredStatus || !this.rendermime.getFactory(WIDGET);
  }

  /** A notebook gets its manager some time after it opens, and another with each kernel. No event tells of it. */
  async findManager(): Promise<void> {
    if (!this.rendermime.getFactory(WIDGET)) return;
    const probe = this.rendermime.createRenderer(WIDGET);
    const found = Promise.race([probe._manager?.promise, undefined]);
    probe.dispose();
    this.manager = await found;
  }

  /** Calls `check` from time to time, until `signal` aborts. */
  watch(widget: Placed, check: () => void, signal: AbortSignal): void {
    this.#waiting.set(widget, check);
    signal.addEventListener("abort", () => this.#waiting.delete(widget));
    this.#timer ||= setTimeout(() => this.#look());
  }

  async #look(): Promise<void> {
    await this.findManager();
    for (const [widget, check] of this.#waiting) {
      this.#ask(widget);
      check();
    }
    if (this.#wasKnown !== this.isKnown) thePage().sync();
    this.#wasKnown = this.isKnown;
    this.#timer = this.#waiting.size && setTimeout(() => this.#look(), this.isKnown ? LATER : SOON);
  }

  async #ask(widget: Placed): Promise<void> {
    const context = nearest(widget, "sessionContext");
    if (!context || this.#isAsking || this.isKnown) return;
    this.#isAsking = true;
    this.#hasKernel = !!(await context.sessionManager.findByPath(context.path).catch(() => true));
    this.#isAsking = false;
  }
}
