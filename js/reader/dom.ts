type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. Children are nodes or text: no string is ever read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/** Hears keys before the host does. Notebook 7 takes its shortcuts on their way down from the document. */
export function onKeyWithin(element: Element, handle: (event: KeyboardEvent) => void, signal: AbortSignal): void {
  const filter = (event: KeyboardEvent) => element.contains(focusedNear(element)) && handle(event);
  window.addEventListener("keydown", filter, { capture: true, signal });
}

/** The focused element, seen from `node`'s own tree. It stays set while the window is in the background. */
export function focusedNear(node: Node): Element | null {
  return (node.getRootNode() as Document | ShadowRoot).activeElement ?? null;
}
