import * as icons from "lucide";
import type { Action, Count, LifeView, Tool } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import type { AddressBar } from "../address-bar.ts";
import { expectCopy } from "../clipboard.ts";
import { button, html, icon, readout, setText } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { fieldsOf } from "../links.ts";
import { ProgressStrip } from "../progress.ts";
import { isTouched, type Screen, showMessage } from "../screen.ts";
import { densityFor, paint } from "./canvas.ts";
import { Gestures } from "./gestures.ts";
import { Panel } from "./panel.ts";
import * as questions from "./questions.ts";

export interface LifeOptions {
  /** Embedded in another page: it can be run and looked at, but not changed. */
  isViewer: boolean;
  isDark: boolean;
  bar: AddressBar;
  /** Offers to restart the engine, until it has answered. */
  restart(why: string, answered: Promise<void>): void;
}

const VIEWERS_ACTIONS = /^(run|stop|step|step_back|reset|faster|slower|fit|zoom_.*|pan_.*)$/;
/** Opening a huge file is the one thing that Stop cannot interrupt. */
const LONGEST_WAIT_MILLISECONDS = 4000;
/** Under a stage of fewer CSS pixels than this, long counts would push the buttons out. */
const ROOM_FOR_LONG_COUNTS = 940;

export class LifeScreen implements Screen {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #options: LifeOptions;
  readonly #canvas = html("canvas", { tabindex: 0, role: "application" });
  readonly #gestures: Gestures;
  readonly #panel: Panel;
  readonly #generation = readout(tr("Generation"), "generation");
  readonly #population = readout(tr("Population"), "population");
  readonly #pace = html("span", { id: "pace" });
  readonly #position = html("p", { class: "position" });
  readonly #message = html("p", { class: "message", role: "status" });
  readonly #run = button(
    tr("Run or pause"),
    icons.Play,
    () => this.#perform("run"),
    "bare primary run",
  );
  readonly #selectionBar = this.#makeSelectionBar();
  readonly #progress = new ProgressStrip(
    this.#command("stop", tr("Stop"), icons.Square, "roomy framed"),
  );
  readonly #toFullPage = html("a", { class: "button bare", target: "_blank", rel: "noopener" });
  #actions: Action[] = [];
  #isNarrow = false;
  #density = 1;

  constructor(engine: Engine, options: LifeOptions) {
    this.#engine = engine;
    this.#options = options;
    this.#gestures = new Gestures(
      this.#canvas,
      engine.life,
      options.isViewer || isTouched ? "pan" : "draw",
    );
    this.#gestures.canEdit = !options.isViewer;
    this.#panel = new Panel((action) => this.#perform(action), engine.life.setPen);
    this.#canvas.ariaLabel = tr("The cells. Space runs, the arrows pan, and ? lists the keys.");
    this.#canvas.addEventListener("wheel", (event) => {
      // A viewer lets the page around it scroll, and zooms only with Ctrl.
      if (!options.isViewer || event.ctrlKey) this.#gestures.wheel(event);
    });
    this.#run.append(icon(icons.Pause));
    const stage = html(
      "div",
      { class: "stage" },
      this.#canvas,
      this.#makeZoomBar(),
      this.#position,
      html("div", { class: "notices" }, this.#progress.element, this.#message),
    );
    this.element = html("main", { class: "life" }, stage, this.#makeTransport());
    this.element.classList.toggle("viewer", options.isViewer);
    if (!options.isViewer) {
      stage.append(this.#selectionBar);
      this.element.prepend(this.#makeFileBar());
      this.element.append(this.#panel.element);
    }
    engine.showLife = (view) => this.#show(view);
    engine.showProgress = (progress) => this.#progress.show(progress);
    this.#progress.show(engine.progress);
    engine.life.actions().then((actions) => {
      this.#actions = actions.filter(({ name }) => !options.isViewer || VIEWERS_ACTIONS.test(name));
    });
    new ResizeObserver(() => this.fitToStage()).observe(this.#canvas);
  }

  fitToStage(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width * height === 0) return;
    const density = densityFor(width, height);
    this.#density = density;
    this.#isNarrow = width < ROOM_FOR_LONG_COUNTS;
    this.#engine.life.setUp(width * density, height * density, density, this.#options.isDark);
  }

  press(key: string): boolean {
    // The browser's own Paste asks for no permission, and its Copy should work on marked text.
    if (key === "Ctrl+V" || (key === "Ctrl+C" && String(getSelection()))) return false;
    const action = this.#actions.find(({ keys }) => keys.includes(key));
    if (action) this.#perform(action.name);
    return !!action;
  }

  async openFiles(files: File[]): Promise<void> {
    if (!this.#options.isViewer) await questions.openPatternFiles(this.#engine, files);
  }

  paste(text: string): void {
    if (!this.#options.isViewer) this.#engine.life.paste(text);
  }

  showHelp(): void {
    questions.showCommands(this.#actions, (name) => this.#perform(name));
  }

  leave(): void {
    this.#engine.life.pause();
  }

  #perform(action: string): void {
    if ((action === "cut" || action === "copy") && !this.#selectionBar.hidden) expectCopy();
    if (action === "help") this.showHelp();
    // Safari lets a page read the clipboard only during the click, so the engine is not asked first.
    else if (action === "paste") questions.pasteFromClipboard(this.#engine);
    else if (action === "stop" || action === "run") this.#insist(this.#engine.life.perform(action));
    else this.#engine.life.perform(action);
  }

  async #insist(call: Promise<void>): Promise<void> {
    const complain = (): void =>
      this.#options.restart(tr("The engine is too busy to answer."), call);
    const timer = setTimeout(complain, LONGEST_WAIT_MILLISECONDS);
    await call;
    clearTimeout(timer);
  }

  #command(action: string, label: string, shape: icons.IconNode, classes = "bare"): HTMLElement {
    return button(label, shape, () => this.#perform(action), classes);
  }

  #makeFileBar(): HTMLElement {
    const engine = this.#engine;
    const details = button(
      tr("Details"),
      icons.SlidersHorizontal,
      () => {
        details.ariaExpanded = String(this.element.classList.toggle("with-panel"));
      },
      "roomy details",
    );
    details.ariaExpanded = "false";
    return html(
      "div",
      { class: "files" },
      button(tr("Patterns"), icons.LayoutGrid, () => questions.askForBuiltIn(engine)),
      button(tr("New"), icons.FilePlus, () => questions.askForNewWorld(engine), "roomy"),
      this.#command("open", tr("Open"), icons.FolderOpen, "roomy"),
      this.#command("save", tr("Save"), icons.Download, "roomy"),
      button(tr("Share"), icons.Link, () => questions.share(engine), "roomy"),
      details,
      this.#makeToolBar(),
    );
  }

  #makeToolBar(): HTMLElement {
    const tools: [Tool, string, icons.IconNode][] = [
      ["draw", tr("Draw"), icons.Pencil],
      ["non_viable", tr("Draw non-viable cells"), icons.SquareX],
      ["select", tr("Select, or hold Shift"), icons.SquareDashed],
      ["pan", tr("Pan"), icons.Hand],
    ];
    const choose = (chosen: Tool): void => {
      this.#gestures.tool = this.#canvas.dataset.tool = chosen;
      for (const [tool, made] of buttons) made.ariaPressed = String(tool === chosen);
    };
    const buttons = new Map(
      tools.map(([tool, label, shape]) => [tool, button(label, shape, () => choose(tool), "bare")]),
    );
    choose(this.#gestures.tool);
    return html(
      "div",
      { class: "tools" },
      ...buttons.values(),
      html("hr"),
      this.#command("paste", tr("Paste"), icons.ClipboardPaste),
      this.#command("undo", tr("Undo"), icons.Undo2),
      this.#command("redo", tr("Redo"), icons.Redo2),
    );
  }

  #makeSelectionBar(): HTMLElement {
    return html(
      "div",
      { class: "floating selection", role: "group", "aria-label": tr("Selection"), hidden: true },
      this.#command("cut", tr("Cut"), icons.Scissors),
      this.#command("copy", tr("Copy as RLE"), icons.Copy),
      this.#command("rotate", tr("Rotate clockwise"), icons.RotateCw),
      this.#command("flip_across", tr("Flip left to right"), icons.FlipVertical2),
      this.#command("flip_down", tr("Flip top to bottom"), icons.FlipHorizontal2),
      this.#command("erase", tr("Erase"), icons.Eraser),
      this.#command("stop", tr("Stop or cancel"), icons.X),
    );
  }

  #makeZoomBar(): HTMLElement {
    return html(
      "div",
      { class: "floating zoom" },
      this.#command("zoom_in", tr("Zoom in"), icons.Plus),
      this.#command("zoom_out", tr("Zoom out"), icons.Minus),
      this.#command("fit", tr("Fit"), icons.Maximize),
    );
  }

  #makeTransport(): HTMLElement {
    this.#toFullPage.title = tr("Open in damier");
    this.#toFullPage.append(icon(icons.ExternalLink), html("span", {}, this.#toFullPage.title));
    const last = this.#options.isViewer
      ? this.#toFullPage
      : this.#command("go_to", tr("Go to a generation"), icons.Goal);
    return html(
      "div",
      { class: "transport" },
      html("dl", { class: "readouts" }, this.#generation.box, this.#population.box),
      html(
        "div",
        { class: "steps" },
        this.#command("reset", tr("Reset"), icons.RotateCcw),
        this.#command("step_back", tr("Step back"), icons.StepBack),
        this.#run,
        this.#command("step", tr("Step"), icons.StepForward),
        last,
      ),
      this.#pace,
      html(
        "div",
        { class: "speed" },
        this.#command("slower", tr("Slower"), icons.Turtle),
        this.#command("faster", tr("Faster"), icons.Rabbit),
      ),
    );
  }

  #show(view: LifeView): void {
    const showCount = (element: HTMLElement, { shown, brief, exact }: Count): void => {
      setText(element, this.#isNarrow ? brief : shown);
      element.title = exact;
    };
    if (view.picture) paint(this.#canvas, view.picture, this.#density);
    showCount(this.#generation.value, view.generation);
    showCount(this.#population.value, view.population);
    setText(this.#pace, view.pace);
    setText(this.#position, view.position.join("  ·  "));
    const advice =
      isTouched && view.isPasting ? tr("Drag to move about, and tap to put it down.") : "";
    showMessage(this.#message, { ...view.message, text: view.message.text || advice });
    const link = this.#engine.world?.link;
    if (link && this.#options.isViewer)
      this.#toFullPage.href = this.#options.bar.addressFor(
        fieldsOf({ ...link, goal: view.generation.exact }),
      );
    this.#run.ariaPressed = String(view.isMoving);
    this.#selectionBar.hidden = !view.hasSelection;
    this.#gestures.isPasting = view.isPasting;
    this.#panel.show(view);
    if (view.facts) document.title = `${view.facts.title} – damier`;
    if (view.request) questions.serve(this.#engine, view.request);
  }
}
