/** build.ts makes it from the files in po/. */
declare module "catalogues" {
  interface Catalogue {
    /** It maps each English text to its translated forms. */
    messages: Map<string, string[]>;
    formFor(count: number): number;
  }
  export const catalogues: Map<string, Catalogue>;
}
