import { createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { announcePresence, isPresent } from "./presence.ts";

/** Gives each path to one tab at a time. A table names each holder, and a transaction changes it. */
export class Locks {
  readonly #holders: UseStore = createStore("damier-locks", "holders");
  #token = "";
  /** Each change waits for the last, so that a release never overtakes its own lock. */
  #lastChange: Promise<unknown> = Promise.resolve();

  /** Until this is called, no file is shared with other tabs, so every lock is granted. */
  async open(): Promise<void> {
    this.#token = await announcePresence();
    this.#inTurn(async () => {
      for (const [path, holder] of await entries<string, string>(this.#holders)) {
        if (!(await isPresent(holder))) await this.#pass(path, holder, undefined);
      }
      return true;
    });
  }

  /** Resolves to whether this tab now holds the path. */
  take(path: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const holder = await get<string>(path, this.#holders);
      if (holder === this.#token) return true;
      return !(holder && (await isPresent(holder))) && this.#pass(path, holder, this.#token);
    });
  }

  release(path: string): void {
    this.#inTurn(() => this.#pass(path, this.#token, undefined));
  }

  #inTurn(change: () => Promise<boolean>): Promise<boolean> {
    if (!this.#token) return Promise.resolve(true);
    // A browser that cannot write this table cannot overwrite another tab's file either.
    const result = this.#lastChange.then(change).catch(() => true);
    this.#lastChange = result;
    return result;
  }

  /** It fails if a third tab has taken the path meanwhile. */
  #pass(path: string, from: string | undefined, to: string | undefined): Promise<boolean> {
    return this.#holders("readwrite", async (holders) => {
      const holder = await promisifyRequest(holders.get(path));
      if (holder !== undefined && holder !== from) return false;
      if (to) holders.put(to, path);
      else holders.delete(path);
      await promisifyRequest(holders.transaction);
      return true;
    });
  }
}
