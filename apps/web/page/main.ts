// The frame around both games: which one is shown, in what language and theme.

import { CircleHelp, Languages, Moon, Sun, X } from "lucide";
import { languages, setLanguage, tr } from "../shared/translate.ts";
import { BoumScreen } from "./boum/screen.ts";
import { confirmed } from "./dialogs.ts";
import { button, html } from "./dom.ts";
import { Engine } from "./engine.ts";
import { isInAForm, nameOf } from "./keys.ts";
import { densityFor } from "./life/canvas.ts";
import { LifeScreen } from "./life/screen.ts";
import { Link } from "./links.ts";
import type { Screen } from "./screen.ts";
import { Store } from "./store.ts";

let link = new Link(location.hash);
const isViewer = link.has("viewer");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const frame = document.body.appendChild(html("div", { class: "frame" }));
const alerts = html("div", { class: "alerts", role: "alert" });
let isStorageRefused = false;
let engine: Engine;
let screen: Screen | undefined;
let language = "en";
/** The fields of the link that Life last opened, so that going back to it from Boum keeps the world. */
let followed: string | undefined;

const store = new Store(() => {
  if (!isStorageRefused && screen) warnOfStorage();
  isStorageRefused = true;
});

function warn(text: string): void {
  const line = html("p", {}, html("span", {}, text));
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

function header(): HTMLElement {
  const tab = (game: string, title: string, isShown: boolean): HTMLElement =>
    html("a", { id: `to-${game}`, href: `#${game}`, "aria-current": isShown && "page" }, title);
  const next = languages[(languages.indexOf(language) + 1) % languages.length] ?? "en";
  const nextName = new Intl.DisplayNames(next, { type: "language" }).of(next) ?? next;
  const change = (setting: string, value: string) => (): void => {
    store.remember(setting, value);
    if (setting === "language") language = value;
    show();
  };
  const toLanguage = button(nextName, Languages, change("language", next), "roomy");
  const toTheme = isDark()
    ? button(tr("Light theme"), Sun, change("theme", "light"), "bare")
    : button(tr("Dark theme"), Moon, change("theme", "dark"), "bare");
  Object.assign(toLanguage, { id: "language", lang: next });
  toTheme.id = "theme";
  return html(
    "header",
    {},
    html("h1", {}, html("img", { src: "icon.svg", alt: "" }), html("span", {}, "damier")),
    html(
      "nav",
      {},
      tab("life", tr("Life"), !link.has("boum")),
      tab("boum", "Boum", link.has("boum")),
    ),
    toLanguage,
    toTheme,
    button(tr("Help"), CircleHelp, () => screen?.showHelp(), "bare"),
  );
}

/** Builds the whole page afresh. */
function show(): void {
  setLanguage(language);
  engine.setLanguage(language);
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  screen = link.has("boum")
    ? new BoumScreen(engine)
    : new LifeScreen(engine, { isViewer, isDark: isDark(), restart: offerRestart });
  const focused = document.activeElement?.id ?? "";
  frame.replaceChildren(...(isViewer ? [] : [header()]), alerts, screen.element);
  document.getElementById(focused)?.focus();
  // The size is sent before a pattern opens, so that the pattern is fitted to it.
  if (screen instanceof LifeScreen) screen.fitToStage();
}

function followLink(): void {
  const isBack = screen instanceof BoumScreen;
  language = [link.language, language].find((code) => code && languages.includes(code)) ?? "en";
  show();
  if (!(screen instanceof LifeScreen)) return;
  const { pattern } = link;
  if (pattern.length > 0 && !(isBack && followed === String(pattern))) {
    engine.life.openLink(pattern, link.has("run"));
    followed = String(pattern);
  } else if (followed === undefined) {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    engine.life.openLink([["pattern", "gosper-gun"]], !isCalm);
    followed = "";
  }
}

async function startEngine(): Promise<void> {
  followed = undefined;
  // A cell of a small pattern is larger on a projector.
  const largestCell =
    Math.round(Math.max(16, innerHeight / 40)) * densityFor(innerWidth, innerHeight);
  const locked = await store.lockedElsewhere();
  engine = new Engine(store, { locked, isViewer, largestCell }, (cause) => {
    engine.end();
    offerRestart(tr("The engine failed, or this browser cannot run it: {}", cause));
  });
  followLink();
}

async function offerRestart(why: string): Promise<void> {
  if (document.querySelector("dialog .restart")) return;
  const kept = tr("Your edits and your game of Boum will come back.");
  const content = [html("p", { class: "restart" }, why), html("p", {}, kept)];
  if (!(await confirmed(tr("Restart the engine?"), content, tr("Restart")))) return;
  engine.end();
  // The link's pattern may be what it failed on.
  link = new Link(link.has("boum") ? "#boum" : "");
  await startEngine();
}

async function openFiles(files: File[]): Promise<void> {
  try {
    await screen?.openFiles(files);
  } catch (error) {
    warn(tr("The file could not be read: {}", String(error)));
  }
}

function listen(): void {
  addEventListener("hashchange", () => {
    const earlier = link;
    link = new Link(location.hash);
    if (link.has("boum") !== earlier.has("boum")) screen?.leave();
    followLink();
  });
  systemIsDark.addEventListener("change", show);
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    if (key && !document.querySelector("dialog") && screen?.press(key)) event.preventDefault();
  });
  // Space and Enter are for the game, unless the keyboard itself has chosen a control.
  const dropFocus = ({ detail, target }: MouseEvent): void => {
    const control =
      target instanceof Element && target.closest<HTMLElement>(".frame :is(button, a)");
    if (control && detail > 0) control.blur();
  };
  addEventListener("click", dropFocus, { capture: true });
  addEventListener("paste", (event) => {
    if (!isInAForm(event)) screen?.paste?.(event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isInAForm(event) || !event.dataTransfer) return;
    event.preventDefault();
    const { files } = event.dataTransfer;
    if (files.length > 0) openFiles([...files]);
    else screen?.paste?.(event.dataTransfer.getData("text"));
  });
  // A promise may fail unawaited, as when a file was chosen and then could not be read.
  addEventListener("unhandledrejection", ({ reason }) => warn(String(reason)));
}

if (!isViewer) await store.open();
const preferred = [
  store.setting("language"),
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];
language = preferred.find((code) => code && languages.includes(code)) ?? "en";
await startEngine();
if (isStorageRefused) warnOfStorage();
listen();
// Only a secure page has service workers, and without one it still works online.
if (!isViewer) navigator.serviceWorker?.register("offline.js").catch(console.warn);
