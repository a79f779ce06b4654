// Says why the game cannot start, or has stopped. The words are in static/views/loader.html.
import { showPlainFrame } from "./first-paint.js";
import { pageShown, showPageAsItIs } from "./language.js";

const PATIENCE_SECONDS = 20;
const TYPES = { wasm: "application/wasm", js: "text/javascript", css: "text/css" };

const html = document.documentElement;
const byId = (id) => document.getElementById(id);
const realFetch = fetch.bind(window);
const loading = new AbortController();
let failure = null;
let explaining = false;
let isFileLost = false;
let isStopped = false;
let idleSeconds = 0;

export const untilReady = loading.signal;
export const fileName = (url) => url.split("/").pop();

export function warn(cause, blanks = {}) {
  const words = byId("loader-words").content.querySelector(`[data-say=${cause}]`).textContent;
  byId("notice-text").textContent = words.replace(/{(\w+)}/g, (_, name) => blanks[name]);
  byId("notice").removeAttribute("data-good");
  byId("notice").hidden = false;
  return byId("notice-text").textContent;
}

function offerReload(cause, blanks) {
  html.setAttribute("data-failed", "");
  byId("notice-retry").hidden = false;
  byId("notice-retry").onclick = () => location.reload();
  return warn(cause, blanks);
}

export async function fail(cause, blanks) {
  if (failure || untilReady.aborted) return;
  const failed = (failure = { cause });
  if (cause === "stalled") showPageAsItIs();
  await pageShown;
  if (failure !== failed) return;
  showPlainFrame();
  failed.words = offerReload(cause, blanks);
}

// Python has died. What is left of it must hear nothing more, or it would say that all is well.
export function stopped() {
  if (!untilReady.aborted) return;
  isStopped = true;
  html.removeAttribute("data-ready");
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  byId("main").prepend(byId("notice"));
  for (const kind of ["keydown", "pointerdown", "pointerup", "click"]) {
    const isOurs = (event) => kind === "click" && event.target === byId("notice-retry");
    addEventListener(kind, (event) => isOurs(event) || event.stopImmediatePropagation(), true);
  }
  byId("notice-retry").textContent = warn("reload");
  offerReload("stopped");
  byId("notice-retry").focus();
}

// A connection that stalled may come back, and an error may have been some extension's.
function withdrawFailure() {
  if (!failure || isFileLost) return;
  html.removeAttribute("data-failed");
  if (failure.words) byId("notice-retry").hidden = true;
  if (failure.words && byId("notice-text").textContent === failure.words) byId("notice").hidden = true;
  failure = null;
}

export function noteProgress() {
  idleSeconds = 0;
  if (failure?.cause === "stalled") withdrawFailure();
}

export function faultIn(url, response) {
  const file = fileName(url);
  if (!response.ok) return ["missing", { file, status: response.status }];
  const type = response.headers.get("Content-Type") ?? "";
  const wanted = TYPES[url.split(".").pop()];
  const fits = !wanted || type.includes(wanted.replace("text", ""));
  return fits ? null : ["wrong-type", { file, type, wanted }];
}

async function faultInAgain(url) {
  try {
    const response = await realFetch(url);
    return faultIn(url, response) ?? (await response.arrayBuffer(), null);
  } catch {
    return ["broke-off", { file: fileName(url) }];
  }
}

// A browser does not say why a script failed, or which of its imports did, so ask for each again.
async function explain(fallback) {
  if (explaining) return;
  explaining = true;
  const elements = document.querySelectorAll("script[src], link[rel=modulepreload], link[rel=stylesheet]");
  const faults = await Promise.all([...elements].map(({ src, href }) => faultInAgain(src ?? href)));
  const fault = faults.find(Boolean);
  isFileLost = Boolean(fault);
  fail(...(fault ?? fallback()));
}

export function crashed(error) {
  const isTooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  const cause = String(error?.message ?? error).trim().split("\n").pop();
  explain(() => (isTooNew ? ["too-old"] : ["crashed", { cause }]));
}

export function watchForFailure() {
  const whileLoading = { capture: true, signal: untilReady };
  // A script fails with any of its imports, but only the import's own preload fails with it.
  const failed = [];
  function onError({ target, error, message }) {
    if (target === window) return crashed(error ?? message);
    if (target.matches("link[rel=modulepreload]")) return failed.unshift(target.href);
    if (!target.matches("script, link[rel=stylesheet]")) return;
    failed.push(target.src ?? target.href);
    explain(() => ["broke-off", { file: fileName(failed[0]) }]);
  }
  // The window's own listeners run in the order that they were added, so this comes before Python's.
  addEventListener("error", (event) => isStopped && event.stopImmediatePropagation());
  addEventListener("error", onError, whileLoading);
  addEventListener("unhandledrejection", ({ reason }) => crashed(reason), whileLoading);
  addEventListener("py:progress", noteProgress, whileLoading);
  // Counting ticks, not time, forgives a page that was asleep or busy.
  const watchdog = setInterval(() => ++idleSeconds > PATIENCE_SECONDS && fail("stalled"), 1000);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    clearInterval(watchdog);
    loading.abort();
    withdrawFailure();
  }).observe(html, { attributeFilter: ["data-ready"] });
}
