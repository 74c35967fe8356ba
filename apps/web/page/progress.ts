import type { Progress } from "../shared/protocol.ts";
import { type Child, html, setText } from "./dom.ts";

/** Shows slow work. Its style holds it back a moment, so that quick work does not flash. */
export class ProgressStrip {
  readonly element: HTMLElement;
  readonly #title = html("span");
  readonly #bar = html("progress");

  constructor(...controls: Child[]) {
    const label = html("label", {}, this.#title, this.#bar);
    this.element = html("div", { class: "progress", hidden: true }, label, ...controls);
  }

  show(progress: Progress | undefined): void {
    // Work that was interrupted starts afresh, and a bar that went back would look like a fault.
    const isSame = !this.element.hidden && this.#title.textContent === progress?.title;
    const done = Math.max(progress?.done ?? 0, isSame ? this.#bar.value : 0);
    this.element.hidden = !progress;
    setText(this.#title, progress?.title ?? "");
    if (done >= 0.01) this.#bar.value = done;
    else this.#bar.removeAttribute("value");
  }
}
