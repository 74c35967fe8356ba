// Nothing that the player has done is lost, whatever happens to the tab.

import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import {
  button,
  close,
  drawBesideBlock,
  expect,
  expectCounts,
  FIXTURES,
  goTo,
  openBoum,
  reload,
  saved,
  slideAbout,
  squares,
  storedText,
  switchTo,
  test,
  untilStored,
  wouldWarnOnLeaving,
} from "./support.ts";

const FIRST_COPY = "damier/recovery/life-1.state";

async function tab(context: BrowserContext, address: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** An offer of edits would have come before this dialog. */
async function expectNoOffer(page: Page) {
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Share");
  await page.keyboard.press("Escape");
}

async function gameIn(page: Page): Promise<string[]> {
  return [await page.locator("#round").innerText(), ...(await squares(page).allTextContents())];
}

test("a line survives a reload whole, and is still unsaved", async ({ page }) => {
  await page.goto("#pattern=block");
  await drawBesideBlock(page, 21);
  await reload(page);
  await expectCounts(page, 0, 25);
  await button(page, "Open").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Discard your edits?");
});

test("a random world that is too large for the address comes back, as far on", async ({ page }) => {
  await page.goto("#random=400x400&density=0");
  await expect(page.locator("#rule")).toContainText("T400");
  await button(page, "Randomise").click();
  await goTo(page, "7");
  await expectCounts(page, 7);
  await expect(page).toHaveURL(/#life$/);
  const population = await page.locator("#population").getAttribute("title");
  await expect.poll(() => storedText(page, `${FIRST_COPY}.note`)).toContain("generation 7");
  await reload(page);
  await expectCounts(page, 7, population);
});

test("turned cells are in a link and in the copy", async ({ page, context }) => {
  await page.goto("#rle=4o!");
  await expectCounts(page, 0, 4);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("t");
  await button(page, "Share").click();
  const other = await tab(context, await page.getByLabel("Link", { exact: true }).inputValue());
  await reload(page);
  for (const each of [page, other]) {
    await expectCounts(each, 0, 4);
    expect(await saved(each)).toContain("o$o$o$o!");
  }
});

test("a stroke that is under way is stored when the page is hidden", async ({ page }) => {
  await page.goto("#pattern=block");
  await drawBesideBlock(page, 1);
  await page.mouse.move(100, 300);
  await page.mouse.down();
  await page.mouse.move(164, 300);
  await expectCounts(page, 0, 10);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  // The address is written when a gesture ends, and the button is still down.
  await expect(page).toHaveURL(/5o/);
  await reload(page);
  await expectCounts(page, 0, 10);
});

test("an engine that is restarted gets the drawing and the game back", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script: string) {
        super(script);
        addEventListener("fail", () => this.dispatchEvent(new Event("error")), { once: true });
      }
    };
  });
  await openBoum(page);
  await slideAbout(page);
  const game = await gameIn(page);
  await page.goto("#pattern=block");
  await drawBesideBlock(page, 3);
  await untilStored(page);
  await page.evaluate(() => dispatchEvent(new Event("fail")));
  const canvas = await page.locator("canvas").elementHandle();
  await button(page, "Restart").click();
  await canvas.waitForElementState("hidden");
  await expectCounts(page, 0, 7);
  await switchTo(page, "Boum");
  expect(await gameIn(page)).toEqual(game);
});

test("with storage blocked, it says so, and warns on leaving until the edits are saved", async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await page.goto("#pattern=block");
  await expect(page.locator(".alerts")).toContainText("keeps nothing");
  await drawBesideBlock(page, 3);
  const warning = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe("beforeunload");
  await (await warning).dismiss();
  expect(await saved(page)).toContain("3o");
  await untilStored(page);
});

test("a store that was full takes the game once it has room", async ({ page }) => {
  await openBoum(page);
  await untilStored(page);
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await slideAbout(page);
  await expect(page.locator(".alerts")).toContainText("keeps nothing");
  expect(await wouldWarnOnLeaving(page)).toBe(true);
  const game = await gameIn(page);
  await makeRoom.evaluate((run) => void run());
  await reload(page);
  await expect.poll(() => gameIn(page)).toEqual(game);
});

test("the browser is asked to keep the store once there is work in it", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.documentElement.toggleAttribute("data-asked");
  });
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  await expect(page.locator("[data-asked]")).toHaveCount(0);
  await drawBesideBlock(page, 2);
  await expect(page.locator("[data-asked]")).toHaveCount(1);
});

test("what the first release of the page stored is still found", async ({ page }) => {
  await page.goto("licences.txt");
  const files = JSON.parse(readFileSync(`${FIXTURES}/page-store-v1.json`, "utf8"));
  await page.evaluate(async (files: Record<string, string>) => {
    const opening = indexedDB.open("damier");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      for (const [path, base64] of Object.entries(files))
        store.put(
          Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
          path,
        );
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, files);
  await page.goto("#pattern=glider");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Recover").click();
  await expectCounts(page, 0, 9);
  await switchTo(page, "Boum");
  await expect(page.locator("#round")).toHaveText("15");
  await expect(page.locator("#score")).toHaveText("34");
  await button(page, "Best results").click();
  await expect(page.getByRole("dialog").locator("tbody tr")).toHaveCount(2);
});

// The locks rest on other means where the page is not secure.
for (const site of ["secureSite", "plainSite"] as const) {
  test.describe(`tabs of the ${site}`, () => {
    test.use({ baseURL: ({ server }, use) => use(server[site]) });

    test("each has its own game, gets it back, and frees it on closing", async ({ context }) => {
      const first = await tab(context, "#boum");
      await expect(first.locator("#round")).toHaveText("0");
      await slideAbout(first);
      await close(first);
      const [a, b] = [await tab(context, "#pattern=block"), await tab(context, "#pattern=block")];
      await switchTo(a, "Boum");
      await expect(a.locator("#round")).not.toHaveText("0");
      await switchTo(b, "Boum");
      await expect(b.locator("#round")).toHaveText("0");
      await slideAbout(a);
      await slideAbout(b);
      const [gameOfA, gameOfB] = [await gameIn(a), await gameIn(b)];
      await untilStored(b);
      await reload(a);
      await expect.poll(() => gameIn(a)).toEqual(gameOfA);

      await button(a, "New game").click();
      await button(a, "Resume").click();
      await expect(a.getByRole("dialog")).toContainText("another tab");
      await close(b);
      await expect(async () => {
        if (await a.getByRole("dialog").count()) await button(a, "Resume").click({ timeout: 2000 });
        expect(await gameIn(a)).toEqual(gameOfB);
      }).toPass();
    });

    test("a drawing is offered to no other tab until its own has gone", async ({ context }) => {
      const a = await tab(context, "#boum");
      const b = await tab(context, "#pattern=block");
      await drawBesideBlock(b, 3);
      // Its tab holds it even after a reload that shows the other game.
      await switchTo(b, "Boum");
      await reload(b);
      await expect(b.locator("#round")).toHaveText("0");
      await switchTo(a, "Life");
      await expect(a).toHaveTitle(/Gosper/);
      await expectNoOffer(a);
      await switchTo(b, "Life");
      await expectCounts(b, 0, 7);
      await close(b);
      await reload(a);
      await button(a, "Recover").click();
      await expectCounts(a, 0, 7);
    });

    test("two that load at once each recover a drawing and keep a copy", async ({ context }) => {
      const earlier = [await tab(context, "#pattern=block"), await tab(context, "#pattern=block")];
      for (const [index, page] of earlier.entries()) await drawBesideBlock(page, 2 + 5 * index);
      for (const page of earlier) await close(page);
      const pages = await Promise.all([0, 1].map(() => tab(context, "#pattern=glider")));
      const populations: number[] = [];
      for (const page of pages) {
        await button(page, "Recover").click();
        await expect(page).toHaveURL(/#rle=/);
        const population = Number(await page.locator("#population").innerText());
        await page.mouse.click(40, 560);
        await expectCounts(page, 0, population + 1);
        populations.push(population + 1);
      }
      expect(populations.toSorted((a, b) => a - b)).toEqual([7, 12]);
      await Promise.all(pages.map(reload));
      for (const [index, page] of pages.entries()) {
        await expectCounts(page, 0, populations[index]);
        await button(page, "Open").click();
        await expect(button(page, "Discard them")).toBeVisible();
      }
    });
  });
}
