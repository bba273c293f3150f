import type { Column } from "../../table/column";
import { fold, folded } from "./fields";
import { top } from "./rank";

const SUGGESTIONS = 5;

function pairs(text: string): string[] {
  const padded = ` ${text} `;
  return Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2));
}

/** The labels that share most pairs of letters with the texts asked for. */
export function suggest(column: Column, texts: unknown[]): string[] {
  const wanted = [...new Set(texts.slice(0, SUGGESTIONS).flatMap((text) => pairs(fold(text).slice(0, 32))))];
  const labels = folded(column);
  const distances = Float64Array.from(labels, (label) => {
    const padded = ` ${label} `;
    return (
      -wanted.reduce((shared, pair) => shared + Number(padded.includes(pair)), 0) / (wanted.length + padded.length)
    );
  });
  return top(distances, SUGGESTIONS).map((at) => column.labels[at]);
}
