const NAMED_KEYS = new Map([
  [" ", "Space"],
  ["Enter", "Return"],
  ["Escape", "Esc"],
  ["Delete", "Del"],
  ["Backspace", "Backspace"],
  ["ArrowLeft", "Left"],
  ["ArrowRight", "Right"],
  ["ArrowUp", "Up"],
  ["ArrowDown", "Down"],
]);

/** Whether it happened where the user types, rather than in a game. */
export function isInAForm(event: Event): boolean {
  return event.target instanceof Element && !!event.target.closest("dialog, select, textarea");
}

/** Names a key as the bindings do, unless it is meant for a control or for the browser. */
export function nameOf(event: KeyboardEvent): string | undefined {
  const named = NAMED_KEYS.get(event.key);
  const isOnControl = event.target instanceof Element && event.target.closest("button, a, input");
  if (isInAForm(event) || (isOnControl && (named === "Space" || named === "Return"))) return;
  if (!named && event.key.length > 1) return;
  // French keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt.
  if (event.altKey) return named || !/[^\w]/.test(event.key) ? undefined : event.key;
  const shift = event.shiftKey ? "Shift+" : "";
  if (event.ctrlKey || event.metaKey) return `Ctrl+${shift}${named ?? event.key.toUpperCase()}`;
  return named ? shift + named : event.key.toLowerCase();
}
