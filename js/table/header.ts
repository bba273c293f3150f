/** The payload's JSON header, as maidr_webmcp/payload writes it. */

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Ref {
  type: "u1" | "i2" | "i4" | "f4" | "f8";
  at: number;
  length: number;
}

export interface Format {
  type?: string;
  decimals?: number;
  currency?: string;
  locale?: string;
  dateOptions?: Intl.DateTimeFormatOptions;
  scale?: number;
  prefix?: string;
  suffix?: string;
}

export type DateUnit = "Y" | "M" | "D" | "s" | "ms" | "us";

export interface ColumnHeader {
  kind: "number" | "date" | "text";
  label: string;
  values: Ref;
  labels?: string[];
  format?: Format;
  unit?: DateUnit;
  offsets?: Ref;
  shown?: ColumnHeader;
}

export interface Say {
  column: string;
  label: string;
  to: string | null;
  optional: boolean;
  keep: boolean;
}

export interface Reading {
  say: Say[];
  measure: string;
  marks: string;
}

export type Coordinate = { values: Ref } | { column: string; scale: number; shift: number };

export type MarksHeader =
  { shape: "polygon"; ends: Ref; vertices: Ref } | { shape: "point" | "rect" | "segment"; at: Coordinate[] };

/** `min`, `max` and `categories` are the numbers of points that hold those values. */
export interface Field {
  key: string;
  min?: number;
  max?: number;
  categories?: number[];
  count?: number;
}

export type Role = "category" | "measure" | "series";

export interface LayerHeader {
  id: string;
  type: string;
  name: string;
  title: string;
  xLabel: string;
  yLabel: string;
  total: number;
  counted: boolean;
  groups: number[] | null;
  columns: (ColumnHeader & { key: string })[];
  fields: Field[];
  roles: Record<Role, string | null>;
  point: string | string[];
  entryLabels: string[];
  raw: Ref | null;
  rows: { length: number; reading: number; primary: boolean; start?: number; order?: Ref }[];
  readings: Reading[];
  vertical: "rows" | "value" | "order" | "links";
  align: string | null;
  targets: "grid" | "index" | null;
  extremes: "row" | "layer";
  pitch: { low: number; high: number; log: boolean };
  braille: Ref | null;
  diagrams: { cells: string; rows: number[] }[];
  marks: Record<string, MarksHeader>;
  text: string;
  notes: string[];
  stats: Json;
  series: { name: Json; colour: string | null; stats: Json }[];
  seriesCount: number;
}

export interface SubplotHeader {
  row: number;
  col: number;
  name: string;
  kind: string;
  box: [left: number, top: number, right: number, bottom: number];
  notes: string[];
  unread: string[];
  layers: LayerHeader[];
}

export interface Header {
  id: string;
  name: string;
  kind: string;
  title: string;
  subtitle: string;
  caption: string;
  alt: string;
  authorAlt: boolean;
  description: { heading: string; paragraphs: string[] }[];
  notes: string[];
  unread: string[];
  agentTools: boolean;
  live: boolean;
  latest: { layerId: string; group: number } | null;
  width: number;
  height: number;
  subplots: SubplotHeader[];
}
