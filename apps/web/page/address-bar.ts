import type { LinkFields } from "../shared/protocol.ts";
import { addressOf, Link } from "./links.ts";

/** Safari refuses more than 100 changes of address in 30 seconds, and a held key would make them. */
const BURST = 30;
const MILLISECONDS_A_CHANGE = 500;

/** WebKit drops an entry's state if the address changes just as a reload begins. */
function wasReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation");
  return load instanceof PerformanceNavigationTiming && load.type === "reload";
}

/** Reads and writes the address, and numbers the entries of the tab's history. */
export class AddressBar {
  link = new Link(location.hash);
  /** It is false when the user has just typed or followed the link. */
  wasVisited = history.state !== null || wasReloaded();
  entry: number = history.state?.entry ?? Date.now();
  /** Once a link has chosen a language, every address names one. */
  language = this.link.language;
  #hash = location.hash;
  #allowance = BURST;
  #lastCounted = performance.now();
  #delayed: ReturnType<typeof setTimeout> | undefined;

  constructor(onMove: () => void) {
    this.#write(location.href, false);
    addEventListener("hashchange", () => {
      if (location.hash === this.#hash) return;
      clearTimeout(this.#delayed);
      this.link = new Link(location.hash);
      this.language = this.link.language ?? this.language;
      this.wasVisited = history.state !== null;
      this.entry = history.state?.entry ?? this.entry + 1;
      this.#write(location.href, false);
      onMove();
    });
  }

  /** Whether the user has gone elsewhere, and the event that says so is still on its way. */
  get isBeingLeft(): boolean {
    return location.hash !== this.#hash;
  }

  addressFor(fields: LinkFields): string {
    return addressOf(this.language ? [...fields, ["lang", this.language]] : fields);
  }

  /** `then` follows once the address has changed, which may be a little later. */
  show(fields: LinkFields, isNewEntry = false, then = (): void => {}): void {
    clearTimeout(this.#delayed);
    if (this.isBeingLeft) return;
    const address = this.addressFor(fields);
    if (address !== location.href) {
      if (!this.#mayChange() && !isNewEntry) {
        this.#delayed = setTimeout(() => this.show(fields, false, then), MILLISECONDS_A_CHANGE);
        return;
      }
      this.#write(address, isNewEntry);
      this.link = new Link(location.hash);
    }
    then();
  }

  #mayChange(): boolean {
    const now = performance.now();
    const earned = (now - this.#lastCounted) / MILLISECONDS_A_CHANGE;
    this.#lastCounted = now;
    this.#allowance = Math.min(BURST, this.#allowance + earned);
    if (this.#allowance < 1) return false;
    this.#allowance--;
    return true;
  }

  #write(address: string, isNewEntry: boolean): void {
    try {
      if (isNewEntry) history.pushState({ entry: this.entry + 1 }, "", address);
      else history.replaceState({ entry: this.entry }, "", address);
      if (isNewEntry) this.entry++;
    } catch (error) {
      // A sandboxed frame may not change its address, and plays all the same.
      console.warn(error);
    }
    this.#hash = location.hash;
  }
}
