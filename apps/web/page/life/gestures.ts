import type { LifeCalls, Point, Tool } from "../../shared/protocol.ts";
import type { Remote } from "../engine.ts";

/** Each zooms by one step: the turn of a wheel, and how much two fingers part. */
const WHEEL_NOTCH = 100;
const PINCH_RATIO = 1.3;
/** Until a finger moves this many CSS pixels or lifts, a second may yet join it. */
const FINGER_SLACK = 8;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Turns the mouse, a pen and fingers on the canvas into presses, drags and zooms. */
export class Gestures {
  tool: Tool;
  /** Where nothing can be edited, every button pans. */
  canEdit = true;
  /** A tap then puts the paste down, whatever the tool. */
  isPasting = false;
  readonly #canvas: HTMLCanvasElement;
  readonly #life: Remote<LifeCalls>;
  readonly #pointers = new Map<number, Point>();
  #undecided: Point | undefined;
  #pinchSpan = 0;
  #wheelTurn = 0;

  constructor(canvas: HTMLCanvasElement, life: Remote<LifeCalls>, tool: Tool) {
    this.#canvas = canvas;
    this.#life = life;
    this.tool = tool;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", () => life.leave());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl.
    const turn = event.deltaY * (event.deltaMode > 0 ? 40 : event.ctrlKey ? 5 : 1);
    this.#wheelTurn -= Math.max(-WHEEL_NOTCH, Math.min(turn, WHEEL_NOTCH));
    const steps = Math.trunc(this.#wheelTurn / WHEEL_NOTCH);
    this.#wheelTurn -= steps * WHEEL_NOTCH;
    if (steps !== 0) this.#life.zoom(steps, ...this.#dot(event));
  }

  #dot({ x, y }: Point): [number, number] {
    const box = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((x - box.x) * this.#canvas.width) / box.width),
      Math.floor(((y - box.y) * this.#canvas.height) / box.height),
    ];
  }

  #pinch(): { middle: [number, number]; span: number } | undefined {
    const [a, b] = this.#pointers.values();
    if (!a || !b) return undefined;
    return { middle: this.#dot({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }), span: distance(a, b) };
  }

  #down(event: PointerEvent): void {
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    const pinch = this.#pinch();
    this.#undecided = undefined;
    if (pinch) {
      this.#pinchSpan = pinch.span;
      this.#life.press("pan", ...pinch.middle);
    } else if (event.pointerType === "touch") {
      this.#undecided = event;
    } else {
      const byButton: Tool[] = [
        event.shiftKey || event.ctrlKey || this.isPasting ? "select" : this.tool,
        "pan",
      ];
      const tool = this.canEdit ? (byButton[event.button] ?? "secondary") : "pan";
      this.#life.press(tool, ...this.#dot(event));
    }
  }

  #decide(tool: Tool): void {
    if (this.#undecided) this.#life.press(tool, ...this.#dot(this.#undecided));
    this.#undecided = undefined;
  }

  #move(event: PointerEvent): void {
    if (!this.#pointers.has(event.pointerId)) {
      if (event.pointerType !== "touch") this.#life.hover(...this.#dot(event));
      return;
    }
    this.#pointers.set(event.pointerId, event);
    if (this.#undecided && distance(this.#undecided, event) < FINGER_SLACK) return;
    this.#decide(this.tool);
    const pinch = this.#pinch();
    this.#life.drag(...(pinch?.middle ?? this.#dot(event)));
    if (!pinch) return;
    const steps = Math.trunc(
      Math.log((pinch.span + 1) / (this.#pinchSpan + 1)) / Math.log(PINCH_RATIO),
    );
    if (steps === 0) return;
    this.#pinchSpan = pinch.span;
    this.#life.zoom(steps, ...pinch.middle);
  }

  #up(event: PointerEvent): void {
    if (event.type === "pointerup") this.#decide(this.isPasting ? "select" : this.tool);
    this.#undecided = undefined;
    // The finger that is left from a pinch does nothing more.
    this.#pointers.clear();
    this.#life.release();
  }
}
