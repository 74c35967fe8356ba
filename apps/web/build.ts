// Puts build-web/site/ and build-web/damier.html together, around the engine that CMake has built.

import { createHash } from "node:crypto";
import { cpSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build, type Plugin } from "esbuild";
import { po } from "gettext-parser";
import { asOneFile } from "./one-file.ts";
import { patchForWebKit } from "./webkit-patch.ts";

const root = "../..";
const engine = `${root}/build-web/cmake/bin`;
const site = `${root}/build-web/site`;

function catalogueSource(file: string): string {
  const { headers, translations } = po.parse(readFileSync(file));
  const messages = Object.values(translations[""] ?? {})
    .filter(({ msgid }) => msgid !== "")
    .map(({ msgid, msgstr }) => [msgid, msgstr]);
  // It is an expression of C, which JavaScript reads alike.
  const plural = /plural=([^;]+)/.exec(headers["Plural-Forms"] ?? "")?.[1];
  return `["${basename(file, ".po")}",
    { messages: new Map(${JSON.stringify(messages)}), formFor: (n) => Number(${plural}) }]`;
}

const catalogues: Plugin = {
  name: "catalogues",
  setup(bundler) {
    bundler.onResolve({ filter: /^catalogues$/ }, ({ path }) => ({ path, namespace: "po" }));
    bundler.onLoad({ filter: /^/, namespace: "po" }, () => ({
      contents: `export const catalogues = new Map([${globSync(`${root}/po/*.po`).map(catalogueSource)}]);`,
    }));
  },
};

/** Of damier, and of each library that is in the site. */
function licences(bundled: string[]): string {
  const folders = new Set(bundled.flatMap((file) => /^.*node_modules\/[^/]+/.exec(file) ?? []));
  const files = globSync([...folders].map((folder) => `${folder}/LICEN[CS]E`)).sort();
  const texts = files.map((file) => `${basename(dirname(file))}\n\n${readFileSync(file)}`);
  return [
    `damier\n\n${readFileSync(`${root}/LICENSE`)}`,
    readFileSync("page/engine-credits.txt"),
    ...texts,
  ].join("\n\n----\n\n");
}

function byWeightsFile(describe: (contents: Buffer) => string | number): string {
  const described = readdirSync(`${root}/weights`).map((name) => [
    name,
    describe(readFileSync(`${root}/weights/${name}`)),
  ]);
  return JSON.stringify(Object.fromEntries(described));
}

rmSync(site, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { page: "page/main.ts", worker: "worker/main.ts", style: "page/style.css" },
  alias: { engine: `${engine}/damier.mjs` },
  plugins: [catalogues],
  outdir: site,
  bundle: true,
  define: {
    WEIGHT_SIZES: byWeightsFile(({ length }) => length),
    "import.meta.url": "self.location.href",
  },
  minify: true,
  metafile: true,
  charset: "utf8",
  // Browsers load no module from a disk.
  format: "iife",
  target: "es2022",
});
writeFileSync(`${site}/damier.wasm`, patchForWebKit(readFileSync(`${engine}/damier.wasm`)));
for (const file of ["index.html", "icon.svg"]) cpSync(`page/${file}`, `${site}/${file}`);
writeFileSync(`${site}/licences.txt`, licences(Object.keys(metafile.inputs)));

const files = readdirSync(site);
cpSync(`${root}/weights`, `${site}/weights`, { recursive: true });
const digest = createHash("sha256");
for (const file of globSync(`${site}/**/*.*`).sort()) digest.update(readFileSync(file));
await build({
  entryPoints: ["offline/main.ts"],
  define: {
    VERSION: `"${digest.digest("hex")}"`,
    FILES: JSON.stringify(["./", ...files]),
    WEIGHT_DIGESTS: byWeightsFile((bytes) => createHash("sha256").update(bytes).digest("base64")),
  },
  outfile: `${site}/offline.js`,
  bundle: true,
  minify: true,
});
writeFileSync(`${root}/build-web/damier.html`, asOneFile(site));
console.error("The site is in build-web/site/, and as one file in build-web/damier.html.");
