import type { AnyModel } from "@anywidget/types";

export type Sender = (message: object) => void;

/** The parts of a JupyterLab kernel connection that are used here. */
interface KernelConnection {
  supportsSubshells?: boolean;
  createComm(target: string): {
    commsOverSubshells: string;
    subshellStarted: Promise<void>;
    open(): unknown;
    send(message: object): unknown;
  };
}

/** A line to the kernel that is served while a cell runs, where the host and the kernel have subshells. */
export async function openSubshell(model: AnyModel): Promise<Sender | undefined> {
  try {
    const kernel = (model.widget_manager as { kernel?: KernelConnection } | undefined)?.kernel;
    if (!kernel?.supportsSubshells) return undefined;
    const comm = kernel.createComm("maidr-webmcp");
    comm.commsOverSubshells = "perComm";
    await comm.subshellStarted;
    comm.open();
    return (message) => comm.send(message);
  } catch {
    // marimo throws when asked for its kernel. The widget's own comm serves, between cells.
    return undefined;
  }
}
