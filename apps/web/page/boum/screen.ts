import * as icons from "lucide";
import type { BoumView, Form, FormCalls, Point } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import { button, html, readout, setText, svg, table } from "../dom.ts";
import type { Engine, Remote } from "../engine.ts";
import { buttonsOf, showForm } from "../forms.ts";
import type { Belongings } from "../keeping/belongings.ts";
import { ProgressStrip } from "../progress.ts";
import { isTouched, type Screen, showMessage } from "../screen.ts";
import { chooseFiles, download } from "../user-files.ts";
import { drawBoard, squareAt } from "./board.ts";
import { showRules, showScores } from "./questions.ts";
import { BoardZoom } from "./zoom.ts";

/** A movement of fewer CSS pixels than this is a tap. */
const SHORTEST_SWIPE = 24;

export class BoumScreen implements Screen {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #belongings: Belongings;
  readonly #board = svg("svg", { class: "tiles", "aria-hidden": "true" });
  readonly #zoom = new BoardZoom(this.#board);
  readonly #download = new ProgressStrip();
  readonly #spoken = html("div", { class: "spoken", id: "squares" });
  readonly #score = readout(tr("Score"), "score");
  readonly #bestScore = readout(tr("Best"), "best-score");
  readonly #round = readout(tr("Round"), "round");
  readonly #target = readout(tr("Target"), "target");
  readonly #best = html("p", { class: "hint best" });
  readonly #message = html("p", { role: "status" });
  readonly #prompt = html("div", { class: "prompt" }, this.#download.element, this.#message);
  readonly #autoplay = this.#command("autoplay", tr("Autoplay"), icons.Bot);
  readonly #goOn = this.#command("go_on", tr("Go on"), undefined, "primary");
  readonly #verdict = html("h2");
  readonly #summary = html("p");
  readonly #banner = html(
    "div",
    { class: "banner", hidden: true },
    html("div", { role: "alert" }, this.#verdict, this.#summary),
    this.#command("new_game", tr("New game"), undefined, "framed"),
    this.#goOn,
  );
  #view: BoumView | undefined;
  #downloaded = 0;

  constructor(engine: Engine, belongings: Belongings) {
    this.#belongings = belongings;
    this.#engine = engine;
    const { boum } = engine;
    const tray = html("div", { class: "board" }, this.#zoom.box, this.#spoken);
    const readouts = [this.#score, this.#bestScore, this.#round, this.#target];
    this.#takeSwipes();
    this.element = html(
      "main",
      { class: "boum" },
      html("dl", { class: "readouts" }, ...readouts.map(({ box }) => box)),
      tray,
      this.#banner,
      this.#prompt,
      html(
        "div",
        { class: "moves" },
        this.#command("left", tr("Left"), icons.ArrowLeft, "bare framed"),
        this.#command("up", tr("Up"), icons.ArrowUp, "bare framed"),
        this.#command("down", tr("Down"), icons.ArrowDown, "bare framed"),
        this.#command("right", tr("Right"), icons.ArrowRight, "bare framed"),
        this.#command("next_bomb", tr("Bomb"), icons.Bomb, "framed"),
        this.#zoom.buttons,
      ),
      html(
        "div",
        { class: "aids" },
        this.#command("new_game", tr("New game"), icons.Plus),
        this.#command("undo", tr("Undo"), icons.Undo2),
        this.#command("hint", tr("Hint"), icons.Lightbulb),
        this.#autoplay,
        this.#command("scores", tr("Best results"), icons.Trophy),
        this.#command("help", tr("Rules"), icons.BookOpen),
        button(tr("Save"), icons.Download, async () => download("game.boum", await boum.record())),
        button(tr("Open"), icons.FolderOpen, async () => this.openFiles(await chooseFiles(false))),
      ),
      this.#best,
    );
    document.title = "Boum – damier";
    engine.showBoum = (view) => this.#show(view);
    engine.weights.onProgress = (done) => {
      this.#downloaded = done;
      this.#showDownload();
    };
    // Any call brings a view.
    boum.actions();
  }

  press(key: string): boolean {
    if (key.startsWith("Ctrl+") && key !== "Ctrl+Z") return false;
    this.#engine.boum.press(key);
    return true;
  }

  async openFiles(files: File[]): Promise<void> {
    const path = await this.#engine.share(files);
    if (path) this.#engine.boum.open(path);
  }

  showHelp(): void {
    showRules(this.#engine.boum);
  }

  leave(): void {
    this.#engine.boum.perform("cancel");
  }

  #command(action: string, label: string, shape?: icons.IconNode, classes = ""): HTMLElement {
    return button(label, shape, () => this.#engine.boum.perform(action), classes);
  }

  #takeSwipes(): void {
    const { boum } = this.#engine;
    let start: Point | undefined;
    this.#board.addEventListener("pointerdown", (event) => {
      // A second finger is there to zoom or to move about.
      start = undefined;
      if (!event.isPrimary) return;
      // Its children are replaced at each frame, and would take the pointer with them.
      this.#board.setPointerCapture(event.pointerId);
      start = event;
    });
    this.#board.addEventListener("pointerup", (event) => {
      if (!start || !this.#view) return;
      const [dx, dy] = [Math.round(event.x - start.x), Math.round(event.y - start.y)];
      const { x, y } = squareAt(this.#board, event, this.#view.height);
      start = undefined;
      if (Math.hypot(dx, dy) >= SHORTEST_SWIPE) boum.swipe(dx, dy);
      else boum.tap(x, y);
    });
  }

  /** A game is resumed only once its lock is held, and the engine refuses it otherwise. */
  #formCalls(form: Form): Remote<FormCalls> {
    const games = form.fields.findIndex((field) => field.button === "resume");
    return {
      dismiss: this.#engine.boum.dismiss,
      submit: async (name, pressed, values) => {
        const path = await this.#belongings.takeFirst(pressed === "resume" ? [values[games]] : []);
        return this.#engine.lending(path).boum.submit(name, pressed, values);
      },
    };
  }

  #showDownload(): void {
    const progress = { title: tr("Downloading the solver..."), done: this.#downloaded };
    this.#download.show(this.#view?.awaitsSolver ? progress : undefined);
  }

  /** The engine's guidance names keys, so a player who has none is told this instead. */
  #adviceForFingers({ selection, selectedBomb, isAutoplaying }: BoumView): string {
    if (isAutoplaying) return tr("The solver is playing. Tap the board to stop it.");
    if (selectedBomb) return tr("Set off this bomb?");
    return selection ? tr("Play this slide?") : "";
  }

  #prompting(view: BoumView): string {
    if (view.question?.title) return view.question.title;
    const text = `${view.message.text} ${isTouched ? this.#adviceForFingers(view) : ""}`.trim();
    if (text || view.round !== "0" || view.awaitsSolver) return text;
    return tr("Swipe, or use the arrows. Equal numbers merge.");
  }

  #offerAnswers(question: Form): void {
    const answer = (name: string): unknown => this.#engine.boum.submit(question.name, name, []);
    this.#prompt.append(...buttonsOf(question, answer).values());
  }

  #show(view: BoumView): void {
    if (String(view.rows) !== String(this.#view?.rows) || view.width !== this.#view?.width) {
      const squares = table(view.rows);
      squares.createCaption().append(tr("The board"));
      this.#spoken.replaceChildren(squares);
    }
    if (!view.question) for (const made of this.#prompt.querySelectorAll("button")) made.remove();
    else if (!this.#view?.question) this.#offerAnswers(view.question);
    this.#view = view;
    drawBoard(this.#board, view);
    setText(this.#score.value, view.score);
    setText(this.#round.value, view.round);
    setText(this.#target.value, view.target);
    setText(this.#best, view.best);
    setText(this.#bestScore.value, view.bestScore);
    this.#zoom.suit(Math.max(view.width, view.height));
    this.#showDownload();
    showMessage(this.#message, { ...view.message, text: this.#prompting(view) });
    this.#autoplay.ariaPressed = String(view.isAutoplaying);
    this.#banner.hidden = !view.banner;
    this.#goOn.hidden = !view.isWon;
    setText(this.#verdict, view.banner);
    setText(this.#summary, view.banner && view.summary);
    if (view.form) showForm(this.#engine, this.#formCalls(view.form), view.form);
    if (view.request === "show_scores") showScores(this.#engine.boum);
    if (view.request === "show_help") this.showHelp();
  }
}
