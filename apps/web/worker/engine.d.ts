/** What Emscripten builds from the C++. */
declare module "engine" {
  export default function load<Classes>(settings: {
    services: object;
    wasmBinary?: Uint8Array;
    locateFile(name: string): string;
  }): Promise<Classes>;
}
