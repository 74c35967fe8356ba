import { createStore, entries, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import type { FileContents } from "../../shared/protocol.ts";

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
  /** The browser has not confirmed these writes. */
  readonly #unstored = new Map<string, FileContents>();
  #database: UseStore | undefined;
  #tabs: BroadcastChannel | undefined;

  constructor(onRefusal: () => void) {
    this.#onRefusal = onRefusal;
  }

  /** Until this succeeds, the store is in memory alone. */
  async open(): Promise<boolean> {
    try {
      const database = createStore("damier", "files");
      this.#tabs = new BroadcastChannel("damier");
      this.#tabs.onmessage = ({ data }: MessageEvent<string>) => this.refresh([data]);
      const stored = entries<string, FileContents>(database);
      this.#database = database;
      for (const change of await stored) this.#apply(...change);
      return true;
    } catch {
      this.#database = undefined;
      this.#onRefusal();
      return false;
    }
  }

  get unstoredPaths(): string[] {
    return [...this.#unstored.keys()];
  }

  write(path: string, contents: FileContents | undefined): void {
    this.#apply(path, contents);
    if (contents) this.#unstored.set(path, contents);
    else this.#unstored.delete(path);
    this.#commit(path, contents).catch(this.#onRefusal);
  }

  /** A browser that was out of room may have some again. */
  retry(): void {
    for (const change of this.#unstored) this.write(...change);
  }

  /** Reads what another tab may have changed. */
  async refresh(paths: string[]): Promise<void> {
    if (!this.#database) return;
    const earlier = paths.map((path) => this.files.get(path));
    const stored = await getMany<FileContents>(paths, this.#database).catch(() => earlier);
    for (const [index, path] of paths.entries()) {
      // What this tab has written meanwhile is newer.
      if (this.#unstored.has(path) || this.files.get(path) !== earlier[index]) continue;
      this.#apply(path, stored[index]);
      this.onChange(path, stored[index]);
    }
  }

  text(path: string): string {
    return new TextDecoder().decode(this.files.get(path));
  }

  setting(name: string): string {
    return this.text(`page/${name}`);
  }

  remember(name: string, value: string): void {
    this.write(`page/${name}`, new TextEncoder().encode(value));
  }

  async #commit(path: string, contents: FileContents | undefined): Promise<void> {
    if (!this.#database) return;
    await this.#database("readwrite", (files) => {
      if (contents) files.put(contents, path);
      else files.delete(path);
      // The browser would otherwise wait to hear from a page that may be closing.
      files.transaction.commit();
      return promisifyRequest(files.transaction);
    });
    if (this.#unstored.get(path) === contents) this.#unstored.delete(path);
    this.#tabs?.postMessage(path);
  }

  #apply(path: string, contents: FileContents | undefined): void {
    if (contents) this.files.set(path, contents);
    else this.files.delete(path);
  }
}
