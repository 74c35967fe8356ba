// What Life's controller asks of the page, and the dialogs that the page opens by itself.

import type { Action, LifeRequest } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import * as clipboard from "../clipboard.ts";
import { confirmed, dialog, hint, pickAction } from "../dialogs.ts";
import { button, field, html } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { linesBox, showForm } from "../forms.ts";
import { addressOf, fieldsOf } from "../links.ts";

export async function openPatternFiles(engine: Engine, files: File[]): Promise<void> {
  const path = await engine.share(files);
  if (path) engine.life.open(path);
}

export async function askForBuiltIn({ life }: Engine): Promise<void> {
  const cards = (await life.patterns()).map(({ source, name, svg }) => {
    const drawing = html("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" });
    return html("button", { value: source }, drawing, name);
  });
  const source = await dialog(tr("Patterns"), [html("div", { class: "gallery" }, ...cards)]);
  if (source) life.open(source);
}

export async function askForNewWorld(engine: Engine): Promise<void> {
  showForm(engine, engine.life, await engine.life.askForNewWorld());
}

export async function share({ life }: Engine): Promise<void> {
  const link = await life.link();
  if (!link) return;
  const fields = fieldsOf(link);
  const viewer = html("iframe", {
    src: addressOf([...fields, ["viewer", ""]]),
    width: 600,
    height: 400,
  });
  viewer.title = "damier";
  // The page's own policy refuses a style in an attribute, but not one that is set in this way.
  Object.assign(viewer.style, { maxWidth: "100%", border: "0" });
  const copyable = (label: string, value: string): HTMLElement => {
    const input = html("input", { value, readonly: true });
    const copy = button(tr("Copy the text"), undefined, async () => {
      if (await clipboard.copy(value)) copy.replaceChildren(tr("Copied"));
      input.select();
    });
    return html("div", { class: "row copyable" }, field(label, input), copy);
  };
  await dialog(tr("Share"), [
    copyable(tr("Link"), addressOf(fields)),
    copyable(tr("To embed it in a page"), viewer.outerHTML),
    hint(tr("The link holds the pattern itself. Nothing is sent anywhere.")),
  ]);
}

export async function showCommands(
  actions: Action[],
  perform: (name: string) => void,
): Promise<void> {
  const about = tr(
    "A dead cell with three live neighbours is born, and a live one with two or three survives. Drag to draw, or with Shift to select. The wheel or two fingers zoom. By keyboard, cells are toggled at the cursor.",
  );
  const name = await pickAction(
    tr("Commands and keys"),
    html("p", {}, about),
    actions.filter(({ name }) => name !== "help"),
  );
  if (name) perform(name);
}

async function askForPaste(offered: string): Promise<string | undefined> {
  const text = linesBox(offered);
  const isPasted = await confirmed(tr("Paste"), [field(tr("Pattern"), text)], tr("Paste"));
  return isPasted ? text.value : undefined;
}

export async function pasteFromClipboard({ life }: Engine): Promise<void> {
  const text = await clipboard.read(askForPaste);
  if (text !== undefined) life.paste(text);
}

export async function serve(engine: Engine, request: LifeRequest): Promise<void> {
  if (request.kind === "ask") {
    showForm(engine, engine.life, request.form);
  } else if (request.kind === "write_clipboard") {
    await clipboard.copy(request.text);
  } else {
    await pasteFromClipboard(engine);
  }
}
