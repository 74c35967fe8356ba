/** What Emscripten builds from the C++. */
declare module "engine" {
  export default function load<Classes>(settings: { services: object }): Promise<Classes>;
}
