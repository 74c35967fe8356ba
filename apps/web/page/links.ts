// What follows the `#` of the page's address. docs/web.md describes it.

import type { BoumCalls, LinkFields, WorldLink } from "../shared/protocol.ts";
import { languages, tr } from "../shared/translate.ts";

const SWITCHES = ["life", "boum", "viewer", "run"];
const BOUM_FIELDS = ["seed", "target", "size", "bombs", "merge"];
const YES = ["", "1", "true", "yes", "on"];
const NO = ["0", "false", "no", "off"];

/** The language of a tag such as `fr-FR`, if the page has it. */
export function languageOf(tag: string | null): string | undefined {
  const code = tag?.toLowerCase().split(/[-_]/)[0];
  return languages.find((known) => known === code);
}

export class Link {
  readonly #fields: URLSearchParams;

  constructor(fragment: string) {
    // A plus is itself here, as in the grid T10+2,10.
    this.#fields = new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B"));
  }

  isOn(name: string): boolean {
    return YES.includes(this.#fields.get(name) ?? "no");
  }

  get language(): string | undefined {
    return languageOf(this.#fields.get("lang"));
  }

  /** The fields that say which pattern to open. */
  get pattern(): LinkFields {
    return [...this.#fields].filter(([name]) => name !== "lang" && !SWITCHES.includes(name));
  }

  /** The game of Boum that the link sets, if it sets one. */
  get boumGame(): Parameters<BoumCalls["follow"]> | undefined {
    if (!BOUM_FIELDS.some((name) => this.#fields.has(name))) return undefined;
    const value = (name: string, usual: string): string => this.#fields.get(name) ?? usual;
    return [
      value("seed", ""),
      value("target", "2048"),
      value("size", "4x4"),
      !NO.includes(value("bombs", "on")),
      value("merge", "once"),
    ];
  }

  /** Says what the page passes over. The engine speaks for the fields of a pattern or a game. */
  get complaints(): string[] {
    const isUnderstood = ([name, value]: [string, string]): boolean => {
      if (name === "lang") return !!this.language;
      if (SWITCHES.includes(name) || name === "bombs") return [...YES, ...NO].includes(value);
      return !this.isOn("boum") || BOUM_FIELDS.includes(name);
    };
    return [...this.#fields]
      .filter((field) => !isUnderstood(field))
      .map((field) => tr("This part of the link means nothing here: {}", fragmentOf([field])));
  }
}

export function fieldsOf({ fields, start, goal, runs }: WorldLink): LinkFields {
  const gens = BigInt(goal) - BigInt(start);
  const all = [...fields];
  if (gens > 0) all.push(["gens", String(gens)]);
  if (runs) all.push(["run", ""]);
  return all;
}

export function fragmentOf(fields: LinkFields): string {
  // Chat programs leave a final `!` out of a link, so it stays escaped.
  return String(new URLSearchParams(fields))
    .replaceAll("+", "%20")
    .replace(/%2F|%3A|%2C/g, decodeURIComponent)
    .replace(/=(?=&|$)/g, "");
}

export function addressOf(fields: LinkFields): string {
  return Object.assign(new URL(location.href), { hash: fragmentOf(fields) }).href;
}
