// Starts PyScript, which runs main.py, and the offline copy.
import { hooks } from "../../pyscript/core.js";
import { keepOffline } from "./offline.js";
import { dropWorkerHook, watchForDeath } from "./patches.js";

// pyscript.toml names this module as PyScript's interpreter. runtime.js has started the real one.
export const loadPyodide = () => surefoot.python;

dropWorkerHook(hooks);
hooks.main.onReady.add(async (python) => {
  watchForDeath(python, surefoot.stopped);
  // PyScript would only log an exception in main.py.
  const { stderr } = python.io;
  python.io.stderr = (said) => (said instanceof Error ? reportError(said) : stderr(said));
  await surefoot.painted;
});

// Without HTTPS, or with site data blocked, there is no service worker: the game plays online.
keepOffline().catch(() => {});
