// Files that the user chooses, and those that they are given.

import { html } from "./dom.ts";

/**
 * Safari opens a picker only during a click, and only for an input that is in the page. If the user
 * cancels, nothing follows.
 */
export function chooseFiles(multiple: boolean): Promise<File[]> {
  const input = html("input", { type: "file", multiple, hidden: true });
  document.querySelector("input[type=file]")?.remove();
  (document.querySelector("dialog") ?? document.body).append(input);
  input.click();
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
  });
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
