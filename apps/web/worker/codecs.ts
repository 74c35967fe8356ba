// Archives and images. An exception must not pass into the engine, so a failure is a value.

import { type UnzipFileInfo, unzipSync } from "fflate";
import { Deflate, Inflate } from "pako";
import * as utif from "utif2";

export function unlessItFails<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Unpacks only as much as it is asked for, since a small archive can hold any amount. */
export class Gunzip {
  consumed = 0;
  readonly #archive: Uint8Array;
  readonly #inflate = new Inflate();
  readonly #ready: Uint8Array[] = [];

  constructor(lent: Uint8Array) {
    this.#archive = lent.slice();
    this.#inflate.onData = (piece) => this.#ready.push(piece.slice());
  }

  /** Returns up to `count` bytes, and none at the end. A string says why the data is damaged. */
  take(count: number): Uint8Array | string {
    while (this.#ready.length === 0 && !this.#inflate.ended) {
      if (this.consumed === this.#archive.length) return "";
      const input = this.#archive.subarray(this.consumed, this.consumed + (1 << 14));
      this.consumed += input.length;
      this.#inflate.push(input);
    }
    if (this.#inflate.err) return this.#inflate.msg;
    const piece = this.#ready.shift() ?? new Uint8Array();
    if (piece.length > count) this.#ready.unshift(piece.subarray(count));
    return piece.subarray(0, count);
  }
}

export class Gzip {
  readonly #deflate = new Deflate({ gzip: true });

  add(lent: Uint8Array): void {
    this.#deflate.push(lent);
  }

  finish(): Uint8Array {
    this.#deflate.push(new Uint8Array(), true);
    return this.#deflate.result;
  }
}

export function listZip(archive: Uint8Array): UnzipFileInfo[] | undefined {
  const entries: UnzipFileInfo[] = [];
  const note = (entry: UnzipFileInfo): boolean => {
    entries.push(entry);
    return false;
  };
  return unlessItFails(() => unzipSync(archive, { filter: note })) && entries;
}

export function unzip(archive: Uint8Array, path: string): Uint8Array | undefined {
  return unlessItFails(() => unzipSync(archive, { filter: ({ name }) => name === path })[path]);
}

interface Tiff {
  width: number;
  height: number;
  decodeInto(pixels: Uint8Array): boolean;
}

export function openTiff(lent: Uint8Array): Tiff | undefined {
  const file = lent.slice().buffer;
  const image = unlessItFails(() => utif.decode(file)[0]);
  if (!image) return undefined;
  const tag = (number: number): number[] => [...((image[`t${number}`] ?? []) as number[])];
  const [width = 0, height = 0] = [...tag(256), ...tag(257)];
  // The library would leave missing strips black, which is alive.
  const lengths = tag(279);
  if (tag(273).some((start, strip) => start + (lengths[strip] ?? 0) > file.byteLength))
    return undefined;
  const decodeInto = (pixels: Uint8Array): boolean =>
    unlessItFails(() => {
      utif.decodeImage(file, image);
      pixels.set(utif.toRGBA8(image));
      return true;
    }) ?? false;
  return { width, height, decodeInto };
}
