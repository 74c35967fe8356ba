// The address says what is on the screen, and the other way round.

import {
  button,
  drawBesideBlock,
  expect,
  expectCounts,
  goTo,
  PHONE,
  pasteText,
  saved,
  switchTo,
  test,
} from "./support.ts";

test("Back and Forward pass through each world, and close any dialog", async ({ page }) => {
  await page.goto("");
  await expect(page).toHaveTitle(/Gosper/);
  await button(page, "Patterns").click();
  await button(page, "Pulsar").click();
  await expect(page).toHaveURL(/#pattern=pulsar$/);
  await goTo(page, "2");
  await expect(page).toHaveURL(/#pattern=pulsar&gens=2$/);
  await switchTo(page, "Boum");
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectCounts(page, 2, 72);
  await page.goBack();
  await expect(page).toHaveTitle(/Gosper/);
  await expect(page).toHaveURL(/\/site\/$/);
  await page.goForward();
  await expectCounts(page, 2, 72);
  await page.goForward();
  await expect(page).toHaveTitle(/Boum/);
});

test("a link or Back asks before it replaces a paste, and a no restores the address", async ({
  page,
}) => {
  await page.goto("#pattern=glider");
  await expectCounts(page, 0, 5);
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  await page.mouse.move(100, 250);
  await pasteText(page, "3o!");
  await expectCounts(page, 0, 7);
  // The address holds a paste that is still floating.
  await expect(page).toHaveURL(/#rle=/);
  await page.keyboard.press("Enter");
  const drawing = page.url();
  for (const leave of [() => page.goto("#pattern=acorn"), () => page.goBack()]) {
    await leave();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Discard your edits?");
    await page.keyboard.press("Escape");
    await expect(page).toHaveURL(drawing);
    await expectCounts(page, 0, 7);
  }
  await page.goBack();
  await button(page, "Discard them").click();
  await expectCounts(page, 0, 5);
  await page.goForward();
  await expectCounts(page, 0, 7);
});

test("the address of a drawing, or of a soup with no seed, opens alike elsewhere", async ({
  page,
  context,
}) => {
  const expectAlikeElsewhere = async (generation: number) => {
    const other = await context.newPage();
    await other.goto(page.url());
    await expectCounts(other, generation);
    expect(await saved(other)).toBe(await saved(page));
    await other.close();
  };
  await page.goto("#random=64x48&rule=B3/S23:P64,48&gens=3");
  await expect(page).toHaveURL(/#random=64x48&seed=\d+&rule=B3\/S23:P64,48&gens=3$/);
  await expect(page.locator("#rule")).toHaveText("B3/S23:P64,48");
  await expectAlikeElsewhere(3);
  await page.goto("#pattern=block");
  await drawBesideBlock(page, 5);
  await goTo(page, "4");
  await expect(page).toHaveURL(/#rle=.*Gen%3D4/);
  await expectAlikeElsewhere(4);
});

test("a link inherits no switch, and may give a pattern another rule", async ({ page }) => {
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  const ageing = page.getByRole("switch", { name: "Ageing" });
  await ageing.click();
  await expect(ageing).toBeChecked();
  await page.goto("#pattern=gosper-gun&gens=30");
  await expectCounts(page, 30, 41);
  await expect(ageing).not.toBeChecked();
  await page.goto("#pattern=glider&rule=B36/S23:T20,10");
  await expect(page.locator("#rule")).toHaveText("B36/S23:T20,10");
  await expectCounts(page, 0, 5);
});

test("a link's language lasts, and nothing in a link passes in silence", async ({ page }) => {
  await page.goto("#pattern=glider&lang=fr-FR&run=0");
  await expect(page).toHaveTitle(/Planeur/);
  await expect(page).toHaveURL(/#pattern=glider&lang=fr$/);
  await switchTo(page, "Boum");
  await page.reload();
  await expect(button(page, "Conseil")).toBeVisible();
  await button(page, "English").click();
  await expect(page).toHaveURL(/#boum&lang=en$/);
  await page.goto("#boum&lang=tlh&run=perhaps&size=%3Cb%3E5");
  await expect(page.locator(".alerts p")).toHaveText([/lang=tlh/, /run=perhaps/, /size=/]);
});

test("viewer is read whenever the address changes", async ({ page }) => {
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  await page.goto("#pattern=glider&viewer");
  await expectCounts(page, 0, 5);
  await expect(page.locator("header")).toHaveCount(0);
  await page.goBack();
  await expect(button(page, "Patterns")).toBeVisible();
});

test("a viewer opens its very world in the full page", async ({ page, context }) => {
  await page.goto("?from=viewer#random=30x30&gens=2&viewer");
  await expectCounts(page, 2);
  await button(page, "Step").click();
  await expectCounts(page, 3);
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Open in damier" }).click();
  const full = await opened;
  await expectCounts(full, 3, await page.locator("#population").innerText());
  await expect(full).toHaveURL(/\?from=viewer#random=30x30&seed=\d+&gens=3$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an embedded viewer fits, edits nothing, and lets its page scroll", async ({ page }) => {
    await page.goto("#pattern=pulsar&gens=2");
    await expectCounts(page, 2);
    await button(page, "Share").click();
    const code = await page.getByLabel("To embed it in a page").inputValue();
    expect(code).toContain("#pattern=pulsar&amp;gens=2");
    await page.goto("licences.txt");
    const viewport = '<meta name="viewport" content="width=device-width">';
    await page.setContent(`${viewport}${code}<p style="height: 200vh">`);
    expect((await page.locator("iframe").boundingBox()).width).toBeLessThan(PHONE.viewport.width);
    const viewer = page.frameLocator("iframe").locator("body");
    await expect(viewer.locator("#generation")).toHaveText("2");
    await button(viewer, "Step").click();
    await viewer.locator("canvas").click();
    await page.keyboard.type("wb");
    await expect(viewer.locator("#generation")).toHaveText("2");
    await expect(viewer.locator("#population")).toHaveText("72");

    const scrolled = () => page.evaluate(() => scrollY);
    await page.mouse.wheel(0, 40);
    await expect.poll(scrolled).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 0));
    const fingers = await page.context().newCDPSession(page);
    await fingers.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: 100, y: 250 }],
    });
    for (const y of [220, 180, 120])
      await fingers.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x: 100, y }],
      });
    await expect.poll(scrolled).toBeGreaterThan(50);
  });
});

test("after any seeded sequence of keys, the address opens what a save holds", async ({
  page,
  context,
}) => {
  test.slow();
  const keys = ["Control+a", "Control+a", "t", "h", "z", "Shift+ArrowLeft", ">", "!", "Enter"];
  keys.push("Enter", "b", "u", "u", "y", "d", "l", "k", "Escape", "v");
  const other = await context.newPage();
  const worlds = new Set<string>();
  let seed = 1;
  await page.goto("#pattern=r-pentomino");
  await expectCounts(page, 0, 5);
  for (let round = 0; round < 5; ++round) {
    for (let turn = 0; turn < 16; ++turn) {
      seed = (seed * 48271) % 2147483647;
      await page.keyboard.press(keys[seed % keys.length] ?? "");
    }
    const world = await saved(page);
    worlds.add(world);
    // The address follows the world a moment later.
    await expect(async () => {
      await other.goto("about:blank");
      await other.goto(page.url());
      await expectCounts(other, /Gen=(\d+)/.exec(world)?.[1] ?? 0);
      expect(await saved(other)).toBe(world);
    }).toPass({ timeout: 60_000 });
  }
  expect(worlds.size).toBeGreaterThan(2);
});

test("a link is followed even if the world changes before the page hears of it", async ({
  page,
}) => {
  // The browser's own event is held back, as a busy moment would hold it.
  await page.addInitScript(() =>
    addEventListener("hashchange", (event) => event.isTrusted && event.stopImmediatePropagation()),
  );
  await page.goto("#pattern=glider");
  await expectCounts(page, 0, 5);
  await page.goto("#pattern=block");
  await page.keyboard.press("Enter");
  await expectCounts(page, 1, 5);
  await page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await expectCounts(page, 0, 4);
});
