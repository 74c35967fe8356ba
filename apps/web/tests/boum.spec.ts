import { readFileSync, writeFileSync } from "node:fs";
import {
  button,
  choose,
  damier,
  downloaded,
  expect,
  FIXTURES,
  openBoum,
  PHONE,
  reload,
  slideAbout,
  squares,
  test,
  touch,
} from "./support.ts";

test("a game survives a reload, and the program replays its record", async ({ page }) => {
  await openBoum(page);
  await slideAbout(page);
  const board = await squares(page).allTextContents();
  const round = await page.locator("#round").innerText();
  expect(round).not.toBe("0");
  const replay = damier("boum", "replay", await downloaded(page, button(page, "Save")));
  expect(replay).toContain(`Round ${round}`);
  await reload(page);
  await expect(squares(page)).toHaveText(board);
  await expect(page.locator("#round")).toHaveText(round);
});

test("a record of the program's opens, and a bomb shows its blast and goes off", async ({
  page,
}) => {
  await openBoum(page, `${FIXTURES}/bomb.boum`);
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

test("a link gives everyone the program's game, and spares a game in progress", async ({
  page,
}) => {
  const link = "#boum&seed=1&target=64&size=3x3&bombs=off";
  const record = async () => readFileSync(await downloaded(page, button(page, "Save")), "utf8");
  const ours = test.info().outputPath("ours.boum");
  damier(..."boum play --seed 1 --target 64 --size 3x3 --no-bombs --save".split(" "), ours);
  await page.goto(link);
  await expect(squares(page)).toHaveCount(9);
  expect(await record()).toBe(readFileSync(ours, "utf8"));
  await slideAbout(page);
  const played = await record();
  await reload(page);
  await expect(squares(page)).toHaveCount(9);
  await page.goto(link);
  await expect(page).toHaveURL(/#boum$/);
  await page.goto("#boum&seed=2&size=0x3");
  await expect(page.locator(".alerts p")).toHaveText([/size=/]);
  expect(await record()).toBe(played);
  await page.goto("#boum&size=5x2&merge=cascade");
  await expect(squares(page)).toHaveCount(10);
  expect(await record()).toContain("target 2048 size 5x2 bombs on merge cascade");
});

test("a bad record is refused, and the game stays", async ({ page }) => {
  await openBoum(page, `${FIXTURES}/bomb.boum`);
  const board = await squares(page).allTextContents();
  await choose(page, button(page, "Open"), `${FIXTURES}/blinker-grid.txt`);
  await expect(page.getByRole("status")).toContainText("blinker-grid.txt");
  await expect(squares(page)).toHaveText(board);
});

test("the weights are fetched for the first hint alone", async ({ page, context }) => {
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(request.url().split("/").at(-1)));
  await openBoum(page);
  await slideAbout(page);
  expect([...fetched].filter((name) => name.endsWith(".weights"))).toEqual([]);
  await button(page, "Hint").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("status")).toContainText("Hint: slide");
  await expect(page.locator(".arrow")).toBeVisible();
  expect(fetched).toContain("bombs.weights");
});

test("the solver wins a small game, which is then among the best results", async ({ page }) => {
  await openBoum(page);
  await button(page, "New game").click();
  await page.getByLabel("Target").fill("16");
  await page.getByLabel("Width").fill("5");
  await button(page, "Start").click();
  await expect(squares(page)).toHaveCount(20);
  await button(page, "Autoplay").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await button(page, "Go on").click();
  await button(page, "Best results").click();
  await expect(page.getByRole("dialog").getByRole("row").nth(1)).toContainText("16 on 5x4");
});

test("a record that is cut short opens, with the program's warning", async ({ page }) => {
  const file = test.info().outputPath("cut.boum");
  writeFileSync(file, readFileSync(`${FIXTURES}/bomb.boum`, "utf8").slice(0, -4));
  await openBoum(page, file);
  await expect(page.getByRole("status")).toContainText("cut.boum");
  await expect(page.getByRole("status")).toHaveClass("trouble");
});

test("four moves and a hint are one assisted game in the results", async ({ page }) => {
  await openBoum(page);
  await slideAbout(page);
  await button(page, "Hint").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("status")).toContainText("Hint: slide");
  await button(page, "Best results").click();
  const results = page.getByRole("dialog").locator("tbody tr");
  await expect(results).toHaveText([/2048 on 4x4 \*/]);
  await expect(results.locator("[data-heading=Games]")).toHaveText("1");
});

test("play goes on while the weights' download stalls, and the next try succeeds", async ({
  page,
  server,
}) => {
  const isAsked = server.answerOnce("bombs.weights", () => {});
  await openBoum(page);
  await button(page, "Hint").click();
  await button(page, "Yes").click();
  await isAsked;
  await expect(page.getByRole("progressbar", { name: "Downloading the solver" })).toBeVisible();
  await slideAbout(page);
  await expect(page.locator("#round")).not.toHaveText("0");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await button(page, "Hint").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("status")).toContainText("Hint: slide");
});

test("a page that comes in place of the weights is not kept", async ({ page, server }) => {
  server.answerOnce("bombs.weights", (reply) => {
    reply.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=86400" });
    reply.end("<h1>Please sign in</h1>");
  });
  await openBoum(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const outcome of ["could not be downloaded", "Hint: slide"]) {
    await button(page, "Hint").click();
    await button(page, "Yes").click();
    await expect(page.getByRole("status")).toContainText(outcome);
  }
});

test("the best score stands beside the score, and outlasts its game", async ({ page }) => {
  await openBoum(page, `${FIXTURES}/bomb.boum`);
  await page.keyboard.press("b");
  await page.keyboard.press("y");
  await expect(page.locator(".bomb")).toHaveCount(0);
  const score = await page.locator("#score").innerText();
  await button(page, "New game").click();
  await button(page, "Start").click();
  await expect(page.locator("#score")).toHaveText("0");
  await expect(page.locator("#best-score")).toHaveText(score);
});

test("the rules show each blast in a picture", async ({ page }) => {
  await openBoum(page);
  await button(page, "Rules").click();
  const boards = page.getByRole("figure", { name: "its arms point to" }).locator(".tiles");
  await expect(boards).toHaveCount(3);
  for (const [index, cleared] of [5, 5, 9].entries())
    await expect(boards.nth(index).locator(".threatened")).toHaveCount(cleared);
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("o says oui, AZERTY's digits select, and an empty square is so called", async ({ page }) => {
    await page.goto("#boum");
    await expect(squares(page).filter({ hasText: "Case vide" })).toHaveCount(15);
    await choose(page, button(page, "Ouvrir"), `${FIXTURES}/bomb.boum`);
    await expect(page.locator(".bomb")).toHaveCount(1);
    // The bomb is at 3 3.
    await page.keyboard.type('""');
    await expect(page.locator(".selected")).toBeVisible();
    await page.keyboard.press("o");
    await expect(page.locator(".bomb")).toHaveCount(0);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe slides", async ({ page }) => {
    await openBoum(page);
    await touch(page, [[250, 300]], [[100, 310]]);
    await touch(page, [[100, 300]], [[250, 290]]);
    await expect(page.locator("#round")).not.toHaveText("0");
    const record = readFileSync(await downloaded(page, button(page, "Save")), "utf8");
    expect(record).toMatch(/^right /m);
  });

  test("a tap on an axis plays nothing, and no prompt names a key", async ({ page }) => {
    await openBoum(page, `${FIXTURES}/bomb.boum`);
    const round = await page.locator("#round").innerText();
    for (const axis of [0, 5]) await page.locator(".axis").nth(axis).tap();
    await page.locator(".bomb").tap();
    await expect(page.getByRole("status")).toHaveText("Set off this bomb?");
    await expect(page.locator("#round")).toHaveText(round);
    await button(page, "Hint").tap();
    await button(page, "Yes").tap();
    await expect(page.getByRole("status")).toHaveText(
      /^Hint: [^.]*\. (Play this slide|Set off this bomb)\?$/,
    );
  });

  test("a full board says to set off its bomb", async ({ page }) => {
    await openBoum(page, `${FIXTURES}/only-a-bomb.boum`);
    await expect(page.getByRole("status")).toContainText("Set off a bomb to make room");
  });

  test("a win leaves the board in view, and Go on stays through taps and swipes", async ({
    page,
  }) => {
    await openBoum(page);
    await button(page, "New game").tap();
    await page.getByLabel("Target").fill("8");
    await page.getByLabel("Width").fill("3");
    await button(page, "Start").tap();
    await button(page, "Autoplay").tap();
    await button(page, "Yes").tap();
    await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
    const board = await page.locator(".tray").boundingBox();
    expect((await page.locator(".banner").boundingBox()).y).toBeGreaterThan(board.y + board.height);
    await page.locator(".number").first().tap();
    await expect(page.getByRole("status")).toHaveText("");
    await touch(page, [[250, 250]], [[100, 260]]);
    // Its file comes after the answer to the swipe.
    await downloaded(page, button(page, "Save"));
    await expect(page.getByRole("status")).toHaveText("");
    // Chromium takes a tap after a swipe as the end of its fling.
    await button(page, "Go on").click();
    await expect(page.getByRole("status")).toContainText("Your win is kept");
  });

  test("a large board can be zoomed, and a swipe then still slides", async ({ page }) => {
    await openBoum(page);
    await expect(button(page, "Zoom in")).toBeHidden();
    await button(page, "New game").tap();
    for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("24");
    await button(page, "Start").tap();
    await expect(squares(page)).toHaveCount(24 * 24);
    const width = async () => (await page.locator(".square").first().boundingBox()).width;
    const before = await width();
    for (let tap = 0; tap < 2; tap++) await button(page, "Zoom in").tap();
    expect(await width()).toBeGreaterThan(2 * before);
    await touch(page, [[250, 300]], [[100, 310]]);
    await touch(page, [[100, 300]], [[250, 290]]);
    await expect(page.locator("#round")).not.toHaveText("0");
  });
});
