// Shows and remembers what is pressed before Python is ready: every switch, and the last of the
// other presses. game/web/wiring/waking.py decides what comes of them.
import { pressable } from "./first-paint.js";

const SWITCH_STATES = ["aria-pressed", "aria-expanded"];
const listening = new AbortController();
const switches = new Set();
let last = null;
let lastDown = null;
let down = null;
let python = null;
let wokeAt = Infinity;

function remember(element) {
  const state = SWITCH_STATES.find((name) => element.hasAttribute(name));
  if (state) {
    const isOn = element.getAttribute(state) !== "true";
    element.setAttribute(state, isOn);
    document.getElementById(element.getAttribute("aria-controls"))?.toggleAttribute("data-open", isOn);
    if (!switches.delete(element)) switches.add(element);
  } else {
    last?.removeAttribute("data-pressed");
    (last = element).setAttribute("data-pressed", "");
  }
}

// A busy page hears of a press late, so it is the time at which it began that makes it early.
function hear(event) {
  if (!event.isTrusted && python) return;
  if (event.type === "pointerdown") down = event;
  else if (event.type === "keydown" || (event.type === "click" && !event.detail)) down = null;
  if ((down ?? event).timeStamp >= wokeAt) return listening.abort();
  if (event.target.closest?.("#notice")) return;
  event.stopImmediatePropagation();
  if (event.type === "click" && event.target.closest("a") && (event.ctrlKey || event.metaKey)) return;
  if (event.type === "click" || event.type === "contextmenu") event.preventDefault();
  if (event.type.endsWith("down")) lastDown = event;
  // A mouse button that comes up over the real window makes no click, so its going down counts.
  const isPress = down?.pointerType === "mouse" ? event === down && !event.button : event.type === "click";
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
  const element = isPress && isPlain && event.target.closest(pressable());
  const taken = element && !element.hasAttribute("aria-disabled") ? [element] : [];
  if (python) python(taken, lastDown);
  else taken.forEach(remember);
}

for (const kind of ["pointerdown", "pointerup", "click", "contextmenu", "keydown"]) {
  addEventListener(kind, hear, { capture: true, signal: listening.signal });
}

export function handOver(carryOut) {
  python = carryOut;
  // Of a plain frame, these are the real ones.
  last?.removeAttribute("data-pressed");
  const presses = last ? [...switches, last] : [...switches];
  [...switches].forEach(remember);
  carryOut(presses, lastDown);
  wokeAt = new Event("").timeStamp;
}
