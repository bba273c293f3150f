import table from "../maidr_webmcp/phrases/reader.json";

export type Phrase = Exclude<keyof typeof table, "keys">;

/** Fills a template's `{places}` in one pass, so that a value is never read as a template. */
export function fill(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(/\{(\w+)\}/g, (_, place: string) => String(values[place]));
}

export const phrase = (key: Phrase, values?: Record<string, string | number>): string => fill(table[key], values);

export const keyList: string[][] = table.keys;
