// What the C++ in the folders named web/ asks of the browser.

import { countedMessage, message } from "../shared/translate.ts";
import { Gunzip, Gzip, listZip, openTiff, unzip } from "./codecs.ts";
import { Files } from "./files.ts";
import { post } from "./post.ts";

export const arrivedWeights = new Map<string, Uint8Array>();

export const services = {
  files: new Files(),
  message,
  countedMessage,
  timeOfDay: (): string => new Date().toTimeString().slice(0, 5),
  gunzip: (lent: Uint8Array): Gunzip => new Gunzip(lent),
  gzip: (): Gzip => new Gzip(),
  listZip,
  unzip,
  openTiff,
  /** They are given only once, so that damaged ones are fetched again. */
  takeWeights(name: string): Uint8Array | undefined {
    const weights = arrivedWeights.get(name);
    if (!arrivedWeights.delete(name)) post({ kind: "needs weights", name });
    return weights;
  },
};
