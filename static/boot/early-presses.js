// Shows and remembers what is pressed before Python is ready. game/web/shell/early_presses.py
// decides what comes of it.
import { backToPlace, commandOf, paint, painted, set, shown, wipe } from "./first-paint.js";

const HOLD_MS = 400;
const SECOND_PRESS_MS = 300;
const HEARD_WITHIN_MS = 2000; // After this, no event can be held back, whatever time it bears.
const listening = new AbortController();
const now = () => new Event("").timeStamp;
let presses = [];
let carryOut = null;
// A busy page hears of a press late, so it is the press's own time that makes it early.
let earlyUntil = Infinity;
let down = null;

function remember(element, kind, isMark = false) {
  if (carryOut) return carryOut([{ element, isMark }], shown.sight);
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
function onButton(button) {
  waking.onAsking();
  if (button.id === "open-help" && !carryOut) document.getElementById("help").showModal();
  else remember(button, button.matches("#resume, [aria-pressed], #menu") ? button : "button");
}

// As `key_name` in game/web/input/bindings.py.
function nameOf({ key, code, shiftKey }) {
  if (code.startsWith("Digit") && !shiftKey && !["+", "-"].includes(key)) return code.slice(-1);
  if (/^(?!Dead|Process|Unidentified)[ -~]+$/.test(key)) return key.toLowerCase();
  return { Minus: "-", Equal: "=", Slash: "?", Space: " " }[code] ?? code.replace("Key", "").toLowerCase();
}

// A shortcut presses its button. One that has none on show gets a button that nobody sees.
function onKey(event) {
  const command = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat) && commandOf(nameOf(event));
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
    if (button?.dataset.do === "close-dialog" && !carryOut) document.getElementById("help").close();
  } else if (button) onButton(button);
}

function hear(event) {
  if (event.type === "pointerdown") down = event;
  else if (event.type === "keydown" || (event.type === "click" && !event.detail)) down = null;
  if (!event.isTrusted && carryOut) return;
  if ((down ?? event).timeStamp >= earlyUntil) return listening.abort();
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

painted.then(() => location.hash.startsWith("#help") && document.getElementById("help").showModal());

export const waking = {
  wipe,
  onAsking() {},
  handOver(toPython) {
    backToPlace();
    earlyUntil = now() + (presses.length ? SECOND_PRESS_MS : 0);
    carryOut = toPython;
    setTimeout(() => listening.abort(), HEARD_WITHIN_MS);
    if (presses.length) carryOut(presses, shown.sight);
  },
};
