import {
  type BoumCalls,
  type BoumView,
  type FromWorker,
  type Game,
  type LifeCalls,
  type LifeView,
  OWN_FOLDER,
  type Setting,
  type ToWorker,
} from "../shared/protocol.ts";
import type { Store } from "./store.ts";
import { download } from "./user-files.ts";

export type Remote<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

/** These can wait for the worker. Any other call interrupts it. */
const PATIENT_CALLS = new Set(["hover", "leave"]);

/** The page's end of the worker. */
export class Engine {
  readonly life = this.#remote<LifeCalls>("life");
  readonly boum = this.#remote<BoumCalls>("boum");
  showLife: (view: LifeView) => void = () => {};
  showBoum: (view: BoumView) => void = () => {};
  onFetching: () => void = () => {};

  readonly #worker = new Worker("worker.js", { type: "module" });
  readonly #store: Store;
  readonly #onFailure: (cause: string) => void;
  readonly #awaited = new Map<number, (value: unknown) => void>();
  readonly #urgent = new Set<number>();
  #lastCall = 0;
  #bell = "";

  constructor(store: Store, setting: Setting, onFailure: (cause: string) => void) {
    this.#store = store;
    this.#onFailure = onFailure;
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => onFailure(event.message ?? "worker.js");
    this.#send({ kind: "start", files: store.files, setting });
    store.onChange = (path, contents) => this.#send({ kind: "file", path, contents });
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
      const contents = new Uint8Array(await file.arrayBuffer());
      this.#worker.postMessage({ kind: "file", path: file.name, contents }, [contents.buffer]);
    }
    return (files.find(({ name }) => !name.endsWith(".rule")) ?? files[0])?.name;
  }

  end(): void {
    this.#worker.terminate();
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #remote<Calls>(game: Game): Remote<Calls> {
    const call =
      (method: string) =>
      (...args: unknown[]): Promise<unknown> => {
        const id = ++this.#lastCall;
        this.#send({ kind: "call", id, game, method, args });
        if (!PATIENT_CALLS.has(method)) this.#urgent.add(id);
        this.#ringIfUrgent();
        return new Promise((resolve) => this.#awaited.set(id, resolve));
      };
    return new Proxy({}, { get: (_, method: string) => call(method) }) as Remote<Calls>;
  }

  /** worker/doorbell.ts explains it. */
  #ringIfUrgent(): void {
    if (this.#urgent.size === 0 || !this.#bell) return;
    URL.revokeObjectURL(this.#bell);
    this.#bell = "";
  }

  #receive(message: FromWorker): void {
    switch (message.kind) {
      case "result":
        this.#awaited.get(message.id)?.(message.value);
        this.#awaited.delete(message.id);
        this.#urgent.delete(message.id);
        break;
      case "life":
      case "boum":
        requestAnimationFrame(() => this.#send({ kind: "shown", game: message.kind }));
        if (message.kind === "life") this.showLife(message.view);
        else this.showBoum(message.view);
        break;
      case "file":
        if (message.path.startsWith(OWN_FOLDER)) this.#store.write(message.path, message.contents);
        else if (message.contents) download(message.path, message.contents);
        break;
      case "lock":
        this.#store.lock(message.path, message.isHeld);
        break;
      case "busy":
        this.#bell = message.bell;
        this.#ringIfUrgent();
        break;
      case "fetching":
        this.onFetching();
        break;
      case "failed":
        this.#onFailure(message.cause);
    }
  }
}
