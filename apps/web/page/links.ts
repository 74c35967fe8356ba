// What follows the `#` of the page's address. docs/web.md describes it.

import type { LinkFields } from "../shared/protocol.ts";

const FOR_THE_PAGE = ["life", "boum", "viewer", "run", "lang"];

export class Link {
  readonly #fields: URLSearchParams;

  constructor(fragment: string) {
    // A plus is itself here, as in the grid T10+2,10.
    this.#fields = new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B"));
  }

  has(name: string): boolean {
    return this.#fields.has(name);
  }

  get language(): string | null {
    return this.#fields.get("lang");
  }

  /** The fields that say which pattern to open. */
  get pattern(): LinkFields {
    return [...this.#fields].filter(([name]) => !FOR_THE_PAGE.includes(name));
  }
}

export function addressOf(fields: LinkFields): string {
  // Chat programs leave a final `!` out of a link, so it is escaped too.
  const fragment = new URLSearchParams(fields).toString().replaceAll("+", "%20");
  return new URL(`#${fragment}`, location.href).href;
}
