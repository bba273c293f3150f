export interface Placement {
  frame: "top" | "same-origin" | "cross-origin";
  sandboxed: boolean;
}

export function placement(): Placement {
  if (window === window.top) return { frame: "top", sandboxed: false };
  // `frameElement` is null when the parent has another origin.
  const own = window.frameElement;
  return { frame: own ? "same-origin" : "cross-origin", sandboxed: own ? own.hasAttribute("sandbox") : isSandboxed() };
}

/** A sandbox that keeps its origin shows only in the reason for which this assignment, never a valid one, fails. */
function isSandboxed(): boolean {
  try {
    document.domain = "!";
  } catch (error) {
    return window.origin === "null" || /sandbox/i.test(String(error));
  }
  return false;
}
