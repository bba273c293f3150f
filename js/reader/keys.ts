export const CONTROL = /Mac|iP/.test(navigator.platform) ? "Command" : "Control";

/**
 * The name of a key that belongs to the chart, such as "b", "PageUp" or "Ctrl+Shift+ArrowLeft".
 * Tab, Shift+Enter, function keys and other shortcuts have none, and stay with the host.
 */
export function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  const command = ctrlKey || metaKey;
  if (key.length === 1) {
    // AltGr and Option type the brackets on many keyboards.
    if (altKey) return !metaKey && /[^\p{L}\p{N} ]/u.test(key) ? key : undefined;
    if (command) return "/,".includes(key) ? `Ctrl+${key}` : undefined;
    return key.toLowerCase();
  }
  if (altKey) return undefined;
  if (key.startsWith("Arrow")) return `${command ? "Ctrl+" : ""}${command && shiftKey ? "Shift+" : ""}${key}`;
  const plain = !command && !(shiftKey && key === "Enter");
  return plain && /^(Enter|Escape|Page|Home|End|Delete|Backspace)/.test(key) ? key : undefined;
}
