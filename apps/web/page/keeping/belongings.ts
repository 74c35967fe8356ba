import { OWN_FOLDER } from "../../shared/protocol.ts";
import { Locks } from "./locks.ts";
import type { Store } from "./store.ts";
import { readNote, writeNote } from "./tab-notes.ts";

/** The play layer looks for recovery copies under these names. */
const PLACES = Array.from({ length: 100 }, (_, n) => `${OWN_FOLDER}recovery/life-${n + 1}.state`);
const GAMES = `${OWN_FOLDER}boum/`;
const LAST_GAME = `${OWN_FOLDER}last-game.link`;

/** Whether the player would miss that file. */
export function isWork(path: string): boolean {
  return path.startsWith(GAMES) || PLACES.includes(path);
}

/**
 * This tab's game of Boum and its drawing. The engine cannot wait for a lock, so it may use only the
 * paths that were locked here and then lent to it.
 */
export class Belongings {
  readonly #locks = new Locks();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Takes back what the tab had before a reload, unless another tab has it now. */
  async open(): Promise<void> {
    await this.#locks.open();
    for (const note of ["game", "drawing"] as const)
      writeNote(note, await this.takeFirst([readNote(note)]));
  }

  /** Locks the first of these files that exists and is free, and reads it afresh. */
  async takeFirst(paths: (string | undefined)[]): Promise<string | undefined> {
    for (const path of paths) {
      if (!path || !(await this.#lock(path))) continue;
      if (this.#store.files.has(path)) return path;
      this.#locks.release(path);
    }
    return undefined;
  }

  takeGame(): Promise<string | undefined> {
    return this.takeFirst([readNote("game"), this.#store.text(LAST_GAME)]);
  }

  takeOwnDrawing(): Promise<string | undefined> {
    return this.takeFirst([readNote("drawing")]);
  }

  /** Finds a drawing whose tab has gone. */
  takeOrphan(): Promise<string | undefined> {
    return this.takeFirst(PLACES.filter((path) => this.#store.files.has(path)).reverse());
  }

  /** The first edit is stored at once, so its place is locked beforehand. */
  async takeEmptyPlace(): Promise<string | undefined> {
    for (const path of PLACES) {
      if (this.#store.files.has(path) || !(await this.#lock(path))) continue;
      if (!this.#store.files.has(path)) return path;
      this.#locks.release(path);
    }
    return undefined;
  }

  noteWritten(path: string, exists: boolean): void {
    if (PLACES.includes(path)) writeNote("drawing", exists ? path : undefined);
  }

  noteInUse(path: string): void {
    // A new game has a name that no other tab knows, so the engine need not wait for its lock.
    this.#locks.take(path);
    if (path.startsWith(GAMES)) writeNote("game", path);
  }

  release(path: string): void {
    this.#locks.release(path);
    for (const note of ["game", "drawing"] as const) {
      if (readNote(note) === path) writeNote(note, undefined);
    }
  }

  async #lock(path: string): Promise<boolean> {
    if (!(await this.#locks.take(path))) return false;
    await this.#store.refresh([path, `${path}.note`]);
    return true;
  }
}
