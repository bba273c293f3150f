import { phrase } from "../../phrases";
import type { Cell } from "../../table/layer";
import { extreme, firstCell } from "../cursor";
import { h } from "../dom";
import { saySubplot } from "../moves";
import type { Reader } from "../reader";
import { search } from "../search";
import { labelled, showDialog } from "./dialog";

const MOST = 50;

export function showGoTo(reader: Reader): void {
  const start = reader.layer && firstCell(reader.layer);
  if (!start) {
    if (!reader.layer && reader.hasOverview) saySubplot(reader);
    else reader.voice.say(phrase("noPoints"));
    return;
  }
  const field = h("input", { type: "search", autocomplete: "off" });
  const list = h("select", { size: 6 });
  const status = h("p", { role: "status" });
  let cells: Cell[] = [];

  /** Searches the data as it is now, which may be newer than the dialog. */
  const find = () => {
    const { layer } = reader;
    const typed = field.value.trim();
    if (!layer) return [];
    if (typed) return search(layer, typed, MOST + 1).flatMap((point) => layer.locate(point) ?? []);
    return ([1, -1] as const).flatMap((sign) => extreme(layer, reader.cell ?? start, sign) ?? []);
  };
  const offer = () => {
    cells = find();
    const texts = cells.slice(0, MOST).map((cell) => reader.layer?.text(cell) ?? "");
    const names = field.value.trim() ? texts : texts.map((text, n) => `${phrase(n ? "minimum" : "maximum")}: ${text}`);
    list.replaceChildren(...names.map((name, n) => h("option", { selected: !n }, name)));
    const counted = phrase(cells.length > MOST ? "goToMore" : "goToCount", { count: names.length, first: names[0] });
    status.textContent = cells.length ? counted : phrase("goToNone");
    field.setCustomValidity(cells.length ? "" : phrase("goToNone"));
  };
  const go = () => {
    const cell = find()[list.selectedIndex];
    if (reader.layer && cell) reader.send(reader.layer, cell, "reader");
  };
  field.oninput = offer;
  offer();
  showDialog(reader, "goTo", [labelled("goToField", field), status, labelled("goToMatches", list)], {
    submit: ["go", go],
    focus: field,
  });
}
