import { CircleHelp, Languages, Moon, Sun } from "lucide";
import type { Game } from "../shared/protocol.ts";
import { languages, tr } from "../shared/translate.ts";
import { button, html } from "./dom.ts";

export interface HeaderOptions {
  game: Game;
  language: string;
  isDark: boolean;
  addressOf(game: Game): string;
  change(setting: "language" | "theme", value: string): void;
  showHelp(): void;
}

export function header(options: HeaderOptions): HTMLElement {
  const { language, change } = options;
  const tab = (game: Game, title: string): HTMLElement => {
    const isShown = game === options.game;
    const href = options.addressOf(game);
    const made = html("a", { id: `to-${game}`, href, "aria-current": isShown && "page" }, title);
    if (isShown) made.addEventListener("click", (event) => event.preventDefault());
    return made;
  };
  const next = languages[(languages.indexOf(language) + 1) % languages.length] ?? "en";
  const nextName = new Intl.DisplayNames(next, { type: "language" }).of(next) ?? next;
  const toLanguage = button(nextName, Languages, () => change("language", next), "roomy");
  const toTheme = options.isDark
    ? button(tr("Light theme"), Sun, () => change("theme", "light"), "bare")
    : button(tr("Dark theme"), Moon, () => change("theme", "dark"), "bare");
  Object.assign(toLanguage, { id: "language", lang: next });
  toTheme.id = "theme";
  const logo = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href ?? "";
  return html(
    "header",
    {},
    html("h1", {}, html("img", { src: logo, alt: "" }), html("span", {}, "damier")),
    html("nav", {}, tab("life", tr("Life")), tab("boum", "Boum")),
    toLanguage,
    toTheme,
    button(tr("Help"), CircleHelp, options.showHelp, "bare"),
  );
}
