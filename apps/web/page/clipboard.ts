// The system's clipboard, as far as the browser allows. Only a secure page has navigator.clipboard.

import { html } from "./dom.ts";

let lastCopied = "";
/** The system's clipboard is older than `lastCopied`. */
let isBehind = false;
let promised: { keep(text: string): void; cancel(): void; written: Promise<void> } | undefined;

// The user may copy something newer in another window, or in a field of this page.
for (const event of ["blur", "copy", "cut"]) {
  addEventListener(event, () => {
    isBehind = false;
  });
}

/** Every browser still has this older way, and it is the only one over plain HTTP. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const box = html("textarea", { class: "spoken", readonly: true }, text);
  (document.querySelector("dialog") ?? document.body).append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

function catchUp(): void {
  if (isBehind) isBehind = !copyBySelecting(lastCopied);
}

/** Safari lets a write begin only during a key press or a click, before the engine has the text. */
export function expectCopy(): void {
  if (!navigator.clipboard?.write) {
    // A timer that is set now inherits that right for a second.
    for (const delay of [100, 400, 900]) setTimeout(catchUp, delay);
    return;
  }
  promised?.cancel();
  const blob = new Promise<Blob>((resolve, cancel) => {
    const keep = (text: string): void => resolve(new Blob([text], { type: "text/plain" }));
    promised = { keep, cancel, written: Promise.resolve() };
  });
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  for (const promise of [blob, written]) promise.catch(() => {});
  if (promised) promised.written = written;
}

/** Resolves to whether the system's clipboard took it. The page can paste it in any case. */
export async function copy(text: string): Promise<boolean> {
  const begun = promised;
  promised = undefined;
  lastCopied = text;
  isBehind = true;
  begun?.keep(text);
  const written = begun?.written ?? navigator.clipboard?.writeText(text);
  const isCopied = written
    ? await written.then(
        () => true,
        () => copyBySelecting(text),
      )
    : copyBySelecting(text);
  if (text === lastCopied) isBehind = !isCopied;
  return isCopied;
}

export function pastedIn(event: ClipboardEvent): string {
  return isBehind ? lastCopied : (event.clipboardData?.getData("text") ?? "");
}

/** Where the browser keeps the clipboard from the page, `ask` gets the text from the user. */
export async function read(
  ask: (offered: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  if (isBehind) return lastCopied;
  try {
    return await navigator.clipboard.readText();
  } catch {
    return ask(lastCopied);
  }
}
