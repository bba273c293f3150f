import { phrase } from "../../phrases";
import type { Layer } from "../../table/layer";
import { speakable, words } from "../../table/words";
import { h } from "../dom";
import { layerName } from "../moves";
import type { Reader } from "../reader";
import { labelled, showDialog, table } from "./dialog";

const PAGE = 25;

export function showDescription(reader: Reader): void {
  const { chart } = reader;
  const sections = [{ heading: "", paragraphs: chart.authorAlt ? [chart.alt] : [] }, ...chart.description];
  const text = sections.flatMap(({ heading, paragraphs }) => [
    ...(heading ? [h("h3", {}, speakable(heading))] : []),
    ...paragraphs.map((paragraph) => h("p", {}, speakable(paragraph))),
  ]);
  showDialog(reader, "description", [...text, ...(chart.layers.length ? dataTable(reader) : [])]);
}

function dataTable({ chart, layer: current = chart.layers[0] }: Reader): Node[] {
  const options = chart.layers.map((layer, n) => {
    const name = [`${n + 1}: ${layerName(layer)}`, chart.subplots[layer.subplot].name].filter(Boolean).join(", ");
    return h("option", { selected: layer === current }, speakable(name));
  });
  const choice = h("select", {}, ...options);
  const holder = h("div", { class: "mw-table", role: "region", "aria-label": phrase("data"), tabindex: 0 });
  const status = h("p", { role: "status" });
  const [previous, next] = (["previous", "next"] as const).map((key) => h("button", { type: "button" }, phrase(key)));
  let first = 0;
  const show = (from: number) => {
    const layer = chart.layers[choice.selectedIndex];
    const { total } = layer.header;
    if (from < 0 || (from && from >= total)) return;
    first = from;
    const last = Math.min(first + PAGE, total);
    holder.replaceChildren(page(layer, first, last));
    status.textContent = phrase("tableRows", { first: Math.min(first + 1, total), last, count: total });
    // A button that became disabled would drop the focus that it holds.
    previous.ariaDisabled = String(!first);
    next.ariaDisabled = String(last === total);
    previous.hidden = next.hidden = total <= PAGE;
  };
  choice.onchange = () => show(0);
  previous.onclick = () => show(first - PAGE);
  next.onclick = () => show(first + PAGE);
  show(0);
  const chooser = options.length > 1 ? [labelled("layerChoice", choice)] : [];
  return [h("h3", {}, phrase("data")), ...chooser, status, holder, h("div", { class: "mw-buttons" }, previous, next)];
}

function page(layer: Layer, first: number, last: number): HTMLElement {
  const { fields, total } = layer.header;
  const columns = fields.map(({ key }) => layer.column(key));
  const rows = Array.from({ length: last - first }, (_, n) => {
    const neighbours = [first + n - 1, first + n + 1].filter((point) => point >= 0 && point < total);
    return columns.map((column) => words(column, first + n, neighbours));
  });
  return table(
    columns.map(({ label }, n) => speakable(label || fields[n].key)),
    rows,
  );
}
