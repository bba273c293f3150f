/** The page's one WebMCP registration, shared out with any other copy of MAIDR. */
import { definitions, failure } from "../tools";
import type { Result } from "../tools/exposed";

export type Obstacle =
  "no WebMCP" | "insecure" | "refused by policy" | "refused for the agent cluster" | "refused" | "held by another copy";

export type Counts = Record<string, Record<"registrations" | "calls" | "cancellations" | "failures", number>>;

interface ModelContext {
  registerTool(tool: object, options: { signal: AbortSignal }): unknown;
}

const OWNER = Symbol.for("maidr.webmcp.owner");
const RELEASED = "maidr:webmcp-released";
const REFUSALS: Record<string, Obstacle | undefined> = {
  NotAllowedError: "refused by policy",
  SecurityError: "refused for the agent cluster",
  InvalidStateError: "held by another copy",
};
const HELD =
  "[maidr] WebMCP tools are provided by another copy of maidr on this page; charts from this copy are not exposed until it stops providing them.";

const shared = globalThis as Record<symbol, unknown>;

function modelContext(): ModelContext | undefined {
  const holders = [document, navigator] as { modelContext?: ModelContext }[];
  return holders.find((holder) => holder.modelContext?.registerTool)?.modelContext;
}

export class Registration {
  readonly counts: Counts = Object.fromEntries(
    definitions.map(({ name }) => [name, { registrations: 0, calls: 0, cancellations: 0, failures: 0 }]),
  );
  #controller?: AbortController;
  /** A refusal holds for the context that gave it. An extension may bring another. */
  #refusal?: { context: ModelContext; obstacle: Obstacle };
  #warned = false;

  constructor(
    readonly call: (name: string, input: unknown) => Result,
    readonly onChange: () => void,
  ) {
    window.addEventListener(RELEASED, (event) => {
      if (event instanceof OwnRelease) return;
      if (this.#refusal?.obstacle === "held by another copy") this.#refusal = undefined;
      onChange();
    });
  }

  /** What keeps the page from offering the tools, whether or not it wants to. */
  get obstacle(): Obstacle | undefined {
    const context = modelContext();
    if (!context) return isSecureContext ? "no WebMCP" : "insecure";
    if (this.#refusal?.context === context) return this.#refusal.obstacle;
    return !this.#controller && shared[OWNER] ? "held by another copy" : undefined;
  }

  open(): void {
    const [context, obstacle] = [modelContext(), this.obstacle];
    if (obstacle === "held by another copy") this.#warn(HELD);
    if (this.#controller || !context || obstacle) return;
    const controller = new AbortController();
    this.#controller = controller;
    shared[OWNER] = true;
    const registered = definitions.map(async (definition) => {
      const execute = async (input: unknown, options?: { signal?: AbortSignal }) =>
        this.#execute(definition.name, input, options?.signal);
      await context.registerTool({ ...definition, execute }, { signal: controller.signal });
      this.counts[definition.name].registrations++;
    });
    Promise.all(registered).catch((error) => {
      if (controller.signal.aborted) return;
      const refused = REFUSALS[error?.name] ?? "refused";
      this.#refusal = { context, obstacle: refused };
      this.close();
      this.#warn(
        refused === "held by another copy" ? HELD : `[maidr] This page may not register WebMCP tools: ${refused}.`,
      );
      this.onChange();
    });
  }

  close(): void {
    if (!this.#controller) return;
    this.#controller.abort();
    this.#controller = undefined;
    delete shared[OWNER];
    window.dispatchEvent(new OwnRelease(RELEASED));
  }

  #execute(name: string, input: unknown, signal?: AbortSignal): Result {
    const counts = this.counts[name];
    const result = signal?.aborted ? failure("cancelled") : this.call(name, input);
    counts.calls++;
    if (!result.ok) counts[signal?.aborted ? "cancellations" : "failures"]++;
    return result;
  }

  #warn(message: string): void {
    if (!this.#warned) console.warn(message);
    this.#warned = true;
  }
}

class OwnRelease extends Event {}
