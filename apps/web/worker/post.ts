import type { FromWorker } from "../shared/protocol.ts";

export function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, transfer);
}
