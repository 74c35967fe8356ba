// Draws any form of the play layer.

import type { Form, FormCalls, FormField } from "../shared/protocol.ts";
import { tr } from "../shared/translate.ts";
import { dialog, hint } from "./dialogs.ts";
import { button, choice, field, html } from "./dom.ts";
import type { Engine, Remote } from "./engine.ts";
import { isTouched } from "./screen.ts";
import { chooseFiles } from "./user-files.ts";

interface Control {
  element: HTMLElement;
  read(): string | Promise<string | undefined>;
}

export function linesBox(text: string): HTMLTextAreaElement {
  return html("textarea", { rows: 6, spellcheck: "false" }, text);
}

function lineBox(value: string): HTMLInputElement {
  return html("input", { value, spellcheck: "false", autocapitalize: "off" });
}

/** A file is saved as a download, so it has a name and a format, and no folder. */
function downloadControl({ label, value, options, usualStem }: FormField): Control {
  const name = lineBox(value.replace(/\.\w+$/, "") || usualStem);
  const format = choice(options.map(({ value, label }) => [value, `${label} (.${value})`]));
  return {
    element: html("div", { class: "row" }, field(label, name), field(tr("Format"), format)),
    read: () => name.value && `${name.value.replaceAll("/", "-")}.${format.value}`,
  };
}

function controlFor(engine: Engine, described: FormField): Control {
  const { kind, label, value, options } = described;
  if (kind === "file_to_save") return downloadControl(described);
  if (kind === "file_to_open")
    return { element: html("div"), read: async () => engine.share(await chooseFiles(true)) };
  if (kind === "choice" && options.length === 1 && !described.button)
    return { element: html("p", {}, options[0]?.label ?? ""), read: () => value };
  const pairs = options.map(({ value, label }): [string, string] => [value, label]);
  const input =
    kind === "choice" ? choice(pairs, value) : kind === "lines" ? linesBox(value) : lineBox(value);
  if (kind === "number") input.inputMode = "numeric";
  const element = html("div", {}, field(label, input));
  element.classList.toggle("short", !described.button && (kind === "number" || kind === "choice"));
  return { element, read: () => input.value };
}

/** The form's buttons under their names. */
export function buttonsOf(form: Form, press: (name: string) => unknown): Map<string, HTMLElement> {
  return new Map(
    form.buttons.map(({ name, label }, index) => [
      name,
      button(label, undefined, () => press(name), index === 0 ? "primary" : "framed"),
    ]),
  );
}

/** The dialog stays open, with the reason shown, until the game accepts an answer. */
export async function showForm(engine: Engine, game: Remote<FormCalls>, form: Form): Promise<void> {
  const controls = form.fields.map((described) => controlFor(engine, described));
  const fields = html("div", { class: "fields" }, ...controls.map(({ element }) => element));
  const complaint = html("p", { class: "complaint", role: "alert" });
  const focusOn = (index: number): void => {
    const input = controls[index]?.element.querySelector<HTMLElement>("input, select, textarea");
    input?.focus();
    if (input instanceof HTMLInputElement) input.select();
  };
  const press = async (name: string): Promise<void> => {
    // A file picker opens only for the button that wants its file, and while the click lasts.
    const isWanted = ({ kind, button }: FormField): boolean =>
      kind !== "file_to_open" || !button || button === name;
    const values = await Promise.all(
      form.fields.map((described, index) => (isWanted(described) ? controls[index]?.read() : "")),
    );
    if (!values.every((value) => value !== undefined)) return;
    const refusal = await game.submit(form.name, name, values);
    if (!refusal) return fields.closest("dialog")?.close("accepted");
    complaint.textContent = refusal.complaint;
    focusOn(refusal.focus);
  };
  const buttons = buttonsOf(form, press);
  for (const [index, described] of form.fields.entries()) {
    const element = controls[index]?.element;
    const picker = described.kind === "file_to_open" && buttons.get(described.button);
    if (picker && buttons.delete(described.button)) element?.append(picker);
    if (described.hint) element?.append(hint(described.hint));
    element?.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      press(described.button || (form.buttons[0]?.name ?? ""));
    });
  }
  const content = [html("p", {}, form.text), fields, complaint];
  const closed = dialog(form.title, content, [...buttons.values()]);
  if (!isTouched || form.fields.length === 1) focusOn(0);
  if (!(await closed)) game.dismiss(form.name);
}
