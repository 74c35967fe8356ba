import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };
export const FIXTURES = resolve("../../tests/fixtures");
export const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

/** Every test also fails if the page throws, or asks for anything outside the site. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      // The browser itself asks for that icon, when a test opens a text file.
      if (url.startsWith("http") && !url.startsWith(baseURL ?? "") && !url.endsWith("/favicon.ico"))
        faults.push(url);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Runs the native program. */
export function damier(...words: string[]): string {
  const env = { HOME: test.info().outputPath(), LC_ALL: "C" };
  return execFileSync("../../build/bin/damier", words, { encoding: "utf8", env, stdio: "pipe" });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function expectCounts(page: Page, generation: unknown, population?: unknown) {
  await expect(page.locator("#generation")).toHaveAttribute("title", String(generation));
  if (population !== undefined)
    await expect(page.locator("#population")).toHaveAttribute("title", String(population));
}

export async function answer(page: Page, text: string) {
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export async function goTo(page: Page, generation: string) {
  await button(page, "Go to a generation").click();
  await answer(page, generation);
}

export async function choose(page: Page, opener: Locator, ...files: string[]) {
  const chooser = page.waitForEvent("filechooser");
  await opener.click();
  await (await chooser).setFiles(files);
}

export async function openPattern(page: Page, ...files: string[]) {
  await button(page, "Open").click();
  await choose(page, button(page, "Choose a file..."), ...files);
  await expect(page.getByRole("dialog", { name: "Open a pattern" })).toHaveCount(0);
}

/** The path of what a click downloads. */
export async function downloaded(page: Page, target: Locator): Promise<string> {
  const download = page.waitForEvent("download");
  await target.click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}

export async function saved(page: Page, format = "rle", opener = "Save"): Promise<string> {
  await button(page, opener).click();
  await page.getByLabel("Format").selectOption(format);
  return readFileSync(await downloaded(page, button(page.getByRole("dialog"), "Save")), "latin1");
}

export async function savedWithLoss(page: Page, format: string): Promise<string> {
  await button(page, "Save").click();
  await page.getByLabel("Format").selectOption(format);
  await button(page.getByRole("dialog"), "Save").click();
  return readFileSync(await downloaded(page, button(page, "Go on")), "latin1");
}

/** Fingers go down at the first points, and move together to the second. */
export async function touch(page: Page, from: number[][], to: number[][]) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", points: number[][]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x = 0, y = 0], id) => ({ x, y, id })),
    });
  await send("touchStart", from);
  await send("touchMove", to);
  await send("touchEnd", []);
}
