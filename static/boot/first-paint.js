// Until Python has drawn the window, the markup that the last visit left stands in its place, if
// that still holds. Otherwise it is a plain frame. game/web/wiring/waking.py is the other half.
import { language, pageShown, storedSettings } from "./language.js";

const MOST_CHARACTERS = 150_000; // The storage is the saves' first.
const BARS_PX = 120; // A phone's browser shows and hides its own.
const LOADERS_OWN = /^(lang|dir|data-(theme|font|newcomer|ready|offline|failed|release-waiting))$/;
const html = document.documentElement;
let real = null;
let copy = null;
let note = null;
let left = {};

const today = () => new Date().toDateString();
const circumstances = () =>
  [document.querySelector("meta[name=surefoot-release]").content, html.lang, innerWidth].join();
const scrollsIn = (part) =>
  [...part.querySelectorAll("[id]")].map((it) => [it.id, it.scrollLeft, it.scrollTop]).filter(([, x, y]) => x || y);
const scrollAll = (scrolls, part) => scrolls.forEach(([id, x, y]) => part.querySelector(`#${id}`)?.scrollTo(x, y));

export function noteOf({ secret, ...details }) {
  const markup = real.cloneNode(true);
  markup.querySelector("#notice")?.setAttribute("hidden", "");
  for (const unseen of markup.querySelectorAll(`${secret}, [hidden]:not(#notice, #notice *)`)) {
    unseen.replaceChildren();
  }
  const text = JSON.stringify({
    ...details,
    circumstances: circumstances(),
    height: innerHeight,
    day: today(),
    root: [...html.attributes].filter(({ name }) => !LOADERS_OWN.test(name)).map(({ name, value }) => [name, value]),
    scrolls: scrollsIn(real),
    // The page's policy refuses a style in markup.
    markup: markup.innerHTML.replaceAll(' style="', ' data-style="'),
  });
  return text.length > MOST_CHARACTERS ? "" : text;
}

function stillHolds({ addresses, endsAtMidnight, day, height, circumstances: then }) {
  // Python keeps the exact link in the history's state, which a reload comes back to.
  const address = location.hash && typeof history.state === "string" ? `=${history.state}` : location.hash.slice(1);
  const isSameWindow = then === circumstances() && Math.abs(height - innerHeight) <= BARS_PX;
  return isSameWindow && addresses.includes(address) && (!endsAtMidnight || day === today());
}

function putBack({ markup, root, scrolls, pressable, sight }) {
  note = { root: [...root], pressable, sight };
  real.replaceWith((copy = real.cloneNode()));
  copy.innerHTML = markup;
  html.dataset.waking = "noted";
  for (const styled of copy.querySelectorAll("[data-style]")) styled.style.cssText = styled.dataset.style;
  for (const [name, value] of root) {
    if (name === "style") html.style.cssText = value;
    else html.setAttribute(name, value);
  }
  scrollAll(scrolls, copy);
}

function paint() {
  real = document.getElementById("window");
  if (html.dataset.waking === "plain") return;
  html.dataset.waking = "plain";
  try {
    const stored = JSON.parse(localStorage.getItem("surefoot:first-paint"));
    if (!language.isMissing && stillHolds(stored)) putBack(stored);
  } catch {
    showPlainFrame(); // There is no note, or it is damaged, or storage is blocked.
  }
}

// Python must find only the real window as it wires the page. Should its first screen then have
// to wait for something, the copy is back before anything is painted.
export function bringRealWindow() {
  if (!copy) return;
  real.hidden = true; // Or each measurement would lay it out.
  left = { sight: note.sight, focused: copy.querySelector(":focus"), scrolls: scrollsIn(copy) };
  copy.replaceWith(real);
  queueMicrotask(() => {
    if (!copy) return;
    real.after(copy);
    scrollAll(left.scrolls, copy);
  });
}

// Gives what the real window should take over from the copy.
export function removeCopy() {
  html.removeAttribute("data-waking");
  if (!copy) return left;
  for (const [name] of note.root) html.removeAttribute(name);
  copy.replaceWith(real);
  real.hidden = false;
  copy = null;
  return left;
}

export function showPlainFrame() {
  removeCopy();
  html.dataset.waking = "plain";
}

export const pressable = () => note?.pressable ?? "a[href^='#'], button";

const theme = storedSettings?.data?.theme ?? "auto";
const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "midnight" : "classic";
html.dataset.theme = theme === "auto" ? usual : theme;
html.dataset.waking = "unpainted";
html.toggleAttribute("data-newcomer", !storedSettings);
// Without its styles the page would be laid out for nothing, and scrolled to the wrong place.
const styled = new Promise((resolve) => {
  for (const kind of ["load", "error"]) {
    document.addEventListener(kind, ({ target }) => target.rel === "stylesheet" && resolve(), true);
  }
});
export const painted = Promise.all([pageShown, styled]).then(paint);
