// What platform/ asks of the browser.

import { countedMessage, message } from "../shared/translate.ts";
import { Gunzip, Gzip, listZip, openTiff, unlessItFails, unzip } from "./codecs.ts";
import { Files } from "./files.ts";
import { post } from "./post.ts";

/** Waits for the answer, as a worker may. */
export function fetchNow(url: string): Uint8Array | undefined {
  return unlessItFails(() => {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  });
}

export const services = {
  files: new Files(),
  message,
  countedMessage,
  gunzip: (lent: Uint8Array): Gunzip => new Gunzip(lent),
  gzip: (): Gzip => new Gzip(),
  listZip,
  unzip,
  openTiff,
  fetchWeights(name: string): Uint8Array | undefined {
    post({ kind: "fetching" });
    return fetchNow(`weights/${name}`);
  },
};
