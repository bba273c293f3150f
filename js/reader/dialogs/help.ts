import { fill, keyList, phrase } from "../../phrases";
import { CONTROL } from "../keys";
import type { Reader } from "../reader";
import { showDialog, table } from "./dialog";

export function showHelp(reader: Reader): void {
  const rows = keyList.map((row) => row.map((text) => fill(text, { ctrl: CONTROL })));
  showDialog(reader, "help", [table([phrase("helpKey"), phrase("helpAction")], rows)]);
}
