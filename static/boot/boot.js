// The loader, which the build puts inside the page. It starts the large downloads at once, and
// leaves in `surefoot` what start.js and Python need of it.
import { download } from "./downloads.js";
import { waking } from "./early-presses.js";
import { language, pageShown, storedSettings } from "./language.js";
import { compileEarly, answerFetchesWith, shareTinyModules, standInForIndexedDB } from "./patches.js";
import { RestOfGame } from "./rest-of-game.js";
import { crashed, fail, stopped, untilReady, warn, watchForFailure } from "./trouble.js";

// The build writes each file's name and length here, beginning with Python and its library.
const { first, rest } = DOWNLOADS;

function start() {
  standInForIndexedDB();
  watchForFailure();
  // Only a newcomer's Classic game can begin without the rest.
  const canBegin = !storedSettings && /^(#(classic|luck)\b.*)?$/.test(location.hash);
  const isRestFirst = !canBegin || navigator.serviceWorker?.controller;
  const responses = download(isRestFirst ? { ...first, ...rest } : first);
  answerFetchesWith(responses, untilReady);
  compileEarly(responses.values().next().value, crashed);
  shareTinyModules(untilReady);

  const restOfGame = new RestOfGame(...Object.entries(rest)[0]);
  if (!isRestFirst) untilReady.addEventListener("abort", () => setTimeout(() => restOfGame.fetch()));
  // Whatever is asked for, other than a square, is likely to need it.
  waking.onAsking = () => restOfGame.fetch();
  if (isRestFirst) restOfGame.fetch();
  pageShown.then(() => language.isMissing && warn("no-language"));
  const [wasm, stdLibURL] = responses.keys();
  let started;
  window.surefoot = {
    python: new Promise((resolve) => (started = resolve)),
    startPython: (load) => started(load({ indexURL: new URL(".", wasm).href, stdLibURL })),
    mayRun: () => Promise.all([pageShown, restOfGame.download]),
    restOfGame: () => restOfGame.now(),
    language,
    stopped,
    waking,
  };
}

// Where the game cannot start, the scripts that follow wait for ever, and in silence.
window.surefoot = { python: new Promise(() => {}), startPython() {} };
if (location.protocol === "file:") fail("from-disk");
else if (typeof WebAssembly !== "object") fail("no-webassembly");
else if (!WebAssembly.Tag || !window.HTMLDialogElement) fail("too-old");
else start();
