// Files that the user chooses, and those that they are given.

import { html } from "./dom.ts";

export function chooseFiles(multiple: boolean): Promise<File[]> {
  const input = html("input", { type: "file", multiple });
  input.click();
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
  });
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
