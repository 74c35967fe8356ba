import { type FileContents, OWN_FOLDER } from "../shared/protocol.ts";
import { post } from "./post.ts";

/** The engine cannot wait for a database, so its files are all here, and the page stores each change. */
export class Files {
  #files = new Map<string, FileContents>();
  #locked = new Set<string>();

  /** `locked` are those that other tabs are using. */
  start(files: Map<string, FileContents>, locked: string[]): void {
    this.#files = files;
    this.#locked = new Set(locked);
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
    if (this.#locked.has(path)) return false;
    this.#locked.add(path);
    post({ kind: "lock", path, isHeld: true });
    return true;
  }

  unlock(path: string): void {
    this.#locked.delete(path);
    post({ kind: "lock", path, isHeld: false });
  }

  freshPath(folder: string, extension: string): string {
    return `${folder}/${new Date().toISOString()}-${crypto.getRandomValues(new Uint32Array(1))}.${extension}`;
  }
}
