import { X } from "lucide";
import type { Action } from "../shared/protocol.ts";
import { tr } from "../shared/translate.ts";
import { button, type Child, html } from "./dom.ts";
import { isTouched } from "./screen.ts";

/**
 * Resolves to the value of the button that closed it, or to the empty text if it was dismissed.
 * Enter presses the first.
 */
export function dialog(title: string, content: Child[], buttons: Child[] = []): Promise<string> {
  const box = html("dialog", { "aria-label": title });
  box.append(
    html(
      "form",
      { method: "dialog" },
      // The first field would take the focus otherwise, and raise a phone's keyboard.
      html("h2", isTouched ? { tabindex: -1, autofocus: true } : {}, title),
      ...content,
      html("div", { class: "choices" }, ...buttons),
    ),
    button(tr("Close"), X, () => box.close(""), "bare close"),
  );
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    });
  });
}

/** Dismisses every dialog. Resolves, once each has acted on that, to whether there was any. */
export async function closeDialogs(): Promise<boolean> {
  const close = (box: HTMLDialogElement): Promise<unknown> =>
    new Promise((resolve) => {
      box.addEventListener("close", resolve);
      box.close("");
    });
  // Without its engine the page can do nothing else, so that question stays.
  const boxes = [...document.querySelectorAll("dialog")].filter(
    (box) => !box.querySelector(".restart"),
  );
  return (await Promise.all(boxes.map(close))).length > 0;
}

/** A dialog with one button, and whether that was pressed. */
export async function confirmed(title: string, content: Child[], verb: string): Promise<boolean> {
  return (
    (await dialog(title, content, [html("button", { value: "yes", class: "primary" }, verb)])) ===
    "yes"
  );
}

export function hint(text: string): HTMLElement {
  return html("p", { class: "hint" }, text);
}

/** Every action with its keys, under its menu. Resolves to the name of the one that is picked. */
export function pickAction(title: string, about: Child, actions: Action[]): Promise<string> {
  const menus = [...new Set(actions.map(({ menu }) => menu))].sort((a, b) => +!a - +!b);
  const item = ({ name, label, keyLabels }: Action): HTMLElement => {
    const keys = [...new Set(keyLabels)].map((key) => html("kbd", {}, key));
    return html("button", { value: name }, html("span", {}, label), ...keys);
  };
  const sections = menus.map((menu) =>
    html(
      "section",
      {},
      html("h3", {}, menu || tr("Keys")),
      ...actions.filter((action) => action.menu === menu).map(item),
    ),
  );
  return dialog(title, [about, html("div", { class: "commands" }, ...sections)]);
}
