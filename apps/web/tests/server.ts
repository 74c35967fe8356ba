import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The browsers are told that this name is the server below. A page under it is not secure. */
export const SCHOOL = "school.test";
const BUILD = resolve("../../build-web");
export const ONE_FILE = pathToFileURL(`${BUILD}/damier.html`).href;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** Serves the site on the loopback, from a sub-path and with no special header. */
export class SiteServer {
  readonly #server = createServer((request, reply) => this.#answer(request, reply));
  readonly #exceptions = new Map<string, (reply: ServerResponse, serve: () => void) => void>();

  static async start(): Promise<SiteServer> {
    const made = new SiteServer();
    await new Promise<void>((resolve) => made.#server.listen(0, "127.0.0.1", resolve));
    return made;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  get secureSite(): string {
    return `http://127.0.0.1:${this.port}/site/`;
  }

  get plainSite(): string {
    return `http://${SCHOOL}:${this.port}/site/`;
  }

  /** Resolves, when that file is next asked for, to a function that serves it after all. */
  answerOnce(file: string, answer: (reply: ServerResponse) => void): Promise<() => void> {
    return new Promise((resolve) => {
      this.#exceptions.set(file, (reply, serve) => {
        this.#exceptions.delete(file);
        answer(reply);
        resolve(serve);
      });
    });
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  // A browser that takes this for its proxy asks for a whole address, and nothing is passed on.
  #answer({ url = "" }: IncomingMessage, reply: ServerResponse): void {
    const { pathname } = new URL(url, this.secureSite);
    const path = pathname.replace(/\/$/, "/index.html");
    const serve = async (): Promise<void> => {
      const contents = path.startsWith("/site/") && (await readFile(BUILD + path).catch(() => {}));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      reply.writeHead(contents ? 200 : 404, { "content-type": type }).end(contents || "");
    };
    const exception = this.#exceptions.get(pathname.slice(pathname.lastIndexOf("/") + 1));
    if (exception) exception(reply, serve);
    else serve();
  }
}
