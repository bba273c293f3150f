import { load, store } from "../storage";

const KEY = "maidr-webmcp-settings";

/** Each number's usual, least and greatest value. */
export const RANGES = {
  volume: [50, 0, 100],
  lowPitch: [200, 50, 4000],
  highPitch: [1000, 50, 4000],
  autoplaySeconds: [4, 1, 120],
  brailleWidth: [32, 8, 120],
} as const;

export type Settings = Record<keyof typeof RANGES, number> & { highlight: string };

let current: Settings | undefined;

/** A stored value that makes no sense gives way to the usual one. */
export function reloadSettings(): Settings {
  const stored = load(KEY);
  const numbers = Object.entries(RANGES).map(([key, [usual, least, greatest]]) => {
    const value = stored[key];
    return [key, typeof value === "number" && value >= least && value <= greatest ? Math.round(value) : usual];
  });
  const highlight = /^#[0-9a-f]{6}$/i.test(String(stored.highlight)) ? stored.highlight : "#e6007a";
  current = { ...Object.fromEntries(numbers), highlight } as Settings;
  return current;
}

export const settings = (): Settings => current ?? reloadSettings();

export function saveSettings(changed: Settings): void {
  current = changed;
  store(KEY, { ...load(KEY), ...changed });
}
