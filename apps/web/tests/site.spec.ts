import { button, expect, expectCounts, PHONE, saved, test } from "./support.ts";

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

test("with storage blocked, it says so and still plays and saves", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await page.goto("#pattern=glider&gens=4");
  await expect(page.locator(".alerts")).toContainText("keeps nothing");
  await expectCounts(page, 4, 5);
  expect(await saved(page)).toContain("bo$2bo$3o!");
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
    await page.reload();
    await expect(page).toHaveTitle(/Glider/);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  });

  test("every control has a name and is within the screen", async ({ page }) => {
    for (const [link, figure] of Object.entries({ life: "#generation", boum: "#round" })) {
      await page.goto(`#${link}`);
      await expect(page.locator(figure)).toHaveText(/\d/);
      const controls = await page.getByRole("button").all();
      expect(controls.length).toBeGreaterThan(10);
      for (const control of controls) {
        await expect(control).toHaveAccessibleName(/\p{L}/u);
        await expect(control).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
});
