import { unlessItFails } from "./codecs.ts";
import { post } from "./post.ts";

const MILLISECONDS_BETWEEN_LOOKS = 100;

/** Waits for the answer, as a worker may. */
function exists(url: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  unlessItFails(() => request.send());
  return request.status === 200;
}

/**
 * Lets the page interrupt a long call. A busy worker gets no messages, and shared memory needs
 * headers that a plain server does not send. So the worker makes a URL, the page revokes it, and the
 * worker looks now and then to see whether it is still there.
 */
export class Doorbell {
  #url: string | undefined;
  #nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  #hasRung = false;

  hasRung(): boolean {
    if (this.#hasRung || performance.now() < this.#nextLook) return this.#hasRung;
    if (this.#url) {
      this.#hasRung = !exists(this.#url);
    } else {
      this.#url = URL.createObjectURL(new Blob());
      post({ kind: "busy", bell: this.#url });
    }
    this.#nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
    return this.#hasRung;
  }

  remove(): void {
    if (this.#url) URL.revokeObjectURL(this.#url);
  }
}
