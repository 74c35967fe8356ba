import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { SiteServer } from "./server.ts";

export { expect };
export const FIXTURES = resolve("../../tests/fixtures");
export const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

/** Every test also fails if the page throws, or asks for anything outside the site. */
export const test = base.extend<{ server: SiteServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const server = await SiteServer.start();
    await use(server);
    server.stop();
  },
  baseURL: ({ server }, use) => use(server.secureSite),
  context: async ({ context, server }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      // The browser itself asks for that icon, when a test opens a text file.
      const isOurs = [server.secureSite, server.plainSite].some((site) => url.startsWith(site));
      if (url.startsWith("http") && !isOurs && !url.endsWith("/favicon.ico")) faults.push(url);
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

export async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

/** Draws that many cells in a row beside a block, which has four. */
export async function drawBesideBlock(page: Page, cells: number) {
  await expectCounts(page, 0, 4);
  await drag(page, [100, 250], [100 + 16 * (cells - 1), 250]);
  await expectCounts(page, 0, 4 + cells);
  // Chromium drops a navigation that begins just as the page changes its own address.
  await expect(page).toHaveURL(/#rle=/);
}

export function pasteText(page: Page, text: string): Promise<void> {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

export function wouldWarnOnLeaving(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** The page may be left as soon as it would let the user go without a warning. */
export async function untilStored(page: Page) {
  await expect.poll(() => wouldWarnOnLeaving(page)).toBe(false);
}

/** What the browser's own database holds under that path. */
export function storedText(page: Page, path: string): Promise<string> {
  return page.evaluate(async (path) => {
    const settled = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const files = (await settled(indexedDB.open("damier"))).transaction("files");
    return new TextDecoder().decode(await settled(files.objectStore("files").get(path)));
  }, path);
}

export async function reload(page: Page) {
  await untilStored(page);
  await page.reload();
}

export async function close(page: Page) {
  await untilStored(page);
  // A page that has only been told to close may not have gone yet.
  await page.goto("about:blank");
  await page.close();
}

export async function switchTo(page: Page, game: "Life" | "Boum") {
  await page.getByRole("link", { name: game }).click();
  await expect(page.locator(game === "Life" ? "#generation" : "#round")).toHaveText(/\d/);
}

export const squares = (page: Page) => page.locator("#squares td");

export async function openBoum(page: Page, file?: string) {
  await page.goto("#boum");
  await expect(page.locator("#round")).toHaveText("0");
  if (!file) return;
  await choose(page, button(page, "Open"), file);
  await expect(page.locator("#round")).not.toHaveText("0");
}

/** At least one slide of these changes any board, so the round is then not 0. */
export async function slideAbout(page: Page) {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("status")).not.toHaveText("There is no bomb.");
  for (const key of ["Left", "Up", "Right", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press("b");
  await expect(page.getByRole("status")).toHaveText("There is no bomb.");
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
