import { type FileContents, OWN_FOLDER } from "../shared/protocol.ts";
import { post } from "./post.ts";

/** The engine cannot wait for a database, so its files are all here, and the page stores each change. */
export class Files {
  #files = new Map<string, FileContents>();
  /** The page holds the locks of these paths, and the engine may use no others. */
  readonly #lent = new Set<string>();
  readonly #inUse = new Set<string>();
  /** This one stays lent while it is not in use. */
  #reserved = "";

  start(files: Map<string, FileContents>): void {
    this.#files = files;
  }

  borrow(path: string): void {
    this.#lent.add(path);
  }

  reserve(path: string): void {
    this.#reserved = path;
    this.borrow(path);
  }

  /** It waits for the end of a call, since the engine may unlock a file only to lock it again. */
  giveBackUnused(): void {
    for (const path of this.#lent) {
      if (this.#inUse.has(path) || path === this.#reserved) continue;
      this.#lent.delete(path);
      post({ kind: "given back", path });
    }
  }

  /** Takes in a file that the user opens, or that another tab has changed. */
  receive(path: string, contents: FileContents | undefined): void {
    if (contents) this.#files.set(path, contents);
    else this.#files.delete(path);
  }

  read(path: string): FileContents | undefined {
    return this.#files.get(path);
  }

  /** The newest first, since freshPath() starts with the time. */
  list(prefix: string): string[] {
    const paths = [...this.#files.keys()].filter((path) => path.startsWith(prefix));
    return paths.sort().reverse();
  }

  write(path: string, lent: Uint8Array): void {
    const contents = lent.slice();
    if (path.startsWith(OWN_FOLDER)) this.#files.set(path, contents);
    post({ kind: "file", path, contents });
  }

  remove(path: string): void {
    if (this.#files.delete(path)) post({ kind: "file", path, contents: undefined });
  }

  lock(path: string): boolean {
    if (!this.#lent.has(path) || this.#inUse.has(path)) return false;
    this.#inUse.add(path);
    post({ kind: "in use", path });
    return true;
  }

  unlock(path: string): void {
    this.#inUse.delete(path);
  }

  freshPath(folder: string, extension: string): string {
    const path = `${folder}/${new Date().toISOString()}-${crypto.getRandomValues(new Uint32Array(1))}.${extension}`;
    this.borrow(path);
    return path;
  }
}
