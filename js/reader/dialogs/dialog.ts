import { type Phrase, phrase } from "../../phrases";
import { focusedNear, h, onKeyWithin } from "../dom";
import type { Reader } from "../reader";

interface Options {
  /** The button that submits the dialog, and what it does. */
  submit?: [Phrase, () => void];
  focus?: HTMLElement;
}

/** A native modal dialog. It stands outside the chart's application role, so that it reads as a document. */
export function showDialog({ stage }: Reader, title: Phrase, content: Node[], { submit, focus }: Options = {}): void {
  const opener = focusedNear(stage.root) as HTMLElement | null;
  const heading = h("h2", {}, phrase(title));
  const dismiss = h("button", { type: "button" }, phrase(submit ? "cancel" : "close"));
  const buttons = h("div", { class: "mw-buttons" }, ...(submit ? [h("button", {}, phrase(submit[0]))] : []), dismiss);
  const form = h("form", {}, heading, ...content, buttons);
  const dialog = h("dialog", { class: "mw-dialog", "aria-label": phrase(title), tabindex: -1 }, form);
  const open = new AbortController();
  const close = () => {
    open.abort();
    dialog.close();
    dialog.remove();
    opener?.focus({ preventScroll: true });
  };
  dismiss.onclick = close;
  dialog.onclose = () => dialog.isConnected && close();
  form.onsubmit = (event) => {
    event.preventDefault();
    submit?.[1]();
    close();
  };
  const onKey = (event: KeyboardEvent) => {
    event.stopPropagation();
    const chooses = event.key === "Enter" && focusedNear(dialog)?.matches("select[size]");
    if (!chooses && event.key !== "Escape") return;
    event.preventDefault();
    if (chooses) form.requestSubmit();
    else close();
  };
  onKeyWithin(dialog, onKey, AbortSignal.any([open.signal, stage.signal]));
  // A notebook takes focus back to its cell on a press of the mouse.
  dialog.onmousedown = (event) => event.stopPropagation();
  stage.root.append(dialog);
  dialog.showModal();
  // Coming from an application, Orca announces a focused dialog or text field, and nothing else.
  (focus ?? dialog).focus();
}

export function labelled(label: Phrase, control: HTMLElement): HTMLElement {
  return h("label", {}, h("span", {}, phrase(label)), control);
}

export function table(headings: string[], rows: string[][]): HTMLTableElement {
  const head = h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))));
  const cells = (row: string[]) => row.map((text, n) => (n ? h("td", {}, text) : h("th", { scope: "row" }, text)));
  return h("table", {}, head, h("tbody", {}, ...rows.map((row) => h("tr", {}, ...cells(row)))));
}
