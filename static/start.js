import { hooks } from "../pyscript/core.js";
import { keepOffline } from "./offline.js";

// PyScript compiles this hook, which only workers use, from text: that would need 'unsafe-eval'.
hooks.worker.onBeforeRunAsync.clear();

// PyScript only logs an exception in main.py. The loader has to hear of it.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (error) => (error instanceof Error ? reportError(error) : console.error(error));
});

// Without HTTPS, or with site data blocked, there is no service worker: the game plays online.
keepOffline().catch(() => {});
