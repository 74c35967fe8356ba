// Hands the keys, the pastes and the drops of the whole page to the game that is shown.

import { pastedIn } from "./clipboard.ts";
import { isInAForm, nameOf } from "./keys.ts";
import type { Screen } from "./screen.ts";

export function routeInput(screen: () => Screen | undefined): void {
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    if (key && !document.querySelector("dialog[open]") && screen()?.press(key))
      event.preventDefault();
  });
  // Space and Enter are for the game, unless the keyboard itself has chosen a control.
  const dropFocus = ({ detail, target }: MouseEvent): void => {
    const control =
      target instanceof Element && target.closest<HTMLElement>(".frame :is(button, a)");
    if (control && detail > 0) control.blur();
  };
  addEventListener("click", dropFocus, { capture: true });
  addEventListener("paste", (event) => {
    if (!isInAForm(event)) screen()?.paste?.(pastedIn(event));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isInAForm(event) || !event.dataTransfer) return;
    event.preventDefault();
    const { files } = event.dataTransfer;
    if (files.length > 0) screen()?.openFiles([...files]);
    else screen()?.paste?.(event.dataTransfer.getData("text"));
  });
}
