// The page against the native program.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  damier,
  expect,
  expectCounts,
  FIXTURES,
  goTo,
  openPattern,
  saved,
  savedWithLoss,
  test,
} from "./support.ts";

async function expectSame(page: Page, ...run: string[]) {
  const file = test.info().outputPath("native.rle");
  const summary = JSON.parse(damier("life", "run", ...run, "-o", file, "--json"));
  await expectCounts(page, summary.generation, summary.population);
  expect(await saved(page)).toBe(readFileSync(file, "latin1"));
}

async function expectFileRunsAlike(page: Page, file: string) {
  await page.goto("#pattern=block&gens=12345");
  await expectCounts(page, 12345);
  await openPattern(page, file);
  await expect(page.locator("#generation")).not.toHaveAttribute("title", "12345");
  await goTo(page, "+5");
  await expectSame(page, file, "--gens", "5");
  await page.goto("about:blank");
}

const RULES = [
  ...["B3/S23", "B36/S23", "B3/S2-i34q", "B2/S345/C4", "B0123/S34", "B2/S34H", "B3/S23Super"],
  ...["R5,C0,M1,S34..58,B34..45,NM", "WireWorld", "W110", "LifeHistory"],
];

test("seeded soups, under each family of rules", async ({ page }) => {
  for (const [index, rule] of RULES.entries()) {
    const [size, seed, gens] = [
      `${97 + 31 * index}x130`,
      `${2n ** 40n + BigInt(index)}`,
      `${200 + index}`,
    ];
    await page.goto(`#random=${size}&seed=${seed}&rule=${rule}&gens=${gens}`);
    await expectSame(page, "--random", size, "--seed", seed, "--rule", rule, "--gens", gens);
  }
});

test("long runs on the plane, with numbers past 64 bits", async ({ page }) => {
  for (const [source, gens] of Object.entries({
    acorn: "100000",
    lwss: "2^100",
    xq4_153: "3^50",
  })) {
    await page.goto(`#pattern=${source}&gens=${gens}`);
    await expectSame(page, source, "--gens", gens);
  }
  await page.goto("#pattern=glider&gens=2^999");
  await expectCounts(page, 2n ** 999n, 5);
  await page.goto("#pattern=gosper-gun&gens=2^100");
  await expectCounts(page, 2n ** 100n, "211275100038038233582783867604");
});

test("the files that the program writes", async ({ page }) => {
  for (const ending of ["rle", "mc", "cells", "lif", "txt", "csv", "mc.gz"]) {
    const file = test.info().outputPath(`soup.${ending}`);
    damier("life", "run", "--random", "90x70", "--seed", "1", "--gens", "3", "-o", file);
    await expectFileRunsAlike(page, file);
  }
});

test("the files that the page writes", async ({ page }) => {
  await page.goto("#pattern=glider-wall&gens=9");
  await expectCounts(page, 9);
  for (const ending of ["rle", "mc", "cells", "lif", "txt", "csv"]) {
    const file = test.info().outputPath(`native.${ending}`);
    damier("life", "run", "glider-wall", "--gens", "9", "--lossy", "-o", file);
    // Only these two hold non-viable cells, so for the others the page asks.
    const isWhole = ending === "rle" || ending === "txt";
    const text = isWhole ? await saved(page, ending) : await savedWithLoss(page, ending);
    expect(text).toBe(readFileSync(file, "latin1"));
  }
});

test("a picture that either one draws opens in the other", async ({ page }) => {
  for (const ending of ["png", "gif", "svg"])
    await expectFileRunsAlike(page, `${FIXTURES}/picture-v1.${ending}`);
  await page.goto("#pattern=gosper-gun");
  await expectCounts(page, 0, 36);
  const file = test.info().outputPath("drawn.png");
  writeFileSync(file, await saved(page, "png", "Export a picture"), "latin1");
  expect(JSON.parse(damier("life", "info", file, "--json")).population).toBe(36);
});

test("images", async ({ page }) => {
  for (const name of readdirSync(`${FIXTURES}/images`))
    await expectFileRunsAlike(page, `${FIXTURES}/images/${name}`);
});

test("checkpoints, archives and rules of earlier releases", async ({ page }) => {
  const names = readdirSync(FIXTURES).filter((name) => /\.(checkpoint|rle|mc|zip)$/.test(name));
  expect(names.length).toBeGreaterThan(6);
  for (const name of names) await expectFileRunsAlike(page, `${FIXTURES}/${name}`);
});

test("the other formats, and other encodings", async ({ page }) => {
  const contents = {
    "a.lif": "#Life 1.05\n#P -1 -1\n.*\n..*\n***\n",
    "a.mcl": "#MCell 4.00\n#GAME Generations\n#RULE 345/2/4\n#L .AB$A.A$.AC\n",
    "a.l": "!dblife\n2.3O\n.O\n",
    "a.pbm": "P1\n3 3\n0 1 0\n0 0 1\n1 1 1\n",
    "picture.txt": "-#-\n--#\n###\n",
    "wide.rle": Buffer.from("\uFEFF#N Été\r\nx = 3, y = 1\r\n3o!", "utf16le"),
    "latin.rle": Buffer.from("#N Été\nx = 3, y = 1\n3o!", "latin1"),
    "joined.gz": Buffer.concat([gzipSync("x = 3, y = 3\nbo$"), gzipSync("2bo$3o!")]),
  };
  for (const [name, bytes] of Object.entries(contents)) {
    writeFileSync(test.info().outputPath(name), bytes);
    await expectFileRunsAlike(page, test.info().outputPath(name));
  }
});
