import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  choose,
  damier,
  downloaded,
  expect,
  FIXTURES,
  PHONE,
  test,
  touch,
} from "./support.ts";

const squares = (page: Page) => page.locator("#squares td");

async function open(page: Page, file?: string) {
  await page.goto("#boum");
  await expect(page.locator("#round")).toHaveText("0");
  if (!file) return;
  await choose(page, button(page, "Open"), file);
  await expect(page.locator("#round")).not.toHaveText("0");
}

/** At least one slide of these changes any board, so the round is then not 0. */
async function slideAbout(page: Page) {
  for (const key of ["Left", "Up", "Right", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press("b");
  await expect(page.getByRole("status")).toHaveText("There is no bomb.");
}

test("a game survives a reload, and the program replays its record", async ({ page }) => {
  await open(page);
  await slideAbout(page);
  const board = await squares(page).allTextContents();
  const round = await page.locator("#round").innerText();
  expect(round).not.toBe("0");
  const replay = damier("boum", "replay", await downloaded(page, button(page, "Save")));
  expect(replay).toContain(`Round ${round}`);
  await page.reload();
  await expect(squares(page)).toHaveText(board);
  await expect(page.locator("#round")).toHaveText(round);
});

test("a second tab leaves the first its game", async ({ page, context }) => {
  await open(page);
  await slideAbout(page);
  await open(await context.newPage());
});

test("a record of the program's opens, and a bomb shows its blast and goes off", async ({
  page,
}) => {
  await open(page, `${FIXTURES}/bomb.boum`);
  await expect(squares(page).filter({ hasText: /bomb, fuse \d/ })).toHaveCount(1);
  const bomb = await page.locator(".bomb").boundingBox();
  await page.mouse.click(bomb.x + 20, bomb.y + 20);
  await expect(page.locator(".threatened").first()).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Detonate");
  const round = Number(await page.locator("#round").innerText());
  await page.mouse.click(bomb.x + 20, bomb.y + 20);
  await expect(page.locator("#round")).toHaveText(String(round + 1));
  await button(page, "Undo").click();
  await button(page, "Yes").click();
  await expect(page.locator("#round")).toHaveText(String(round));
});

test("a bad record is refused, and the game stays", async ({ page }) => {
  await open(page, `${FIXTURES}/bomb.boum`);
  const board = await squares(page).allTextContents();
  await choose(page, button(page, "Open"), `${FIXTURES}/blinker-grid.txt`);
  await expect(page.getByRole("status")).toContainText("blinker-grid.txt");
  await expect(squares(page)).toHaveText(board);
});

test("the weights are fetched for the first hint alone", async ({ page, context }) => {
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(request.url().split("/").at(-1)));
  await open(page);
  await slideAbout(page);
  expect([...fetched].filter((name) => name.endsWith(".weights"))).toEqual([]);
  await button(page, "Hint").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("status")).toContainText("Hint: slide");
  await expect(page.locator(".arrow")).toBeVisible();
  expect(fetched).toContain("bombs.weights");
});

test("the solver wins a small game, which is then among the best results", async ({ page }) => {
  await open(page);
  await button(page, "New game").click();
  await page.getByLabel("Target").fill("16");
  await page.getByLabel("Width").fill("5");
  await button(page, "Start").click();
  await expect(squares(page)).toHaveCount(20);
  await button(page, "Autoplay").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await button(page, "Go on after a win").click();
  await button(page, "Best results").click();
  await expect(page.getByRole("dialog").getByRole("row").nth(1)).toContainText("16 on 5x4");
});

test("what the first release of the page stored is still found", async ({ page }) => {
  await page.goto("licences.txt");
  const fixture = (name: string) => readFileSync(`${FIXTURES}/${name}`, "utf8");
  const files = {
    "damier/boum/a.boum": fixture("record-v1.boum"),
    "damier/last-game.link": "damier/boum/a.boum",
    "damier/boum-scores.txt": fixture("scores-v1.txt"),
    "page/theme": "dark",
  };
  await page.evaluate(async (files) => {
    const opening = indexedDB.open("damier");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      for (const [path, text] of Object.entries(files))
        store.put(new TextEncoder().encode(text), path);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, files);
  await page.goto("#boum");
  await expect(page.locator("#round")).toHaveText(/^[1-9]/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Best results").click();
  await expect(page.getByRole("dialog").getByRole("row").nth(2)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe slides", async ({ page }) => {
    await open(page);
    await touch(page, [[250, 300]], [[100, 310]]);
    await touch(page, [[100, 300]], [[250, 290]]);
    await expect(page.locator("#round")).not.toHaveText("0");
    const record = readFileSync(await downloaded(page, button(page, "Save")), "utf8");
    expect(record).toMatch(/^right /m);
  });
});
