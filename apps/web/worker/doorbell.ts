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
 * headers that a plain server does not send. So the page makes a URL, and rings by revoking it, and
 * the worker looks now and then to see whether it is still there.
 */
export class Doorbell {
  #url: string | undefined;

  /** A browser may hide the URL from a worker that came from a disk, and the bell is then mute. */
  connect(url: string): void {
    this.#url = exists(url) ? url : undefined;
  }

  /** Returns a function for one call to ask, as often as it likes, whether the bell has rung. */
  listen(): () => boolean {
    let nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
    let isBusy = false;
    let hasRung = false;
    return () => {
      if (hasRung || performance.now() < nextLook) return hasRung;
      if (isBusy) hasRung = !!this.#url && !exists(this.#url);
      else post({ kind: "busy" });
      isBusy = true;
      nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
      return hasRung;
    };
  }
}
