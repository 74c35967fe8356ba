// The main paths of both games in Firefox and WebKit: on a secure site, on plain HTTP and from a disk.

import { writeFileSync } from "node:fs";
import { By, Key, until } from "selenium-webdriver";
import { type Browser, launchFirefox, launchWebKit } from "./drivers.ts";
import { ONE_FILE } from "./server.ts";
import { damier, expect, FIXTURES, test } from "./support.ts";

const PATIENCE = 30_000;
const POLLING = { intervals: [50] };

class Visitor {
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  get driver() {
    return this.#browser.driver;
  }

  text(selector: string): Promise<string> {
    const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
    return this.driver.executeScript(script, selector);
  }

  sees(selector: string, wanted: RegExp): Promise<void> {
    return expect.poll(() => this.text(selector), POLLING).toMatch(wanted);
  }

  async click(label: string, within = "main"): Promise<void> {
    const place = By.xpath(
      `//${within}//*[self::button or self::a][.="${label}"][not(ancestor::*[@hidden])]`,
    );
    await (await this.driver.wait(until.elementLocated(place), PATIENCE, label, 50)).click();
  }

  async press(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async control(key: string): Promise<void> {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  /** Safari opens a picker only for an input that is in the page, and only during a click. */
  async open(file: string, label: string, within?: string): Promise<void> {
    await this.driver.executeScript(`delete document.body.dataset.picker;
      addEventListener("click", (event) => {
        if (event.target.type !== "file") return;
        document.body.dataset.picker = navigator.userActivation.isActive ? "opened" : "late";
        event.preventDefault();
      });`);
    await this.click(label, within);
    const picker = () => this.driver.executeScript("return document.body.dataset.picker");
    await expect.poll(picker, POLLING).toBe("opened");
    await this.driver.findElement(By.css("input[type=file]")).sendKeys(file);
  }

  save(name: string, within?: string): Promise<string> {
    return this.#browser.download(name, () => this.click("Save", within));
  }

  async untilStored(): Promise<void> {
    const mayLeave = "return dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    await expect.poll(() => this.driver.executeScript(mayLeave), POLLING).toBe(true);
  }

  async reload(): Promise<void> {
    await this.untilStored();
    await this.driver.navigate().refresh();
  }
}

async function playLife(visitor: Visitor, site: string) {
  const { driver } = visitor;
  await driver.get(`${site}#rle=x=4,y=4,rule=B34/S34%0A4o$ob2o$2obo$4o$3o!&gens=2^200`);
  await visitor.sees(".progress", /Going to/);
  await visitor.press(Key.ESCAPE);
  await visitor.sees("#pace", /Paused/);

  const file = test.info().outputPath("mine.rle");
  writeFileSync(file, "#N Mine\nx = 2, y = 2\n2o$2o!");
  await visitor.click("Open");
  await visitor.open(file, "Choose a file...", "dialog");
  await visitor.sees("#panel h2", /Mine/);
  const stroke = driver.actions().move({ x: 100, y: 250, duration: 0 }).press();
  await stroke.move({ x: 164, y: 250, duration: 0 }).release().perform();
  await visitor.sees("#population", /^[89]$/);
  const population = new RegExp(`^${await visitor.text("#population")}$`);

  await visitor.control("a");
  await visitor.sees(".position", /cells/);
  // A field gets what the system's clipboard holds, with no help from the page.
  await expect(async () => {
    await visitor.control("c");
    await visitor.press("g");
    await visitor.sees("dialog h2", /Go to/);
    await visitor.control("v");
    const pasted = await driver.executeScript("return document.activeElement.value");
    await visitor.click("Close", "dialog");
    await visitor.sees("dialog", /^$/);
    expect(pasted).toContain("2o!");
  }).toPass({ timeout: 2 * PATIENCE });
  await visitor.control("x");
  await visitor.sees("#population", /^0$/);
  await visitor.control("v");
  await visitor.sees("#population", population);
  await visitor.press(Key.ENTER);
  await visitor.reload();
  await visitor.sees("#population", population);

  // Only edits that came from the store are asked about.
  await visitor.click("Open");
  await visitor.click("Save", "dialog[@aria-label='Discard your edits?']");
  writeFileSync(file, await visitor.save("Mine.rle", "dialog[@aria-label='Save']"));
  expect(String(JSON.parse(damier("life", "info", file, "--json")).population)).toMatch(population);
  await visitor.sees("dialog h2", /Open a pattern/);
}

async function playBoum(visitor: Visitor, site: string) {
  const { driver } = visitor;
  await driver.executeScript("location.hash = 'boum'");
  await visitor.sees("#round", /^0$/);
  await visitor.open(`${FIXTURES}/bomb.boum`, "Open");
  await visitor.sees("#squares", /bomb/);
  const round = Number(await visitor.text("#round")) + 1;
  // The first hint also needs the patch of webkit-patch.ts, since it waits through an exception.
  await visitor.click("Hint");
  await visitor.click("Yes");
  await visitor.sees("[role=status]", /Hint: /);
  await visitor.press("y");
  await visitor.sees("#round", new RegExp(`^${round}$`));
  const board = await visitor.text("#squares");
  const file = test.info().outputPath("saved.boum");
  writeFileSync(file, await visitor.save("game.boum"));
  expect(damier("boum", "replay", file)).toContain(`Round ${round}`);

  await visitor.untilStored();
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  await driver.get(`${site}#boum`);
  await visitor.sees("#round", /^0$/);
  await visitor.untilStored();
  await driver.close();
  await driver.switchTo().window(first);
  await visitor.reload();
  await expect.poll(() => visitor.text("#squares"), POLLING).toBe(board);
  expect(await visitor.text(".alerts")).toBe("");
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  for (const place of ["a secure site", "plain HTTP", "a disk"] as const) {
    test(`${name} plays both games from ${place}`, async ({ server }) => {
      test.slow();
      const site = {
        "a secure site": server.secureSite,
        "plain HTTP": server.plainSite,
        "a disk": ONE_FILE,
      }[place];
      const browser = await launch(test.info().outputPath("home"), server.port);
      try {
        const visitor = new Visitor(browser);
        await playLife(visitor, site);
        expect(await browser.driver.executeScript("return isSecureContext")).toBe(
          place !== "plain HTTP",
        );
        await playBoum(visitor, site);
      } finally {
        await browser.quit();
      }
    });
  }
}
