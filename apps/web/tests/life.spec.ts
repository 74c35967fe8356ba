import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  answer,
  button,
  damier,
  drag,
  drawBesideBlock,
  expect,
  expectCounts,
  FIXTURES,
  goTo,
  openPattern,
  PHONE,
  pasteText,
  reload,
  saved,
  test,
  touch,
} from "./support.ts";

/** The cell under that pixel, once the worker has answered all that came before. */
async function cellAt(page: Page, x: number, y: number): Promise<number[]> {
  await page.mouse.move(1, 1);
  await expect(page.locator(".position")).toHaveText("");
  await page.mouse.move(x, y);
  await expect(page.locator(".position")).toContainText("x");
  return ((await page.locator(".position").innerText()).match(/-?\d+/g) ?? []).map(Number);
}

/** Returns a function that waits for the worker to enter a call that only its doorbell can end. */
async function watchForLongCalls(page: Page): Promise<() => Promise<unknown>> {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
          if (data.kind === "busy") dispatchEvent(new Event("busy"));
        });
      }
    };
  });
  return () =>
    page.evaluate(() => new Promise((resolve) => addEventListener("busy", () => resolve(true))));
}

test("a first visit runs a gun, and draws it", async ({ page }) => {
  await page.goto("");
  await expect(page).toHaveTitle(/Gosper/);
  await expect(page.locator("#generation")).not.toHaveText("0");
  await page.keyboard.press("Space");
  await page.keyboard.press("r");
  await expectCounts(page, 0, 36);
  const darkDots = await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, index) => index % 4 === 0 && red < 50).length;
  });
  expect(darkDots).toBe(36 * 15 * 15);
});

test("stepping, stepping back, going to a generation and analysing", async ({ page }) => {
  await page.goto("#pattern=block");
  await button(page, "Patterns").click();
  await button(page, "R-pentomino").click();
  await expectCounts(page, 0, 5);
  await button(page, "Analyse").click();
  await expect(page.locator("#finding")).toContainText("8 blocks, 6 gliders");
  await button(page, "Step").click();
  await expectCounts(page, 1, 6);
  await goTo(page, "1104");
  await button(page, "Step back").click();
  await expectCounts(page, 1103, 116);
});

test("drawing, selecting, copying and pasting, with undo", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  await drag(page, [100, 250], [164, 250]);
  await expectCounts(page, 0, 9);
  await button(page, "Select, or hold Shift").click();
  await drag(page, [60, 210], [200, 290]);
  await expect(page.locator(".position")).toContainText("5 cells");
  await page.keyboard.press("Control+c");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("5o");
  await page.keyboard.press("Control+v");
  await expect(page.getByRole("status")).toContainText("puts it down");
  await page.mouse.click(300, 500);
  await expectCounts(page, 0, 14);
  await page.keyboard.press("Control+z");
  await expectCounts(page, 0, 9);
});

test("the keyboard alone draws, and edits come back after a reload", async ({ page }) => {
  await page.goto("#random=9x9&density=0");
  await expect(page.locator("#rule")).toHaveText("B3/S23:T9,9");
  await page.keyboard.type("d");
  await expectCounts(page, 0, 1);
  await page.keyboard.type("ldld");
  await expectCounts(page, 0, 3);
  await reload(page);
  await expectCounts(page, 0, 3);
  await button(page, "Patterns").click();
  await button(page, "Pulsar").click();
  await button(page, "Discard them").click();
  await expectCounts(page, 0, 48);
});

test("the wheel zooms, and the keys and the middle button pan", async ({ page }) => {
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  const [x, y] = await cellAt(page, 200, 300);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(232, 300);
  await page.mouse.up({ button: "middle" });
  expect(await cellAt(page, 200, 300)).toEqual([x - 2, y]);
  await page.keyboard.press("ArrowDown");
  expect((await cellAt(page, 200, 300))[1]).toBeGreaterThan(y);
  await page.mouse.wheel(0, 100);
  expect((await cellAt(page, 560, 300))[0] - (await cellAt(page, 200, 300))[0]).toBe(360 / 12);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap puts a paste down, even with the tool that pans", async ({ page }) => {
    await page.goto("#pattern=block");
    await expectCounts(page, 0, 4);
    await pasteText(page, "3o!");
    await expect(page.getByRole("status")).toContainText("tap to put it down");
    await page.touchscreen.tap(60, 260);
    await expectCounts(page, 0, 7);
  });

  test("two fingers zoom and draw nothing, and one draws", async ({ page }) => {
    await page.goto("#pattern=block");
    await expectCounts(page, 0, 4);
    await button(page, "Draw").tap();
    await touch(
      page,
      [
        [150, 300],
        [210, 300],
      ],
      [
        [120, 300],
        [240, 300],
      ],
    );
    // Cells were 16 pixels wide, and are now 24.
    await touch(page, [[30, 200]], [[126, 200]]);
    await expectCounts(page, 0, 9);
  });
});

test("the teaching modes, another rule, and a link that carries them", async ({ page }) => {
  await page.goto("#pattern=glider-wall");
  await expect(page).toHaveTitle(/wall/);
  await page.getByRole("switch", { name: "Ageing" }).click();
  await page.getByRole("switch", { name: "Cyclic mode" }).click();
  await button(page, "Change the rule").click();
  await answer(page, "B36/S23");
  await goTo(page, "6");
  await expectCounts(page, 6);
  const file = test.info().outputPath("native.rle");
  const flags = ["--ageing", "--edges", "dead", "--rule", "B36/S23", "--gens", "6", "-o", file];
  damier("life", "run", "glider-wall", ...flags);
  expect(await saved(page)).toBe(readFileSync(file, "latin1"));

  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expectCounts(page, 6);
  expect(await saved(page)).toBe(readFileSync(file, "latin1"));
});

test("after a click on a button, Enter is still the game's, and Back from Boum keeps the world", async ({
  page,
}) => {
  await page.goto("#pattern=glider&gens=5");
  await expectCounts(page, 5);
  await button(page, "Reset").click();
  await page.keyboard.press("Enter");
  await expectCounts(page, 1);
  await page.getByRole("link", { name: "Boum" }).click();
  await page.goBack();
  await button(page, "Step").click();
  await expectCounts(page, 2);
});

test("a missing rule file is asked for, and a link then carries it", async ({ page }) => {
  const [pattern, rule] = [test.info().outputPath("a.rle"), test.info().outputPath("Fill.rule")];
  writeFileSync(pattern, "x = 1, y = 1, rule = Fill\nA!");
  writeFileSync(
    rule,
    "@RULE Fill\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n",
  );
  await page.goto("#pattern=block");
  await openPattern(page, pattern);
  await expect(page.getByRole("status")).toContainText('open "Fill.rule" together');
  await openPattern(page, pattern, rule);
  await expectCounts(page, 0, 1);
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(`${link}&gens=1`);
  await expectCounts(page, 1, 5);
});

test("a refused answer keeps its form open, with the reason", async ({ page }) => {
  await page.goto("#pattern=glider");
  await expectCounts(page, 0, 5);
  await button(page, "Change the rule").click();
  await page.getByRole("dialog").getByRole("textbox").fill("B9");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not a rule");
  await answer(page, "HighLife");
  await expect(page.locator("#rule")).toHaveText("B36/S23");

  await button(page, "New").click();
  await page.getByLabel("Height").fill("0");
  await button(page, "Empty grid").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Height: ");
  await page.keyboard.type("7");
  await button(page, "Empty grid").click();
  await expect(page.locator("#rule")).toHaveText("B3/S23:T48,7");

  await button(page, "Open").click();
  await page.getByLabel("Or paste a pattern").fill("3o!");
  await button(page.getByRole("dialog"), "Open").click();
  await expectCounts(page, 0, 3);
});

test("pictures", async ({ page }) => {
  await page.goto("#pattern=glider");
  await expectCounts(page, 0, 5);
  expect(await saved(page, "svg", "Export a picture")).toContain("<svg");
  const png = Buffer.from(await saved(page, "png", "Export a picture"), "latin1");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 120]);
});

test("a dropped file opens, and its name and comments stay text", async ({ page }) => {
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["#N <b>x</b>\n#C <img src=a>\n3o!"], "a.rle"));
    return transfer;
  });
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await expect(page.locator("#panel h2")).toHaveText("<b>x</b>");
  await expect(page.locator("#panel")).toContainText("<img src=a>");
});

test("a bad link or file says why, and the world stays", async ({ page }) => {
  await page.goto("#pattern=glider&gens=7");
  await expectCounts(page, 7, 5);
  for (const [link, words] of Object.entries({
    "pattern=nonesuch": "no such file or built-in pattern",
    "pattern=block&gens=soon": "is not a count",
    "pattern=block&gens=2^3000": "below 2^1000",
    "gens=5": "names one pattern",
    "pattern=block&seed=1": 'field "seed"',
    "colour=red": 'field "colour"',
    "random=99x9&rule=B3/S23:P64,48": "larger than the world",
    "rle=%E0%": "the link",
    "random=99999x9": "8,192",
  })) {
    await page.goto(`#${link}`);
    await expect(page.getByRole("status")).toContainText(words);
    await expect(page).toHaveURL(/#pattern=glider&gens=7$/);
  }
  const cut = (name: string) => readFileSync(`${FIXTURES}/${name}`).subarray(0, 60);
  const files: [string, string | Buffer, string][] = [
    ["bad.rle", "x = 3, y = 3\nbo$2b?!", "bad.rle:2:6"],
    ["cut.gz", gzipSync("3o!".repeat(99)).subarray(0, 15), "ends too soon"],
    ["cut.zip", cut("rule.zip"), "zip archive is damaged"],
    ["cut.png", cut("images/one-bit.png"), "cut.png"],
    ["cut.tif", cut("images/colour.tif"), "cut.tif"],
    ["vast.pbm", "P4\n99999 99999\n", "vast.pbm"],
  ];
  for (const [name, bytes, words] of files) {
    writeFileSync(test.info().outputPath(name), bytes);
    await openPattern(page, test.info().outputPath(name));
    await expect(page.getByRole("status")).toContainText(words);
  }
  await expectCounts(page, 7, 5);
});

test("running out of memory says so, and the world stays", async ({ page }) => {
  await page.goto("#rle=x=1,y=1,rule=B1/S:T1000000,1000000%0Ao!");
  await expectCounts(page, 0, 1);
  await button(page, "Randomise").click();
  await expect(page.getByRole("status")).toContainText("MB of memory");
  await button(page, "Step").click();
  await expectCounts(page, 1, 8);
});

test("slow work shows its progress, and Stop ends a run and a search that would never end", async ({
  page,
}) => {
  const untilBusy = await watchForLongCalls(page);
  await page.goto("#rle=x=4,y=4,rule=B34/S34%0A4o$ob2o$2obo$4o$3o!&gens=2^200");
  await expect(page.locator("#pace")).toContainText("Going to");
  await expect(page.getByRole("progressbar", { name: "Going to" })).toBeVisible();
  await untilBusy();
  await button(page, "Stop").click();
  await expect(page.locator("#pace")).toContainText("Paused");

  await page.goto("#random=2000x2000&rule=B34/S34");
  await expect(page.locator("#rule")).toContainText("T2000");
  await button(page, "Analyse").click();
  await untilBusy();
  await expect(page.getByRole("progressbar", { name: "Analysing" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("status")).toContainText("generations");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a run is one step of Undo, and each turn is one step of Redo", async ({ page }) => {
  await page.goto("#pattern=block");
  await drawBesideBlock(page, 3);
  await goTo(page, "3");
  await expectCounts(page, 3);
  await button(page, "Undo").click();
  await expectCounts(page, 0, 7);
  await page.keyboard.press("Control+a");
  const addresses = [page.url()];
  for (const key of ["t", "Shift+ArrowLeft"]) {
    await page.keyboard.press(key);
    await expect(page).not.toHaveURL(addresses.at(-1));
    addresses.push(page.url());
  }
  await button(page, "Undo").click();
  await expect(page).toHaveURL(addresses[1]);
  await button(page, "Redo").click();
  await expect(page).toHaveURL(addresses[2]);
});

test("an analysis goes when its world changes", async ({ page }) => {
  await page.goto("#pattern=glider-wall");
  await expect(page).toHaveTitle(/wall/);
  const changes = [page.getByRole("switch", { name: "Cyclic" }), button(page, "Wipe all cells")];
  for (const change of changes) {
    await button(page, "Analyse").click();
    await expect(page.locator("#finding")).not.toBeEmpty();
    await change.click();
    await expect(page.locator("#finding")).toBeEmpty();
  }
});

test("a pasted glider is analysed where it has flown to", async ({ page }) => {
  await page.goto("#rle=x=0,y=0%0A!");
  await expect(page).toHaveURL(/#rle=x%3D0/);
  await pasteText(page, "bo$2bo$3o!");
  await expectCounts(page, 0, 5);
  await page.keyboard.press("Enter");
  await goTo(page, "100");
  await expectCounts(page, 100, 5);
  await button(page, "Analyse").click();
  await expect(page.locator("#finding")).toContainText("Spaceship");
});

test("a paste that is cut short gives the program's warning", async ({ page }) => {
  await page.goto("#pattern=block");
  await expectCounts(page, 0, 4);
  await pasteText(page, "x = 3, y = 3\nbo$2bo$");
  await expect(page.getByRole("status")).toContainText("the clipboard");
  await expect(page.getByRole("status")).toHaveClass(/trouble/);
});
