// Runs both games. It gives Life a slice of time between messages, and sends a view of a game
// whenever that has changed and the page has shown the last.

import load from "engine";
import type { BoumView, Game, LifeView, Progress, Setting, ToWorker } from "../shared/protocol.ts";
import { setLanguage } from "../shared/translate.ts";
import { Doorbell } from "./doorbell.ts";
import { post } from "./post.ts";
import { arrivedWeights, services } from "./services.ts";

interface Life {
  pump(seconds: number, mayGoOn: () => boolean): number | undefined;
  hasMoved(): boolean;
  hasUncopiedEdits(): boolean;
  progress(): Progress | undefined;
  view(): LifeView;
}

interface Boum {
  pump(): boolean;
  view(): BoumView;
}

interface Classes {
  Life: new (isViewer: boolean, isTouched: boolean, largestCell: number) => Life;
  Boum: new (isTouched: boolean) => Boum;
}

let classes: Promise<Classes>;
const bell = new Doorbell();
const games: { life?: Life; boum?: Boum } = {};
const isStale: Record<Game, boolean> = { life: false, boum: false };
const isAwaited: Record<Game, boolean> = { life: true, boum: true };
let setting: Setting;
let lastCall = 0;
let toldUnwritten = false;
let toldProgress: Progress | undefined;

// A timer waits at least 4 ms when it is set from another, and a message does not.
const prompt = new MessageChannel();
let isPrompted = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function workIn(seconds: number): void {
  clearTimeout(timer);
  if (seconds > 0) {
    timer = setTimeout(guarded(work), seconds * 1000);
  } else if (!isPrompted) {
    isPrompted = true;
    prompt.port2.postMessage(null);
  }
}

/** Each break in a long jump costs time, so they grow rarer while the user only waits. */
function sliceSeconds(): number {
  const waited = (performance.now() - lastCall) / 1000;
  return Math.min(Math.max(0.008, waited), 0.5);
}

// These two are not part of a view, since a hidden page takes no views, and a long call makes none.
function tellOfUnwritten(): void {
  const isSo = games.life?.hasUncopiedEdits() ?? false;
  if (isSo !== toldUnwritten) post({ kind: "unwritten", isSo });
  toldUnwritten = isSo;
}

function tellOfProgress(life: Life): void {
  const progress = life.progress();
  if (progress?.title !== toldProgress?.title || progress?.done !== toldProgress?.done)
    post({ kind: "progress", progress });
  toldProgress = progress;
}

function runLife(life: Life): void {
  const hasRung = bell.listen();
  const wait = life.pump(sliceSeconds(), () => {
    tellOfProgress(life);
    return !hasRung();
  });
  tellOfProgress(life);
  tellOfUnwritten();
  if (wait !== undefined) workIn(wait);
  if (!isAwaited.life || !(isStale.life || life.hasMoved())) return;
  isAwaited.life = isStale.life = false;
  const view = life.view();
  post({ kind: "life", view }, view.picture ? [view.picture.pixels] : []);
}

function runBoum(boum: Boum): void {
  if (!isAwaited.boum || !(boum.pump() || isStale.boum)) return;
  isAwaited.boum = isStale.boum = false;
  post({ kind: "boum", view: boum.view() });
}

function work(): void {
  if (games.life) runLife(games.life);
  if (games.boum) runBoum(games.boum);
  services.files.giveBackUnused();
}

/** After a trap, the engine's state cannot be trusted, and the page starts another. */
function guarded<Args extends unknown[]>(
  action: (...args: Args) => void | Promise<void>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      post({ kind: "failed", cause: String(error) });
      self.close();
    }
  };
}

async function receive({ data }: MessageEvent<ToWorker>): Promise<void> {
  if (data.kind === "start")
    classes = load({ services, wasmBinary: data.engine, locateFile: (name) => name });
  const { Life, Boum } = await classes;
  switch (data.kind) {
    case "start":
      services.files.start(data.files);
      setting = data.setting;
      return;
    case "language":
      return setLanguage(data.language);
    case "file":
      return services.files.receive(data.path, data.contents);
    case "bell":
      return bell.connect(data.url);
    case "reserve":
      return services.files.reserve(data.path);
    case "weights":
      arrivedWeights.set(data.name, data.contents);
      return;
    case "shown":
      isAwaited[data.game] = true;
      break;
    case "call": {
      const { isViewer, isTouched, largestCell } = setting;
      if (data.lent) services.files.borrow(data.lent);
      if (data.game === "life") games.life ??= new Life(isViewer, isTouched, largestCell);
      else games.boum ??= new Boum(isTouched);
      const game = games[data.game] as object;
      const value = Reflect.apply(Reflect.get(game, data.method), game, data.args);
      tellOfUnwritten();
      post({ kind: "result", id: data.id, value });
      isStale[data.game] = true;
      lastCall = performance.now();
    }
  }
  workIn(0);
}

self.onmessage = guarded(receive);
// The engine may fail to load before any message is there to await it.
self.onunhandledrejection = guarded((event: PromiseRejectionEvent) => {
  event.preventDefault();
  throw event.reason;
});
prompt.port1.onmessage = guarded(() => {
  isPrompted = false;
  work();
});
