// Shows and remembers what is pressed before Python is ready. game/web/shell/early_presses.py
// decides what comes of it.
import { backToPlace, commandOf, paint, painted, set, shown, wipe } from "./first-paint.js";
import { keyName } from "./key-name.js";

const HOLD_MS = 400;
const REPEAT_MS = 300;
const REPEAT_PX = { mouse: 8, finger: 48 };
const HEARD_WITHIN_MS = 2000; // After this, no event can be held back, whatever time it bears.
const listening = new AbortController();
const now = () => new Event("").timeStamp;
let presses = [];
let carryOut = null;
let wokeAt = Infinity;
let repeatsUntil = 0;
let down = null;
let lastEarlyDown = null;
let help = null;

// A busy page hears of a press late, so it is the press's own time that makes it early. An
// impatient player also goes on pressing for a moment, and must not dig what has appeared there.
function isEarly(press) {
  if (press.timeStamp < wokeAt) return true;
  if (press.timeStamp >= repeatsUntil) return false;
  if (press.type === "keydown") return commandOf(keyName(press)) === "resume";
  if (press.type !== "pointerdown") return true; // A screen reader's click is on no spot.
  const moved = Math.hypot(press.clientX - lastEarlyDown?.clientX, press.clientY - lastEarlyDown?.clientY);
  return moved <= (REPEAT_PX[press.pointerType] ?? REPEAT_PX.finger);
}

function remember(element, kind, isMark = false) {
  if (carryOut) return carryOut([{ element, isMark }]);
  const rival = presses.find((press) => press.kind === kind);
  if (rival?.element.hasAttribute("data-start")) return;
  presses = presses.filter((press) => press !== rival);
  const state = ["aria-pressed", "aria-expanded"].find((name) => element.hasAttribute(name));
  if (state) {
    set(element, state, element.getAttribute(state) !== "true");
    if (element.id === "menu") set(document.getElementById("modes"), "data-open", rival ? null : "");
    if (rival) return; // A switch is back as it was.
  } else {
    if (rival) set(rival.element, "data-pressed", null);
    set(element, "data-pressed", isMark ? "flag" : "");
  }
  presses.push({ element, kind, isMark });
}

function onSquare(square, event) {
  event.preventDefault();
  const isHeld = down?.pointerType !== "mouse" && event.timeStamp - down?.timeStamp > HOLD_MS;
  if (!shown.takesPress || down?.isUsed || (event.type === "pointerup" && !isHeld)) return;
  if (down) down.isUsed = true;
  const isMark = isHeld || event.type === "contextmenu" || event.ctrlKey || event.altKey || event.shiftKey;
  remember(square, "square", isMark);
}

// The help needs no Python, so it opens at once.
function openHelp() {
  help = document.getElementById("help");
  help.showModal();
}

function onButton(button) {
  if (button.id === "open-help" && !carryOut) return openHelp();
  waking.onAsking();
  remember(button, button.matches("#resume, [aria-pressed], #menu") ? button : "button");
}

// A shortcut presses its button. One that has none on show gets a button that nobody sees.
function onKey(event) {
  const command = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat) && commandOf(keyName(event));
  const isForControl = ["Enter", " "].includes(event.key) && event.target.closest("a, button");
  if (!command || isForControl || shown.isAway || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  const button = [...document.querySelectorAll("#window button")].find((it) => it.dataset.do === command && it.offsetWidth);
  if (!button) {
    const unseen = document.createElement("button");
    unseen.dataset.do = command;
    remember(unseen, command);
  } else if (!button.hasAttribute("aria-disabled")) {
    if (command === "resume") button.focus(); // It hands the focus on to the board.
    onButton(button);
  }
}

function onClick(event) {
  const button = event.target.closest("button:not([aria-disabled])");
  if (event.target.closest("dialog")) {
    const topic = event.target.closest("a[href^='#help-']");
    if (topic || carryOut) event.preventDefault();
    if (topic) document.querySelector(topic.hash).scrollIntoView();
    if (button?.dataset.do === "close-dialog" && help?.contains(button)) help.close();
  } else if (button) onButton(button);
}

function hear(event) {
  if (event.type === "pointerdown") down = event;
  else if (event.type === "keydown" || (event.type === "click" && !event.detail)) down = null;
  if (!event.isTrusted && carryOut) return;
  if (!isEarly(down ?? event)) return listening.abort();
  if (event === down) lastEarlyDown = down;
  if (carryOut) repeatsUntil = Math.max(repeatsUntil, event.timeStamp + REPEAT_MS);
  if (!event.target.closest || event.target.closest("#notice")) return;
  event.stopImmediatePropagation();
  const square = event.target.closest("#board [data-x]");
  const isPress = event.type === "keydown" ? ["Enter", " "].includes(event.key) : event !== down;
  if (square && isPress) onSquare(square, event);
  else if (event.type === "click") onClick(event);
  else if (event.type === "keydown") onKey(event);
}

const options = { capture: true, signal: listening.signal };
for (const kind of ["pointerdown", "pointerup", "click", "contextmenu", "keydown"]) {
  addEventListener(kind, hear, options);
}

// A tab is a link, and Python begins at whatever the address then is.
addEventListener("hashchange", () => {
  presses = [];
  waking.onAsking();
  paint();
}, options);

painted.then(() => location.hash.startsWith("#help") && openHelp());

export const waking = {
  wipe,
  onAsking() {},
  handOver(toPython) {
    backToPlace();
    carryOut = (some) => {
      toPython(some, shown.sight);
      repeatsUntil = now() + REPEAT_MS;
    };
    setTimeout(() => listening.abort(), HEARD_WITHIN_MS);
    if (presses.length) carryOut(presses);
    wokeAt = now();
  },
};
