// Starts PyScript, which runs main.py, and the offline copy.
import { hooks } from "../../pyscript/core.js";
import { keepOffline } from "./offline.js";
import { dropWorkerHook, runAsItIs, watchForDeath } from "./patches.js";

// index.html names this module as PyScript's interpreter. runtime.js has started the real one.
export const loadPyodide = () => surefoot.python;

dropWorkerHook(hooks);
hooks.main.onReady.add(async (python) => {
  runAsItIs(python);
  watchForDeath(python, surefoot.stopped);
  await surefoot.mayRun();
});

// Without HTTPS, or with site data blocked, there is no service worker: the game plays online.
keepOffline().catch(() => {});
