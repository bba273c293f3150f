import { type Phrase, phrase } from "../../phrases";
import { h } from "../dom";
import type { Reader } from "../reader";
import { RANGES, type Settings, saveSettings, settings } from "../settings";
import { labelled, showDialog } from "./dialog";

/** What the page tells a reader about agents. */
export interface Access {
  readonly hasKernel: boolean;
  /** `allowed` is unset where no route exists, and the choice would do nothing. */
  state(): { reach: Phrase; allowed?: boolean };
  choose(allowed: boolean): void;
}

export function showSettings(reader: Reader, access: Access): void {
  const current = settings();
  const numbers = Object.entries(RANGES).map(([name, [, min, max]]) => {
    const key = name as keyof typeof RANGES;
    return [key, h("input", { type: "number", min, max, required: true, value: current[key] })] as const;
  });
  const fields = { ...Object.fromEntries(numbers), highlight: h("input", { type: "color", value: current.highlight }) };
  const { lowPitch, highPitch } = Object.fromEntries(numbers);
  lowPitch.oninput = highPitch.oninput = () =>
    highPitch.setCustomValidity(highPitch.valueAsNumber > lowPitch.valueAsNumber ? "" : phrase("pitchOrder"));

  const { reach, allowed } = access.state();
  const checkbox = h("input", { type: "checkbox", checked: allowed, "aria-description": phrase(reach) });
  const save = () => {
    const values = Object.entries(fields).map(([key, { type, value }]) => [
      key,
      type === "number" ? Number(value) : value,
    ]);
    saveSettings(Object.fromEntries(values) as Settings);
    if (allowed !== undefined && checkbox.checked !== allowed) access.choose(checkbox.checked);
    reader.refresh();
  };
  const content = [
    ...(allowed === undefined ? [] : [labelled("agentAccess", checkbox)]),
    h("p", {}, phrase(reach)),
    ...Object.entries(fields).map(([key, field]) => labelled(key as Phrase, field)),
  ];
  showDialog(reader, "settings", content, { submit: ["save", save] });
}
