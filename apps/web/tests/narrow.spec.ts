// The narrowest phone, in the language whose words are longest.

import type { Locator, Page } from "@playwright/test";
import { button, choose, expect, expectCounts, FIXTURES, PHONE, test } from "./support.ts";

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: "fr-FR" });

/** Names what passes a side of the screen, or is wider than its own box. */
function overflowing(within: Locator): Promise<string[]> {
  return within.evaluate((root) =>
    [...root.querySelectorAll("button, a, dt, dd, h2, p, td, label, figure, #pace")]
      .filter((element) => element.checkVisibility() && !element.closest(".spoken"))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isCut =
          !element.matches(".bare, .roomy") && element.scrollWidth > element.clientWidth + 1;
        return left < 0 || right > 320 || isCut;
      })
      .map((element) => element.textContent),
  );
}

async function expectToFit(page: Page) {
  expect(await overflowing(page.locator("body"))).toEqual([]);
  const controls = await page.getByRole("button").all();
  expect(controls.length).toBeGreaterThan(10);
  for (const control of controls) {
    await expect(control).toHaveAccessibleName(/\p{L}/u);
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
}

async function expectDialogsToFit(page: Page, openers: string[]) {
  for (const opener of openers) {
    await button(page, opener).first().tap();
    expect(await overflowing(page.getByRole("dialog")), opener).toEqual([]);
    await button(page.getByRole("dialog"), "Fermer").tap();
    await expect(page.locator("dialog")).toHaveCount(0);
  }
}

test("Life fits, and a long count is shortened rather than cut", async ({ page }) => {
  await page.goto("#pattern=gosper-gun&gens=9999999");
  await expectCounts(page, 9999999);
  await expectToFit(page);
  await page.goto("#pattern=gosper-gun&gens=2^40");
  await expect(page.locator("#generation")).toHaveText("1,099e12");
  await expectToFit(page);
  await expectDialogsToFit(page, [
    "Motifs",
    "Nouveau",
    "Ouvrir",
    "Enregistrer",
    "Partager",
    "Aide",
  ]);
});

test("Boum fits, with a caption on each aid and every figure of the results", async ({ page }) => {
  await page.goto("#boum");
  await expect(page.locator("#round")).toHaveText("0");
  await choose(page, button(page, "Ouvrir"), `${FIXTURES}/bomb.boum`);
  await page.locator(".bomb").tap();
  await expect(button(page, "Oui")).toBeVisible();
  await expectToFit(page);
  await button(page, "Oui").tap();
  const captions = await page.locator(".aids span").all();
  expect(captions).toHaveLength(8);
  for (const caption of captions) expect((await caption.boundingBox()).width).toBeGreaterThan(20);
  await expectDialogsToFit(page, ["Nouvelle partie", "Règles", "Meilleurs résultats"]);
  await button(page, "Meilleurs résultats").tap();
  await expect(page.getByRole("dialog").locator("td").nth(6)).toBeInViewport({ ratio: 0.99 });
});
