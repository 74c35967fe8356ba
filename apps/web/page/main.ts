// The frame around both games: which one is shown, in what language and theme.

import { X } from "lucide";
import type { Game } from "../shared/protocol.ts";
import { setLanguage, tr } from "../shared/translate.ts";
import { AddressBar } from "./address-bar.ts";
import { isOneFile } from "./assets.ts";
import { BoumScreen } from "./boum/screen.ts";
import { closeDialogs, confirmed } from "./dialogs.ts";
import { button, html, setText } from "./dom.ts";
import { Engine } from "./engine.ts";
import { header } from "./header.ts";
import { routeInput } from "./input.ts";
import { Belongings, isWork } from "./keeping/belongings.ts";
import { Store } from "./keeping/store.ts";
import { densityFor } from "./life/canvas.ts";
import { LifeNavigation } from "./life/navigation.ts";
import { LifeScreen } from "./life/screen.ts";
import { languageOf } from "./links.ts";
import { isTouched, type Screen } from "./screen.ts";

const bar = new AddressBar(() => {
  life?.leave();
  inTurn(move);
});
const isViewer = bar.link.isOn("viewer");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const frame = html("div", { class: "frame" });
const alerts = html("div", { class: "alerts", role: "alert" });
const loading = document.getElementById("loading") ?? html("p");
let isStorageRefused = false;
let engine: Engine;
let life: LifeNavigation | undefined;
let game: Game = "life";
let screen: Screen | undefined;
let language = "en";
let lastChange = Promise.resolve();

const store = new Store(() => {
  if (!isStorageRefused && screen) warnOfStorage();
  isStorageRefused = true;
});
const belongings = new Belongings(store);

/** A change of screen waits for locks, and the next must not begin meanwhile. */
function inTurn(change: () => void | Promise<void>): void {
  lastChange = lastChange.then(change).catch((error) => warn(String(error)));
}

function warn(text: string, kind = ""): void {
  const line = html("p", { class: kind }, html("span", {}, text));
  line.append(button(tr("Close"), X, () => line.remove(), "bare"));
  alerts.append(line);
}

function warnOfStorage(): void {
  warn(tr("This browser keeps nothing for this page. Save your work as a file before you leave."));
}

function isDark(): boolean {
  const theme = store.setting("theme");
  return theme ? theme === "dark" : systemIsDark.matches;
}

function applySettings(): void {
  setLanguage(language);
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

function changeSetting(setting: "language" | "theme", value: string): void {
  store.remember(setting, value);
  if (setting === "language") {
    language = value;
    bar.language &&= value;
    if (game === "life") life?.showWorld();
    else bar.show([["boum", ""]]);
  }
  inTurn(show);
}

/** Builds the whole page afresh. */
function show(): void {
  applySettings();
  engine.setLanguage(language);
  engine.forgetScreen();
  screen =
    game === "boum"
      ? new BoumScreen(engine, belongings)
      : new LifeScreen(engine, { isViewer, isDark: isDark(), bar, restart: offerRestart });
  const top = header({
    game,
    language,
    isDark: isDark(),
    addressOf: (other) => bar.addressFor([[other, ""]]),
    change: changeSetting,
    showHelp: () => screen?.showHelp(),
  });
  const focused = document.activeElement?.id ?? "";
  frame.replaceChildren(...(isViewer ? [] : [top]), alerts, screen.element);
  document.getElementById(focused)?.focus();
  // The size is sent before a pattern opens, so that the pattern is fitted to it.
  if (screen instanceof LifeScreen) screen.fitToStage();
}

/** Shows what the address says. */
async function move(distrustsLink = false): Promise<void> {
  const { link } = bar;
  // A viewer shares nothing with the full page, not even its storage.
  if (link.isOn("viewer") !== isViewer) return location.reload();
  const closedAForm = await closeDialogs();
  const isFromLife = screen instanceof LifeScreen;
  const next = link.isOn("boum") ? "boum" : "life";
  if (next !== game) screen?.leave();
  game = next;
  language = link.language ?? language;
  if (game === "boum" && !engine.hasBegunBoum) {
    const path = await belongings.takeGame();
    engine.lending(path).boum.begin(path ?? "");
  }
  show();
  for (const line of alerts.querySelectorAll(".about-link")) line.remove();
  for (const complaint of link.complaints) warn(complaint, "about-link");
  if (game === "boum" && link.boumGame) {
    const complaint = await Promise.race([engine.boum.follow(...link.boumGame), engine.ended]);
    if (complaint) warn(complaint, "about-link");
  }
  if (link !== bar.link) return;
  if (game === "boum") return isViewer ? undefined : bar.show([["boum", ""]]);
  await Promise.race([life?.arrive({ isFromLife, closedAForm, distrustsLink }), engine.ended]);
}

function startEngine(): void {
  // A cell of a small pattern is larger on a projector.
  const largestCell =
    Math.round(Math.max(16, innerHeight / 40)) * densityFor(innerWidth, innerHeight);
  const setting = { isViewer, isTouched, largestCell };
  engine = new Engine(store, belongings, setting, (cause) => {
    engine.end();
    loading.remove();
    offerRestart(tr("The engine failed, or this browser cannot run it: {}", cause));
  });
  engine.onFirstView = () => loading.remove();
  engine.setLanguage(language);
  life = new LifeNavigation(engine, bar, isViewer ? undefined : belongings);
  screen = undefined;
  document.body.append(loading);
}

async function offerRestart(why: string, answered?: Promise<void>): Promise<void> {
  if (document.querySelector("dialog .restart")) return;
  const kept = tr("Your edits and your game of Boum will come back.");
  const content = [html("p", { class: "restart" }, why), html("p", {}, kept)];
  answered?.then(() => content[0]?.closest("dialog")?.close(""));
  if (!(await confirmed(tr("Restart the engine?"), content, tr("Restart")))) return;
  engine.end();
  inTurn(() => {
    startEngine();
    return move(true);
  });
}

function guardWork(): void {
  const storeEverything = (): void => {
    engine.flush();
    store.retry();
  };
  document.addEventListener("visibilitychange", () => document.hidden && storeEverything());
  addEventListener("beforeunload", (event) => {
    if (!engine.hasUnwrittenWork && !store.unstoredPaths.some(isWork)) return;
    storeEverything();
    event.preventDefault();
  });
  // A page that the browser had put to sleep has given up its locks.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

async function start(): Promise<void> {
  const isUnserved = location.protocol === "file:" && !isOneFile;
  if (!isViewer && !isUnserved && (await store.open())) await belongings.open();
  const preferred = [store.setting("language"), ...navigator.languages];
  language = bar.language ?? preferred.map(languageOf).find(Boolean) ?? "en";
  applySettings();
  if (isUnserved) {
    loading.className = "stopped";
    return setText(loading, tr("This page needs a web server. From a disk, open damier.html."));
  }
  setText(loading, tr("Loading..."));
  document.body.append(frame);
  startEngine();
  if (isStorageRefused) warnOfStorage();
  routeInput(() => screen);
  systemIsDark.addEventListener("change", () => inTurn(show));
  // A promise may fail unawaited, as when a file was chosen and then could not be read.
  addEventListener("unhandledrejection", ({ reason }) => warn(String(reason)));
  if (!isViewer) guardWork();
  await move();
  // Only a secure page has service workers, and without one it still works online.
  if (!isViewer && !isOneFile) navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

inTurn(start);
