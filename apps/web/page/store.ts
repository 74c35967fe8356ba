import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import type { FileContents } from "../shared/protocol.ts";

type Change = [path: string, contents: FileContents | undefined];

/**
 * What is kept between visits: the program's own files, in its formats, under their paths. It stays
 * in memory too, so that nothing is lost before the page closes if the browser refuses to keep it.
 */
export class Store {
  readonly files = new Map<string, FileContents>();
  /** This is told of what other tabs change. */
  onChange: (...change: Change) => void = () => {};
  readonly #onRefusal: () => void;
  readonly #releases = new Map<string, () => void>();
  #database: UseStore | undefined;
  #tabs: BroadcastChannel | undefined;

  constructor(onRefusal: () => void) {
    this.#onRefusal = onRefusal;
  }

  /** Until this is called, the store is in memory alone. */
  async open(): Promise<void> {
    try {
      const database = createStore("damier", "files");
      for (const change of await entries<string, FileContents>(database)) this.#apply(...change);
      this.#database = database;
      this.#tabs = new BroadcastChannel("damier");
      this.#tabs.onmessage = ({ data }: MessageEvent<Change>) => {
        this.#apply(...data);
        this.onChange(...data);
      };
    } catch {
      this.#onRefusal();
    }
  }

  write(path: string, contents: FileContents | undefined): void {
    this.#apply(path, contents);
    if (!this.#database) return;
    this.#tabs?.postMessage([path, contents]);
    const stored = contents ? set(path, contents, this.#database) : del(path, this.#database);
    stored.catch(this.#onRefusal);
  }

  setting(name: string): string {
    return new TextDecoder().decode(this.files.get(`page/${name}`));
  }

  remember(name: string, value: string): void {
    this.write(`page/${name}`, new TextEncoder().encode(value));
  }

  /** The files that other tabs are using. Only a secure page has locks. */
  async lockedElsewhere(): Promise<string[]> {
    const locks = this.#database && (await navigator.locks?.query());
    const names = locks?.held?.map(({ name }) => name ?? "") ?? [];
    return names.filter((name) => !this.#releases.has(name));
  }

  lock(path: string, isHeld: boolean): void {
    this.#releases.get(path)?.();
    this.#releases.delete(path);
    if (!isHeld || !this.#database) return;
    const held = new Promise<void>((release) => this.#releases.set(path, release));
    navigator.locks?.request(path, () => held);
  }

  #apply(path: string, contents: FileContents | undefined): void {
    if (contents) this.files.set(path, contents);
    else this.files.delete(path);
  }
}
