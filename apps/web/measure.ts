// Times one piece of work in Chromium for bench/web.py, and prints the figures as JSON.
//
//   measure.ts frames SITE LINK           the page, running a soup
//   measure.ts page SITE FILE EXPONENT    the page, going to generation 2^EXPONENT
//   measure.ts peer FOLDER FILE EXPONENT  copy/life's engine, doing the same

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";

/** What copy/life's scripts define. */
declare class LifeUniverse {
  root: { population: number };
  set_step(exponent: number): void;
  next_generation(isSingle: boolean): void;
}
declare function load_macrocell(universe: LifeUniverse, text: string): void;

const [mode, place, subject = "", exponent = ""] = process.argv.slice(2);

async function frames(page: Page): Promise<object> {
  await page.goto(`${place}#${subject}&run`);
  await page.getByText("Running").waitFor();
  for (let notch = 0; notch < 3; notch++) await page.keyboard.press("]");
  await page.getByText("Running 60/s").waitFor();
  // A frame counts if it shows another generation than the one before.
  return page.evaluate(async () => {
    const seconds = 5;
    const shown = new Set<string | undefined>();
    const end = performance.now() + 1000 * seconds;
    while ((await new Promise<number>(requestAnimationFrame)) < end)
      shown.add(document.getElementById("generation")?.title);
    return { frames: shown.size / seconds };
  });
}

async function jumpInPage(page: Page): Promise<object> {
  await page.goto(`${place}#pattern=block&gens=1`);
  await page.locator('#generation[title="1"]').waitFor();
  await page.keyboard.press("n");
  const chooser = page.waitForEvent("filechooser");
  await page.getByText("Choose a file").click();
  await (await chooser).setFiles(subject);
  await page.locator('#generation[title="0"]').waitFor();
  await page.keyboard.press("g");
  await page.getByRole("textbox").fill(`2^${exponent}`);
  const start = performance.now();
  await page.keyboard.press("Enter");
  const hasArrived = (goal: string): boolean =>
    document.getElementById("generation")?.title === goal;
  await page.waitForFunction(hasArrived, String(2n ** BigInt(exponent)), { timeout: 0 });
  const stepping = (performance.now() - start) / 1000;
  return { stepping, population: Number(await page.locator("#population").getAttribute("title")) };
}

async function jumpInPeer(page: Page): Promise<object> {
  for (const script of ["formats", "life", "macrocell"])
    await page.addScriptTag({ path: `${place}/${script}.js` });
  return page.evaluate(
    ({ text, step }) => {
      const universe = new LifeUniverse();
      load_macrocell(universe, text);
      const start = performance.now();
      universe.set_step(step);
      universe.next_generation(true);
      return { stepping: (performance.now() - start) / 1000, population: universe.root.population };
    },
    { text: readFileSync(subject, "utf8"), step: Number(exponent) },
  );
}

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
// Wide and tall enough for every cell of the soup to have a pixel.
const page = await browser.newPage({ viewport: { width: 1600, height: 1250 } });
const work = mode === "frames" ? frames : mode === "page" ? jumpInPage : jumpInPeer;
const cutOff = new Promise((resolve) => setTimeout(resolve, 60_000, {}).unref());
const crash = new Promise((resolve) => page.on("crash", () => resolve({})));
console.log(JSON.stringify(await Promise.race([crash, cutOff, work(page)])));
await browser.close();
