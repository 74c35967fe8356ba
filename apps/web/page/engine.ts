import {
  type BoumCalls,
  type BoumView,
  type FileContents,
  type FromWorker,
  type Game,
  type LifeCalls,
  type LifeView,
  OWN_FOLDER,
  type Progress,
  type Setting,
  type ToWorker,
  type WorldReport,
} from "../shared/protocol.ts";
import { tr } from "../shared/translate.ts";
import { embeddedEngine, isOneFile, startWorker } from "./assets.ts";
import { WeightsDownload } from "./boum/weights.ts";
import { type Belongings, isWork } from "./keeping/belongings.ts";
import type { Store } from "./keeping/store.ts";
import { download } from "./user-files.ts";

export type Remote<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

/** These can wait for the worker. Any other call interrupts it. */
const PATIENT_CALLS = new Set(["hover", "leave"]);
/** Until one of these is answered, the player may have done something that is not stored. */
const EDITING_CALLS = new Set(["perform", "press", "drag", "release", "paste", "swipe", "tap"]);

/** The page's end of the worker. */
export class Engine {
  readonly life = this.#remote<LifeCalls>("life");
  readonly boum = this.#remote<BoumCalls>("boum");
  readonly weights = new WeightsDownload();
  /** A call that is unanswered by then never will be. */
  readonly ended: Promise<void>;
  showLife: (view: LifeView) => void = () => {};
  showBoum: (view: BoumView) => void = () => {};
  showProgress: (progress: Progress | undefined) => void = () => {};
  onWorld: (report: WorldReport) => void = () => {};
  onFirstView: (() => void) | undefined;
  /** These two are kept for a screen that is made later. */
  progress: Progress | undefined;
  world: WorldReport | undefined;

  readonly #worker = startWorker();
  readonly #store: Store;
  readonly #belongings: Belongings;
  readonly #onFailure: (cause: string) => void;
  readonly #awaited = new Map<number, { method: string; answer(value: unknown): void }>();
  readonly #begun = new Set<Game>();
  #noteEnd = (): void => {};
  #lastCall = 0;
  #lent: string | undefined;
  #bell = "";
  #isBusy = false;
  #hasUncopiedEdits = false;
  #hasAskedToPersist = false;

  constructor(
    store: Store,
    belongings: Belongings,
    setting: Setting,
    onFailure: (cause: string) => void,
  ) {
    this.#store = store;
    this.#belongings = belongings;
    this.#onFailure = onFailure;
    this.ended = new Promise((resolve) => {
      this.#noteEnd = resolve;
    });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => onFailure(event.message ?? "worker.js");
    this.#send({ kind: "start", files: store.files, setting, engine: embeddedEngine() });
    this.#hangBell();
    store.onChange = (path, contents) => this.#send({ kind: "file", path, contents });
  }

  get hasBegunBoum(): boolean {
    return this.#begun.has("boum");
  }

  /** Whether the player has done something that has yet to reach the store. */
  get hasUnwrittenWork(): boolean {
    return this.#hasUncopiedEdits || this.#awaits((method) => EDITING_CALLS.has(method));
  }

  flush(): void {
    if (this.#begun.has("life")) this.life.flush();
  }

  /** The next call may use that locked file, and gives it back if it does not. */
  lending(path: string | undefined): this {
    this.#lent = path;
    return this;
  }

  /** Life may keep its recovery copy at that locked path whenever it has edits. */
  reserve(path: string): void {
    this.#send({ kind: "reserve", path });
  }

  /** A screen that has gone must not open dialogs or change the title. */
  forgetScreen(): void {
    this.showLife = this.showBoum = this.showProgress = () => {};
  }

  setLanguage(language: string): void {
    this.#send({ kind: "language", language });
  }

  /**
   * Makes each file known to the games by its name, and returns the name of the one to open. That is
   * the first that is not a rule file, since a pattern may need the others.
   */
  async share(files: File[]): Promise<string | undefined> {
    for (const file of files) {
      const bytes = await file.arrayBuffer().catch((error) => {
        throw tr("The file could not be read: {}", String(error));
      });
      const contents = new Uint8Array(bytes);
      this.#worker.postMessage({ kind: "file", path: file.name, contents }, [contents.buffer]);
    }
    return (files.find(({ name }) => !name.endsWith(".rule")) ?? files[0])?.name;
  }

  end(): void {
    this.#worker.terminate();
    this.#awaited.clear();
    this.#noteEnd();
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #remote<Calls>(game: Game): Remote<Calls> {
    const call =
      (method: string) =>
      (...args: unknown[]): Promise<unknown> => {
        const id = ++this.#lastCall;
        this.#send({ kind: "call", id, game, method, args, lent: this.#lent });
        this.#lent = undefined;
        this.#begun.add(game);
        return new Promise((answer) => {
          this.#awaited.set(id, { method, answer });
          this.#ringIfUrgent();
        });
      };
    return new Proxy({}, { get: (_, method: string) => call(method) }) as Remote<Calls>;
  }

  #awaits(isMeant: (method: string) => boolean): boolean {
    return [...this.#awaited.values()].some(({ method }) => isMeant(method));
  }

  /** worker/doorbell.ts explains it. */
  #ringIfUrgent(): void {
    if (!this.#isBusy || !this.#awaits((method) => !PATIENT_CALLS.has(method))) return;
    URL.revokeObjectURL(this.#bell);
    this.#isBusy = false;
    this.#hangBell();
  }

  #hangBell(): void {
    this.#bell = URL.createObjectURL(new Blob());
    this.#send({ kind: "bell", url: this.#bell });
  }

  #keep(path: string, contents: FileContents | undefined): void {
    this.#store.write(path, contents);
    this.#belongings.noteWritten(path, !!contents);
    if (this.#hasAskedToPersist || !isWork(path) || !navigator.userActivation?.hasBeenActive)
      return;
    // Safari would otherwise clear the store after a week away. Firefox asks the user, so this
    // waits until they have done something.
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.warn);
  }

  async #supplyWeights(name: string): Promise<void> {
    try {
      const contents = await this.weights.get(name);
      if (!contents) return;
      this.#send({ kind: "weights", name, contents });
      this.boum.endDownload("");
    } catch {
      this.boum.endDownload(
        isOneFile
          ? tr("This file has no room for the solver of such a game. The full site has it.")
          : tr("The solver could not be downloaded. The first hint needs a connection."),
      );
    }
  }

  #takeLifeView(view: LifeView): void {
    this.world = view.world ?? this.world;
    // The history names each entry by the title that it had when it was left.
    if (view.world) this.onWorld(view.world);
    this.showLife(view);
  }

  #receive(message: FromWorker): void {
    switch (message.kind) {
      case "result":
        this.#awaited.get(message.id)?.answer(message.value);
        this.#awaited.delete(message.id);
        break;
      case "life":
      case "boum":
        requestAnimationFrame(() => this.#send({ kind: "shown", game: message.kind }));
        if (message.kind === "life") this.#takeLifeView(message.view);
        else this.showBoum(message.view);
        this.onFirstView?.();
        this.onFirstView = undefined;
        break;
      case "file":
        if (message.path.startsWith(OWN_FOLDER)) this.#keep(message.path, message.contents);
        else if (message.contents) download(message.path, message.contents);
        break;
      case "in use":
        this.#belongings.noteInUse(message.path);
        break;
      case "given back":
        this.#belongings.release(message.path);
        break;
      case "unwritten":
        this.#hasUncopiedEdits = message.isSo;
        break;
      case "progress":
        this.progress = message.progress;
        this.showProgress(message.progress);
        break;
      case "busy":
        this.#isBusy = true;
        this.#ringIfUrgent();
        break;
      case "needs weights":
        this.#supplyWeights(message.name);
        break;
      case "failed":
        this.#onFailure(message.cause);
    }
  }
}
