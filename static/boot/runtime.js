// Pyodide's own JavaScript, which the build makes into one plain script: Chromium keeps the compiled
// code of such a script with the offline copy, and compiles a module afresh at every visit.
import { info } from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";

// It starts as soon as this runs, instead of when PyScript gets round to it.
surefoot.startPython((places) =>
  loadPyodide({ createPyodideModule, lockFileContents: { info, packages: {} }, ...places }),
);
