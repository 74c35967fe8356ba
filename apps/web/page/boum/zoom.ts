import { Minus, Plus } from "lucide";
import { tr } from "../../shared/translate.ts";
import { button, html } from "../dom.ts";

/** A board of this many squares a side is easy to read on any screen. */
const READABLE_SIDE = 6;
const STEP = 1.5;

/** Enlarges a large board inside a box that scrolls. Two fingers or the wheel then move about it. */
export class BoardZoom {
  readonly box: HTMLElement;
  readonly buttons = html(
    "div",
    { class: "floating board-zoom", hidden: true },
    button(tr("Zoom in"), Plus, () => this.#zoomTo(this.#scale * STEP), "bare"),
    button(tr("Zoom out"), Minus, () => this.#zoomTo(this.#scale / STEP), "bare"),
  );
  #scale = 1;
  #side = 0;

  constructor(board: SVGElement) {
    this.box = html("div", { class: "board-box" }, board);
  }

  suit(side: number): void {
    if (side === this.#side) return;
    this.#side = side;
    this.buttons.hidden = side <= READABLE_SIDE;
    this.#zoomTo(1);
  }

  #zoomTo(wanted: number): void {
    const { box } = this;
    const scale = Math.max(1, Math.min(wanted, this.#side / 4));
    const keepingMiddle = (start: number, length: number): number =>
      ((start + length / 2) * scale) / this.#scale - length / 2;
    const left = keepingMiddle(box.scrollLeft, box.clientWidth);
    const top = keepingMiddle(box.scrollTop, box.clientHeight);
    this.#scale = scale;
    box.style.setProperty("--scale", String(scale));
    box.scrollTo(left, top);
  }
}
