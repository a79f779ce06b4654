// The loader, which the build puts inside the page. It starts the large downloads at once, and
// leaves in `surefoot` what start.js and Python need of it.
import { download } from "./downloads.js";
import { handOver } from "./early-presses.js";
import { bringRealWindow, noteOf, painted, removeCopy } from "./first-paint.js";
import { language } from "./language.js";
import { compileEarly, answerFetchesWith, standInForIndexedDB } from "./patches.js";
import { crashed, fail, stopped, untilReady, warn, watchForFailure } from "./trouble.js";

function start() {
  standInForIndexedDB();
  watchForFailure();
  // The build writes each file's name and length here, beginning with Python and its library.
  const responses = download(DOWNLOADS);
  answerFetchesWith(responses, untilReady);
  compileEarly(responses.values().next().value, crashed);
  painted.then(() => language.isMissing && warn("no-language"));
  // A browser may offer this before Python can listen.
  addEventListener("beforeinstallprompt", (event) => (surefoot.installPrompt = event));
  const [wasm, stdLibURL] = responses.keys();
  let started;
  window.surefoot = {
    python: new Promise((resolve) => (started = resolve)),
    startPython: (load) => started(load({ indexURL: new URL(".", wasm).href, stdLibURL })),
    painted,
    language,
    stopped,
    waking: { bringRealWindow, noteOf, removeCopy, handOver },
  };
}

// Where the game cannot start, the scripts that follow wait for ever, and in silence.
window.surefoot = { python: new Promise(() => {}), startPython() {} };
if (location.protocol === "file:") fail("from-disk");
else if (typeof WebAssembly !== "object") fail("no-webassembly");
else if (!WebAssembly.Tag || !window.HTMLDialogElement) fail("too-old");
else start();
