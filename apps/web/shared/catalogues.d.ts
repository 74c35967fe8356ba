/** build.ts makes it from the files in po/. */
declare module "catalogues" {
  interface Catalogue {
    /** For each English text, its forms. */
    messages: Map<string, string[]>;
    formFor(count: number): number;
  }
  export const catalogues: Map<string, Catalogue>;
}
