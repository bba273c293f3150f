/** Charts that are figures of a document, as Quarto writes them. */
import type { Source } from "../page/view";
import { h } from "../reader/dom";

/** Quarto moves and restyles a picture, but keeps its attributes. So the payload comes in one. */
export function unfold(image: HTMLImageElement, type: string): void {
  const { maidrWebmcp = "", src } = image.dataset;
  const holder = h("div", { class: "maidr-webmcp" });
  image.removeAttribute("data-maidr-webmcp");
  // reveal.js would load the picture only as its slide comes near.
  if (src) image.src = src;
  holder.style.width = image.style.width;
  holder.dataset.align = /quarto-figure-(left|right|center)/.exec(image.className)?.[1] ?? "";
  image.replaceWith(holder);
  holder.append(image, h("script", { type }, maidrWebmcp));
}

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** Outermost first, so that a subfigure has its figure's caption and then its own. */
function captions(node: Element | null | undefined): string[] {
  const figure = node?.closest("figure");
  if (!figure) return [];
  return [...captions(figure.parentElement), oneLine(figure.querySelector(":scope > figcaption")?.textContent ?? "")];
}

/** Gives a chart the caption, the alternative text and the width that the document gives its picture. */
export function inFigure(source: Source, image: HTMLImageElement): Source {
  const chart = { ...source.chart };
  const caption = captions(image).filter(Boolean).join(" ");
  if (caption) {
    chart.name = chart.title && !caption.includes(chart.title) ? `${chart.title}, ${caption}` : caption;
    chart.caption = oneLine(`${caption} ${chart.caption}`);
    chart.description = [{ heading: "", paragraphs: [caption] }, ...chart.description];
  }
  if ("authorAlt" in image.dataset) [chart.alt, chart.authorAlt] = [image.alt, true];
  const width = Number(image.getAttribute("width"));
  if (width) [chart.width, chart.height] = [width, Math.round((chart.height * width) / chart.width)];
  return { ...source, chart };
}
