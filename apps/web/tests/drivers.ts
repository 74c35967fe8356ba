// Starts Debian's Firefox and WebKitGTK under WebDriver, since Playwright needs builds of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

export interface Browser {
  driver: WebDriver;
  /** Gives the text of the file that `save` downloads. */
  download(name: string, save: () => Promise<void>): Promise<string>;
  quit(): Promise<void>;
}

/** The browser keeps everything in `home`, and sends every request to the test's own server. */
export type Launcher = (home: string, port: number) => Promise<Browser>;

function located(program: string): string {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

function proxyAt(port: number) {
  return { proxyType: "manual", httpProxy: `127.0.0.1:${port}`, sslProxy: `127.0.0.1:${port}` };
}

function environmentIn(home: string): Record<string, string> {
  mkdirSync(home, { recursive: true });
  return { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
}

export const launchFirefox: Launcher = async (home, port) => {
  const options = new firefox.Options()
    .setBinary(located("firefox-esr"))
    .addArguments("--headless", "--width=1280", "--height=800")
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", home)
    .setPreference("browser.download.alwaysOpenPanel", false);
  options.set("proxy", proxyAt(port));
  const service = new firefox.ServiceBuilder(located("geckodriver"))
    .setEnvironment(environmentIn(home))
    .build();
  const driver = await firefox.Driver.createSession(options, service);
  const download = async (name: string, save: () => Promise<void>): Promise<string> => {
    const text = () =>
      existsSync(`${home}/${name}`) ? readFileSync(`${home}/${name}`, "utf8") : "";
    await save();
    await expect.poll(text).not.toBe("");
    return text();
  };
  return { driver, download, quit: () => driver.quit() };
};

export const launchWebKit: Launcher = async (home, port) => {
  // It has no headless mode.
  const screen = spawn(located("Xvfb"), ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const driverPort = await findFreePort("127.0.0.1");
  const service = new remote.DriverService(located("WebKitWebDriver"), {
    loopback: true,
    port: driverPort,
    args: [`--port=${driverPort}`],
    env: {
      ...environmentIn(home),
      DISPLAY: `:${String(display).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    },
  });
  const end = async (): Promise<void> => {
    await service.kill();
    screen.kill();
  };
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser", proxy: proxyAt(port) })
      .build();
    await driver.manage().window().setRect({ width: 1280, height: 800 });
    // Its shell asks where to save in a window that WebDriver cannot reach, so the file is read from
    // the link that the page clicks.
    const download = async (name: string, save: () => Promise<void>): Promise<string> => {
      await driver.executeScript(`window.offered = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () { resolve(this); };
      });`);
      await save();
      const [offeredName, text] = await driver.executeScript<string[]>(
        "return offered.then(async (link) => [link.download, await (await fetch(link.href)).text()])",
      );
      expect(offeredName).toBe(name);
      return text;
    };
    return { driver, download, quit: () => driver.quit().finally(end) };
  } catch (error) {
    await end();
    throw error;
  }
};
