import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ONE_FILE } from "./server.ts";
import {
  button,
  drag,
  drawBesideBlock,
  expect,
  expectCounts,
  PHONE,
  reload,
  saved,
  storedText,
  switchTo,
  test,
  untilStored,
} from "./support.ts";

test("it works offline after the first visit, and a hint says what it lacks", async ({
  page,
  context,
}) => {
  await page.goto("#pattern=glider");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await context.setOffline(true);
  await page.goto("#pattern=acorn&gens=5206");
  await expectCounts(page, 5206, 633);
  await page.getByRole("link", { name: "Boum" }).click();
  await button(page, "Hint").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("status")).toContainText("needs a connection");
});

test("a server that redirects index.html does not spoil the offline copy", async ({
  page,
  context,
  server,
}) => {
  server.answerOnce("index.html", (reply) => reply.writeHead(308, { location: "./" }).end());
  await page.goto("#pattern=glider");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await context.setOffline(true);
  await page.goto("index.html#pattern=block");
  await expectCounts(page, 0, 4);
});

test("it says that it is loading until it has something to show", async ({ page, server }) => {
  const request = server.answerOnce("damier.wasm", () => {});
  await page.goto("#pattern=block");
  const letThrough = await request;
  await expect(page.getByText("Loading...")).toBeInViewport();
  letThrough();
  await expectCounts(page, 0, 4);
  await expect(page.getByText("Loading...")).toHaveCount(0);
});

test("over plain HTTP, what was cut is what is pasted", async ({ page, server }) => {
  await page.goto(`${server.plainSite}#pattern=block`);
  await drawBesideBlock(page, 5);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await button(page, "Select, or hold Shift").click();
  await drag(page, [60, 210], [200, 290]);
  await expect(page.locator(".position")).toContainText("5 cells");
  await page.keyboard.press("Control+x");
  await expectCounts(page, 0, 4);
  await page.keyboard.press("Control+v");
  await expectCounts(page, 0, 9);
  await page.keyboard.press("Enter");
  // The system's clipboard has them too.
  await button(page, "Change the rule").click();
  await page.getByRole("dialog").getByRole("textbox").press("Control+v");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/5o!/);
});

test("the site, opened from a disk, points to the file that works there", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("../../build-web/site/index.html")).href);
  await expect(page.getByText("From a disk, open damier.html")).toBeVisible();
});

test("one file plays both games from a disk, with the solver", async ({ page }) => {
  expect(statSync(new URL(ONE_FILE)).size).toBeLessThan(10_000_000);
  await page.goto(`${ONE_FILE}#pattern=block`);
  await drawBesideBlock(page, 3);
  await reload(page);
  await expectCounts(page, 0, 7);
  expect(await saved(page)).toContain("3o");
  await untilStored(page);
  await page.goto(`${ONE_FILE}#rle=x=4,y=4,rule=B34/S34%0A4o$ob2o$2obo$4o$3o!&gens=2^200`);
  await button(page, "Stop").click();
  await expect(page.locator("#pace")).toContainText("Paused");
  await switchTo(page, "Boum");
  for (const [target, bombs, outcome] of [
    ["2048", "yes", "Hint: slide"],
    ["2048", "no", "Hint: slide"],
    ["4096", "yes", "no room for the solver"],
  ]) {
    await button(page, "New game").click();
    await page.getByLabel("Target").fill(target);
    await page.getByLabel("Bombs").selectOption({ label: bombs });
    await button(page, "Start").click();
    await button(page, "Hint").click();
    await button(page, "Yes").click();
    await expect(page.getByRole("status")).toContainText(outcome);
  }
});

test("a browser that cannot run the engine is told so", async ({ page, context }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await context.route("**/damier.wasm", (route) => route.fulfill({ body: "not a module" }));
  await page.goto("");
  await expect(page.getByRole("dialog")).toContainText("cannot run it");
  await context.unrouteAll();
  await button(page, "Restart").click();
  await expect(page).toHaveTitle(/Gosper/);
});

test.describe("in French, in the dark, on a phone", () => {
  test.use({ ...PHONE, locale: "fr-FR", colorScheme: "dark" });

  test("the page and the engine follow the browser, until they are switched", async ({ page }) => {
    await page.goto("#pattern=glider&gens=1000");
    await expect(page).toHaveTitle(/Planeur/);
    await expect(page.locator("#generation")).toHaveText(/^1\s000$/);
    await button(page, "Thème clair").tap();
    await button(page, "English").tap();
    await expect(page.locator("#generation")).toHaveText("1,000");
    await expect.poll(() => storedText(page, "page/language")).toBe("en");
    await page.reload();
    await expect(page).toHaveTitle(/Glider/);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  });
});
