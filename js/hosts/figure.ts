/** Charts that are figures of a document, as Quarto writes them. */
import type { Source } from "../page/view";
import { h } from "../reader/dom";

/** Quarto moves and restyles a picture, but keeps its attributes. So one holds the payload, or says where it is. */
export function unfold(image: HTMLImageElement, type: string): void {
  const { maidrWebmcp = "", src, authorAlt } = image.dataset;
  const payload = maidrWebmcp[0] === "#" ? document.getElementById(maidrWebmcp.slice(1))?.textContent : maidrWebmcp;
  const id = image.id || undefined;
  const holder = h("div", { class: `maidr-webmcp ${image.className}`, id, "data-author-alt": authorAlt });
  for (const name of ["data-maidr-webmcp", "class", "id"]) image.removeAttribute(name);
  // reveal.js would load the picture only as its slide comes near.
  if (src) image.src = src;
  holder.style.width = image.style.width;
  image.style.cssText = "max-width: 100%; max-height: 100%";
  image.replaceWith(holder);
  holder.append(image, h("script", { type }, payload ?? ""));
}

const oneLine = (text = "") => text.replace(/\s+/g, " ").trim();

/** Outermost first, so that a subfigure has its figure's caption and then its own. */
function figureCaptions(node: Element | null): (Element | null)[] {
  const figure = node?.closest("figure");
  return figure ? [...figureCaptions(figure.parentElement), figure.querySelector(":scope > figcaption")] : [];
}

function captionOf(image: Element): string {
  const ofCard = image.closest(".quarto-dashboard .card")?.querySelector(".card-title");
  const ofSlide = image.closest(".r-stretch")?.nextElementSibling;
  const parts = [ofCard, ...figureCaptions(image), ofSlide?.matches(".caption") ? ofSlide : null];
  return oneLine(parts.map((part) => part?.textContent).join(" "));
}

/** Gives a chart the caption, the alternative text and the width that the document gives its picture. */
export function inFigure(source: Source, image: HTMLImageElement): Source {
  const [chart, caption] = [{ ...source.chart }, captionOf(image)];
  if (caption) {
    chart.name = (caption.includes(chart.title) ? caption : `${chart.title}, ${caption}`).replace(/\.$/, "");
    chart.caption = oneLine(`${caption} ${chart.caption}`);
    chart.description = [{ heading: "", paragraphs: [caption] }, ...chart.description];
  }
  if (image.closest("[data-author-alt]")) [chart.alt, chart.authorAlt] = [image.alt, true];
  const width = Number(image.getAttribute("width"));
  if (width) [chart.width, chart.height] = [width, Math.round((chart.height * width) / chart.width)];
  return { ...source, chart };
}
