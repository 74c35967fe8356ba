import type { LinkFields, WorldReport } from "../../shared/protocol.ts";
import type { AddressBar } from "../address-bar.ts";
import type { Engine } from "../engine.ts";
import { showForm } from "../forms.ts";
import type { Belongings } from "../keeping/belongings.ts";
import { fieldsOf, fragmentOf } from "../links.ts";

const WELCOME: LinkFields = [["pattern", "gosper-gun"]];
const TOO_LARGE: LinkFields = [["life", ""]];

/** Keeps Life's world and the address alike, whichever of them changes. */
export class LifeNavigation {
  readonly #engine: Engine;
  readonly #bar: AddressBar;
  /** A viewer has none, since it neither keeps edits nor changes its address. */
  readonly #belongings: Belongings | undefined;
  #hasBegun = false;
  #world: LinkFields | undefined;
  /** This entry of the history was the last to show the world. */
  #home: { entry: number; hash: string } | undefined;
  /** The user returns to this entry if they keep their edits rather than follow a link. */
  #wayBack: number | undefined;
  #isFollowing = false;
  /** A report that comes while a link is on its way to the engine is about the world before. */
  #linksOnTheWay = 0;
  #isShown = false;

  constructor(engine: Engine, bar: AddressBar, belongings: Belongings | undefined) {
    this.#engine = engine;
    this.#bar = bar;
    this.#belongings = belongings;
    if (belongings) engine.onWorld = (report) => this.#hear(report);
  }

  /** Reports are ignored from now until arrive(), since the address has moved on. */
  leave(): void {
    this.#isShown = false;
  }

  /** `distrustsLink` is for an engine that has failed, perhaps on that very link. */
  async arrive(how: { isFromLife: boolean; closedAForm: boolean; distrustsLink: boolean }) {
    const { link, wasVisited } = this.#bar;
    const pattern = how.distrustsLink ? [] : link.pattern;
    const isFirst = !this.#hasBegun;
    const isSettled = !this.#isFollowing || how.closedAForm;
    const isHome = isSettled && location.hash === this.#home?.hash;
    this.#wayBack = how.isFromLife && !isHome ? this.#home?.entry : undefined;
    this.#hasBegun = true;
    const hasRecovered = isFirst && (await this.#recoverOwnDrawing());
    const staysAsItIs = isFirst
      ? hasRecovered && (wasVisited || pattern.length === 0)
      : isHome || (link.isOn("life") && pattern.length === 0);
    // The user may have moved on while the locks were being taken.
    this.#isShown = link === this.#bar.link;
    if (staysAsItIs) this.showWorld();
    else if (pattern.length > 0) await this.#follow(pattern, link.isOn("run"));
    else await this.#follow(WELCOME, !matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (isFirst && !hasRecovered) await this.#offerOrphan();
  }

  showWorld(isNewEntry = false): void {
    if (!this.#isShown || !this.#world || this.#isFollowing || this.#bar.isBeingLeft) return;
    const isPlain = this.#bar.link.pattern.length === 0 && !isNewEntry;
    const isWelcome = isPlain && fragmentOf(this.#world) === fragmentOf([...WELCOME, ["run", ""]]);
    const settle = (): void => {
      this.#home = { entry: this.#bar.entry, hash: location.hash };
    };
    settle();
    this.#bar.show(isWelcome ? [] : this.#world, isNewEntry, settle);
  }

  async #follow(fields: LinkFields, runs: boolean): Promise<void> {
    this.#isFollowing = true;
    this.#linksOnTheWay++;
    await this.#engine.life.openLink(fields, runs);
    this.#linksOnTheWay--;
  }

  #hear({ link, cause }: WorldReport): void {
    if (this.#linksOnTheWay > 0) return;
    this.#isFollowing = false;
    this.#world = link.fields.length > 0 ? fieldsOf(link) : TOO_LARGE;
    const wayBack = this.#wayBack ?? this.#bar.entry;
    this.#wayBack = undefined;
    if (cause === "declined" && this.#isShown && wayBack !== this.#bar.entry)
      history.go(wayBack - this.#bar.entry);
    else this.showWorld(cause === "opened");
  }

  async #recoverOwnDrawing(): Promise<boolean> {
    const place = await this.#belongings?.takeEmptyPlace();
    if (place) this.#engine.reserve(place);
    const drawing = await this.#belongings?.takeOwnDrawing();
    return !!drawing && this.#engine.lending(drawing).life.recover();
  }

  async #offerOrphan(): Promise<void> {
    const orphan = await this.#belongings?.takeOrphan();
    const form = orphan && (await this.#engine.lending(orphan).life.offerRecovery());
    if (form) showForm(this.#engine, this.#engine.life, form);
  }
}
