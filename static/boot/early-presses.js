// Shows and remembers what is pressed before Python is ready. game/web/shell/early_presses.py
// decides what comes of it.
import { backToPlace, commandOf, holdMs, paint, painted, set, shown, wipe } from "./first-paint.js";
import { keyName } from "./key-name.js";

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
let lastSquare = null;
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

// Python draws squares and links anew, so they are known by where they are or lead.
const nameOf = (element) => element?.hash ?? (element?.dataset.x && `${element.dataset.x} ${element.dataset.y}`);
const isOn = (id) => document.getElementById(id).getAttribute("aria-pressed") === "true";

// Every press of a switch is kept, since a square may come between two. Of other kinds the last is.
function remember(element, kind, isMark = false) {
  if (carryOut) return carryOut([{ element, isMark }]);
  const state = ["aria-pressed", "aria-expanded"].find((name) => element.hasAttribute(name));
  if (state) {
    const on = element.getAttribute(state) !== "true";
    set(element, state, on);
    if (element.id === "menu") set(document.getElementById("modes"), "data-open", on ? "" : null);
  } else {
    const rival = presses.find((press) => press.kind === kind);
    if (rival?.element.hasAttribute("data-start") && rival.element !== element) return;
    presses = presses.filter((press) => press !== rival);
    if (rival) set(rival.element, "data-pressed", null);
    const isInFlagMode = kind === "square" && isOn("flag-mode") && !element.hasAttribute("data-start");
    set(element, "data-pressed", isMark || isInFlagMode ? "flag" : "");
  }
  presses.push({ element, kind, isMark });
}

// A mouse button that went down before Python drew the screen, and comes up after, makes no click.
function isCutShort(event, element) {
  const isRelease = event.type === "pointerup" && event.pointerType === "mouse" && event.button === 0;
  return isRelease && element && down && !down.target.isConnected && nameOf(down.target.closest("a, [data-x]")) === nameOf(element);
}

function onSquare(square, event) {
  event.preventDefault();
  const isHeld = down?.pointerType !== "mouse" && event.timeStamp - down?.timeStamp >= holdMs();
  if (!shown.takesPress || down?.isUsed) return;
  if (event.type === "pointerup" && !isHeld && !isCutShort(event, square)) return;
  if (down) down.isUsed = true;
  if (carryOut && nameOf(square) === lastSquare) return;
  lastSquare = nameOf(square);
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  remember(square, "square", isHeld || hasModifier || event.type === "contextmenu");
}

// The help needs no Python, so it opens at once.
function openHelp() {
  help = document.getElementById("help");
  help.showModal();
}

function onButton(button) {
  if (button.id === "open-help" && !carryOut) return openHelp();
  remember(button, button.id === "resume" ? button : "button");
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
  else if (event.target.closest("#modes[data-open] a")) remember(document.getElementById("menu"));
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
  const link = event.target.closest("a");
  if (square && isPress) onSquare(square, event);
  else if (isCutShort(event, link)) link.click();
  else if (event.type === "click") onClick(event);
  else if (event.type === "keydown") onKey(event);
}

const options = { capture: true, signal: listening.signal };
for (const kind of ["pointerdown", "pointerup", "click", "contextmenu", "keydown"]) {
  addEventListener(kind, hear, options);
}

// A tab is a link, and Python begins at whatever the address then is.
addEventListener("hashchange", () => {
  const before = shown;
  paint();
  if (shown === before) return;
  presses = [];
  lastSquare = null;
}, options);

painted.then(() => location.hash.startsWith("#help") && openHelp());

export const waking = {
  wipe,
  handOver(toPython) {
    backToPlace();
    carryOut = (some) => {
      toPython(some, shown.sight);
      repeatsUntil = now() + REPEAT_MS;
    };
    setTimeout(() => listening.abort(), HEARD_WITHIN_MS);
    const catchUp = () => presses.length && carryOut(presses);
    if (help?.open) help.addEventListener("close", catchUp, { once: true }); // Or it would pause the game.
    else catchUp();
    wokeAt = now();
  },
};
