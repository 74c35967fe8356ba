import { X } from "lucide";
import type { Action } from "../shared/protocol.ts";
import { tr } from "../shared/translate.ts";
import { button, type Child, html } from "./dom.ts";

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
      html("h2", {}, title),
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
export function pickAction(title: string, about: string, actions: Action[]): Promise<string> {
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
  return dialog(title, [html("p", {}, about), html("div", { class: "commands" }, ...sections)]);
}
