// French schools' notebooks run on Pyodide 0.26, where a teacher attaches the checker as a module.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { loadPyodide } from "pyodide";

const CHECKER = readFileSync("../../classroom/damier_check.py");
const NOTEBOOK = readFileSync("../../docs/checker.fr.md", "utf8").match(/```python\n(.*?)```/s)[1];

test("the checker leads a pupil in a notebook from the manual's mistake to a pass", async () => {
  let shown = "";
  const python = await loadPyodide({
    // Pyodide would look for itself in a stack trace, which Playwright rewrites.
    indexURL: resolve("node_modules/pyodide"),
    stdout: (line) => (shown += `${line}\n`),
  });
  expect(python.version).toMatch(/^0\.26\./);
  python.FS.writeFile("damier_check.py", CHECKER);
  const run = (cell: string): [boolean, string] => {
    shown = "";
    return [python.runPython(cell), shown];
  };
  expect(run(NOTEBOOK)).toEqual([false, expect.stringContaining("parmi ses propres voisines")]);
  const mended = NOTEBOOK.replace("voisines = 0", "voisines = -grille[i][j]");
  expect(run(mended)).toEqual([true, expect.stringContaining("réussit les")]);
  expect(run("def boucle(grille):\n  while grille: pass\nverifier(boucle)")).toEqual([
    false,
    expect.stringContaining("(timeout)"),
  ]);
  expect(run("import damier_check\ndamier_check.check_boum(lambda board, move: board)")).toEqual([
    false,
    expect.stringContaining("does not reach the edge"),
  ]);
});
