/** The widget's `_esm`. A page never frees a module, and anywidget makes one per chart, so this loads the runtime once. */
import type { InitializeProps, RenderProps } from "@anywidget/types";

type Runtime = typeof import("./widget");

const shared = globalThis as Record<symbol, Map<string, Promise<Runtime>> | undefined>;
const KEY = Symbol.for("maidr-webmcp.runtimes");

function load(source: string): Promise<Runtime> {
  shared[KEY] ??= new Map();
  const runtime =
    shared[KEY].get(source) ?? import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  shared[KEY].set(source, runtime);
  return runtime;
}

export default () => {
  let widget: ReturnType<Runtime["default"]>;
  return {
    async initialize(props: InitializeProps) {
      const { model } = props;
      // JupyterLab holds on to a closed widget's model for as long as its kernel lives.
      model.on("comm:close", () => {
        model.get("_identity").runtime = "";
        Object.assign(model.get("_state"), { data: new DataView(new ArrayBuffer(0)), picture: "" });
      });
      widget = (await load(model.get("_identity").runtime)).default();
      widget.initialize(props);
    },
    render: (props: RenderProps) => widget.render(props),
  };
};
