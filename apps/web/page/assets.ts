// The site fetches its large parts from beside the page, and damier.html holds them in base64.

import { gunzipSync } from "fflate";
import type { FileContents } from "../shared/protocol.ts";

function embedded(name: string): FileContents | undefined {
  const text = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (!text) return undefined;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function unpacked(name: string): FileContents | undefined {
  const archive = embedded(`${name}.gz`);
  return archive && (gunzipSync(archive) as FileContents);
}

export const isOneFile = !!document.querySelector("script[data-file]");

export function startWorker(): Worker {
  const script = unpacked("worker.js");
  return new Worker(
    script ? URL.createObjectURL(new Blob([script], { type: "text/javascript" })) : "worker.js",
  );
}

export function embeddedEngine(): FileContents | undefined {
  return unpacked("damier.wasm");
}

export function embeddedWeights(name: string): FileContents | undefined {
  return embedded(`weights/${name}`);
}
