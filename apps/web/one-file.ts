// Folds the site into a single page, which needs no server.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** Mail and school platforms commonly refuse a larger attachment. */
const MOST_BYTES = 10_000_000;
/** The usual game comes first, since the last may not fit. */
const WEIGHTS = ["bombs.weights", "no-bombs.weights", "bombs-4096.weights"];

function allowing(inline: string): string {
  return `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;
}

function embedding(name: string, contents: Buffer): string {
  return `<script type="text/plain" data-file="${name}">${contents.toString("base64")}</script>\n`;
}

function replacing(page: string, part: string | RegExp, text: string): string {
  const changed = page.replace(part, () => text);
  if (changed === page) throw new Error(`index.html lacks ${part}`);
  return changed;
}

export function asOneFile(site: string): string {
  const read = (file: string): Buffer => readFileSync(`${site}/${file}`);
  const [script, style] = [String(read("page.js")), String(read("style.css"))];
  const policy = [
    "default-src 'none'",
    `script-src ${allowing(script)} 'wasm-unsafe-eval' blob:`,
    `style-src ${allowing(style)}`,
    "img-src data:",
    "connect-src blob:",
  ];
  const icon = `data:image/svg+xml;base64,${read("icon.svg").toString("base64")}`;
  let page = String(read("index.html"));
  page = replacing(page, /default-src[^"]*/, policy.join("; "));
  page = replacing(page, "icon.svg", icon);
  page = replacing(page, /<link rel="stylesheet".*/, `<style>${style}</style>`);
  page = replacing(page, / *<script defer.*\n/, "");

  let files = ["worker.js", "damier.wasm"]
    .map((name) => embedding(`${name}.gz`, gzipSync(read(name), { level: 9 })))
    .join("");
  const licences = `<script type="text/plain" id="licences">\n${read("licences.txt")}</script>\n`;
  const whole = (embedded: string): string =>
    replacing(page, "</body>", `${licences}${embedded}<script>${script}</script>\n</body>`);
  for (const name of WEIGHTS) {
    const more = files + embedding(`weights/${name}`, read(`weights/${name}`));
    if (Buffer.byteLength(whole(more)) < MOST_BYTES) files = more;
  }
  return whole(files);
}
