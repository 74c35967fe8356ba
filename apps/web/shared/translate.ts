// The page and the engine share the program's catalogues. `./dev format` collects what tr() is given.

import { catalogues } from "catalogues";

export const languages = ["en", ...catalogues.keys()];
let catalogue = catalogues.get("en");

export function setLanguage(language: string): void {
  catalogue = catalogues.get(language);
}

export function message(english: string): string {
  return catalogue?.messages.get(english)?.[0] || english;
}

export function countedMessage(one: string, many: string, count: number): string {
  return catalogue?.messages.get(one)?.[catalogue.formFor(count)] || (count === 1 ? one : many);
}

/** Translates a message, and puts a value in place of each `{}`. */
export function tr(english: string, ...values: string[]): string {
  return message(english).replaceAll("{}", () => values.shift() ?? "");
}
