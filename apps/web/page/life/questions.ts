// The dialogs of Life: those that its controller asks for, and those that the page opens itself.

import type { Action, LifeRequest } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import { askText, confirmed, dialog, hint, pickAction, submit, textInput } from "../dialogs.ts";
import { button, choice, field, html } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { addressOf } from "../links.ts";
import { chooseFiles } from "../user-files.ts";

/** For where the browser keeps its clipboard from the page. */
let lastCopied = "";

function patternBox(text: string): HTMLTextAreaElement {
  return html("textarea", { rows: 6, spellcheck: "false", placeholder: "bo$2bo$3o!" }, text);
}

/** The first that is not a rule file is the pattern, which may need the others. */
export async function openPatternFiles(engine: Engine, files: File[]): Promise<void> {
  const pattern = files.find(({ name }) => !name.endsWith(".rule")) ?? files[0];
  await engine.share(files);
  if (pattern) engine.life.open(pattern.name);
}

export async function askToOpen(engine: Engine): Promise<void> {
  const text = patternBox("");
  const answer = await dialog(
    tr("Open a pattern"),
    [
      submit(tr("Choose a file..."), "file", "primary"),
      hint(tr("You can also drop a file on the page. If it needs a rule file, take both.")),
      field(tr("Or paste a pattern"), text),
    ],
    [submit(tr("Open"), "text")],
  );
  if (answer === "file") await openPatternFiles(engine, await chooseFiles(true));
  if (answer === "text") engine.life.openText(text.value);
}

export async function askForBuiltIn({ life }: Engine): Promise<void> {
  const cards = (await life.patterns()).map(({ source, name, svg }) => {
    const drawing = html("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" });
    return html("button", { value: source }, drawing, name);
  });
  const source = await dialog(tr("Patterns"), [html("div", { class: "gallery" }, ...cards)]);
  if (source) life.open(source);
}

export async function askForNewWorld({ life }: Engine): Promise<void> {
  const side = (value: number): HTMLInputElement =>
    html("input", { type: "number", min: 1, max: 8192, value, required: true });
  const [width, height] = [side(48), side(32)];
  const answer = await dialog(
    tr("New world"),
    [
      html("div", { class: "row" }, field(tr("Width"), width), field(tr("Height"), height)),
      hint(tr("A grid has edges, which meet in cyclic mode. The plane has none.")),
    ],
    [
      submit(tr("Random grid"), "0.35", "primary"),
      submit(tr("Empty grid"), "0"),
      submit(tr("Empty plane"), "plane"),
    ],
  );
  const size = `${width.value}x${height.value}`;
  if (answer === "plane") life.perform("new_plane");
  else if (answer) life.openLink(Object.entries({ random: size, density: answer }), answer !== "0");
}

export async function share({ life }: Engine): Promise<void> {
  const fields = await life.link();
  if (!fields) return;
  const viewer = html("iframe", {
    src: addressOf([...fields, ["viewer", ""]]),
    width: 600,
    height: 400,
  });
  viewer.title = "damier";
  const copyable = (label: string, value: string): HTMLElement => {
    const input = html("input", { value, readonly: true });
    const copy = button(tr("Copy the text"), undefined, () => {
      input.select();
      navigator.clipboard
        ?.writeText(value)
        .then(() => copy.replaceChildren(tr("Copied")), console.warn);
    });
    return html("div", { class: "row" }, field(label, input), copy);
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
    about,
    actions.filter(({ name }) => name !== "help"),
  );
  if (name) perform(name);
}

async function askFileName(
  title: string,
  stem: string,
  formats: [string, string][],
): Promise<string | undefined> {
  const name = textInput(stem.replace(/\.\w+$/, ""));
  const format = choice(
    formats.map(([extension, label]) => [extension, `${label} (.${extension})`]),
  );
  const content = [field(tr("Name"), name), field(tr("Format"), format)];
  if (!(await confirmed(title, content, tr("Save")))) return undefined;
  return `${name.value.replaceAll("/", "-")}.${format.value}`;
}

async function readClipboard(): Promise<string | undefined> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    const text = patternBox(lastCopied);
    const isPasted = await confirmed(tr("Paste"), [field(tr("Pattern"), text)], tr("Paste"));
    return isPasted ? text.value : undefined;
  }
}

/** Resolves to the answer, unless there is none. */
export async function ask(
  { life }: Engine,
  { kind, text }: LifeRequest,
  title: string,
): Promise<string | undefined> {
  const either = async (
    question: string,
    yes: string,
    other: string,
    isYesSafe: boolean,
  ): Promise<string | undefined> => {
    const [safe, risky] = isYesSafe ? [yes, other] : [other, yes];
    const buttons = [submit(safe, safe, "primary"), submit(risky, risky)];
    const answer = await dialog(tr("Unsaved edits"), [html("p", {}, question)], buttons);
    if (answer === other) life.chooseAlternative();
    return answer === yes ? "" : undefined;
  };
  switch (kind) {
    case "discard_edits":
      return either(tr("Discard your edits?"), tr("Discard them"), tr("Save"), false);
    case "recover_edits":
      return either(
        tr("Edits from your last visit were not saved."),
        tr("Recover"),
        tr("Delete them"),
        true,
      );
    case "replace_file":
      // A download replaces nothing.
      return "";
    case "accept_loss":
      return (await confirmed(tr("Go on all the same?"), [html("p", {}, text)], tr("Go on")))
        ? ""
        : undefined;
    case "file_to_save":
      return askFileName(
        tr("Save"),
        text || title,
        (await life.formats()).map((format) => [format.extension, format.title]),
      );
    case "picture_to_save":
      return askFileName(tr("Export a picture"), title, Object.entries({ png: "PNG", svg: "SVG" }));
    case "generation":
      return askText(
        tr("Go to a generation"),
        tr("Generation"),
        text,
        tr("Such as 1000, 1e6 or 2^40. With + or -, it counts from here."),
      );
    case "rule":
      return askText(
        tr("Change the rule"),
        tr("Rule"),
        text,
        tr(
          "Such as B3/S23, B36/S23, B2/S/C3 or WireWorld. After it, :T64,48 makes a grid, and :T0,0 the plane.",
        ),
      );
    case "fill":
      return askText(
        tr("Fill at random"),
        tr("Density and symmetry"),
        text,
        tr("Such as 50% C1, or 30% D4_+."),
      );
    case "read_clipboard":
      return readClipboard();
    case "write_clipboard":
      lastCopied = text;
      navigator.clipboard?.writeText(text).catch(console.warn);
      return undefined;
  }
}
