import { Dices, Image, Pencil, ScanSearch, Trash2 } from "lucide";
import type { LifeFacts, LifeView } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import { button, field, html, setText } from "../dom.ts";

/** Beside the world: what the pattern is, its laws, and what it does. */
export class Panel {
  readonly element: HTMLElement;
  readonly #title = html("h2");
  readonly #author = html("p", { class: "hint" });
  readonly #comments = html("p", { class: "comments" });
  readonly #rule = html("code", { id: "rule" });
  readonly #finding = html("p", { id: "finding", class: "comments" });
  readonly #pen = html("select");
  readonly #penField = field(tr("State to draw"), this.#pen);
  readonly #switches = new Map<string, HTMLElement>();

  constructor(perform: (action: string) => void, setPen: (state: number) => void) {
    const toggle = (action: string, label: string): HTMLElement => {
      const made = button(label, undefined, () => perform(action), "switch");
      made.role = "switch";
      this.#switches.set(action, made);
      return made;
    };
    const row = (...children: HTMLElement[]): HTMLElement =>
      html("div", { class: "row" }, ...children);
    const section = (title: string, ...children: HTMLElement[]): HTMLElement =>
      html("section", {}, html("h3", {}, title), ...children);
    this.#pen.addEventListener("change", () => setPen(Number(this.#pen.value)));
    this.element = html(
      "aside",
      { id: "panel" },
      html("section", {}, this.#title, this.#author, this.#comments),
      section(
        tr("World"),
        row(
          this.#rule,
          button(tr("Change the rule"), Pencil, () => perform("rule"), "bare"),
        ),
        toggle("cyclic", tr("Cyclic mode")),
        toggle("ageing", tr("Ageing")),
        this.#penField,
        row(
          button(tr("Randomise"), Dices, () => perform("randomise"), "framed"),
          button(tr("Wipe all cells"), Trash2, () => perform("clear"), "bare framed"),
        ),
      ),
      section(
        tr("Analysis"),
        button(tr("Analyse"), ScanSearch, () => perform("analyse"), "framed"),
        this.#finding,
      ),
      section(
        tr("View"),
        toggle("auto_fit", tr("Keep fitting")),
        button(tr("Export a picture"), Image, () => perform("export_picture"), "framed"),
      ),
    );
  }

  show({ facts, switchedOn, pen }: LifeView): void {
    if (facts) this.#showFacts(facts);
    for (const [action, toggle] of this.#switches)
      toggle.ariaChecked = String(switchedOn.includes(action));
    if (this.#pen.value !== String(pen)) this.#pen.value = String(pen);
  }

  #showFacts({ title, author, comments, rule, states, finding }: LifeFacts): void {
    setText(this.#title, title);
    setText(this.#author, author);
    setText(this.#comments, comments.join("\n"));
    setText(this.#rule, rule);
    setText(this.#finding, finding);
    this.#penField.hidden = states.length < 2;
    this.#pen.replaceChildren(
      ...states.map((name, index) => html("option", { value: index + 1 }, name)),
    );
  }
}
