import type { Message } from "../shared/protocol.ts";
import { setText } from "./dom.ts";

export const isTouched = matchMedia("(pointer: coarse)").matches;

/** What the page shows of one game. The game itself is in the worker, so a screen can be made anew. */
export interface Screen {
  readonly element: HTMLElement;
  /** Returns whether the game took the key. */
  press(key: string): boolean;
  openFiles(files: File[]): Promise<void>;
  paste?(text: string): void;
  showHelp(): void;
  leave(): void;
}

export function showMessage(line: HTMLElement, { text, isTrouble }: Message): void {
  setText(line, text);
  line.classList.toggle("trouble", isTrouble);
}
