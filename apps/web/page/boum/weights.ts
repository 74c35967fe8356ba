import type { FileContents } from "../../shared/protocol.ts";
import { embeddedWeights, isOneFile } from "../assets.ts";

/** build.ts gives the size of each file of weights. */
declare const WEIGHT_SIZES: Record<string, number>;

/** A download that has been silent this long is begun again if the player asks again. */
const STALL_MILLISECONDS = 3000;

/** Gets the solver's weights while the game goes on. */
export class WeightsDownload {
  onProgress: (done: number) => void = () => {};
  #current: { name: string; stop: AbortController; lastHeard: number } | undefined;
  #hasTried = false;

  /** Resolves to undefined if another call will bring them, and rejects if they cannot be had. */
  async get(name: string): Promise<FileContents | undefined> {
    if (isOneFile) return embeddedWeights(name) ?? Promise.reject(new Error(name));
    const earlier = this.#current;
    if (earlier?.name === name && performance.now() - earlier.lastHeard < STALL_MILLISECONDS)
      return;
    earlier?.stop.abort();
    const download = { name, stop: new AbortController(), lastHeard: -Infinity };
    this.#current = download;
    try {
      return await this.#fetch(name, download.stop.signal, () => {
        download.lastHeard = performance.now();
      });
    } catch (error) {
      if (!download.stop.signal.aborted) throw error;
      return undefined;
    } finally {
      if (this.#current === download) this.#current = undefined;
    }
  }

  async #fetch(name: string, signal: AbortSignal, onBytes: () => void): Promise<FileContents> {
    // The browser's own cache may hold the bad reply that spoiled the last try.
    const cache = this.#hasTried ? "reload" : "no-cache";
    this.#hasTried = true;
    this.onProgress(0);
    const response = await fetch(`weights/${name}`, { signal, cache });
    const reader = response.ok ? response.body?.getReader() : undefined;
    const bytes = new Uint8Array(WEIGHT_SIZES[name] ?? 0);
    let length = 0;
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      bytes.set(piece.value, length);
      length += piece.value.length;
      onBytes();
      this.onProgress(length / bytes.length);
    }
    if (length !== bytes.length) throw new Error(name);
    return bytes;
  }
}
