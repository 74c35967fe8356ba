// How one tab tells whether another is still open. A tab holds a token that the browser itself takes
// away when the tab ends, so a crashed tab loses it and a frozen one keeps it.

import { readNote, writeNote } from "./tab-notes.ts";

/** The browser may be slow to withdraw the token that this tab had before it was reloaded. */
const formerToken = readNote("departed");
writeNote("departed", undefined);

interface Presence {
  token: string;
  end(): void;
}

function byWebLock(): Promise<Presence> {
  const token = `damier tab ${crypto.randomUUID()}`;
  return new Promise((resolve, reject) => {
    const hold = (): Promise<void> => new Promise((end) => resolve({ token, end }));
    navigator.locks.request(token, hold).catch(reject);
  });
}

/** A page on plain HTTP has no Web Locks, but a blob's address also lasts only as long as its page. */
function byBlob(): Presence {
  const token = URL.createObjectURL(new Blob());
  return { token, end: () => URL.revokeObjectURL(token) };
}

/** Returns this tab's token. */
export async function announcePresence(): Promise<string> {
  const { token, end } = navigator.locks ? await byWebLock().catch(byBlob) : byBlob();
  addEventListener("pagehide", () => {
    writeNote("departed", token);
    end();
  });
  return token;
}

export async function isPresent(token: string): Promise<boolean> {
  if (token === formerToken) return false;
  if (token.startsWith("blob:")) return (await fetch(token).catch(() => undefined))?.ok ?? false;
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === token);
}
