// Paints the player's own screen before Python runs, from the note that
// game/web/shell/first_paint.py left. It only ever sets text and inert attributes.
import { pageShown, storedSettings } from "./language.js";
import { inertCopy, noteWhere } from "./likeness.js";
import { arrange } from "./room.js";

const SIZES = { beginner: [9, 9, 10], intermediate: [16, 16, 40], expert: [30, 16, 99] };
const TABS = { easy: "classic", medium: "classic", hard: "classic", luck: "classic" };
const INERT = /^(hidden|class|(data|aria)-[a-z-]+|--[a-z]+)$/;
const html = document.documentElement;
const undoings = [];
let note = {};
let isWiped = false;

// Scrolls and focuses the real screen as the player left its likeness.
export let backToPlace = () => {};

// What the board on show stands for, and whether its squares may be pressed.
export let shown = {};

// The build writes the usual settings here.
export const commandOf = (key) => new Map(Object.entries(note.keys ?? USUAL_KEYS)).get(key);
export const holdMs = () => note.holdMs ?? USUAL_HOLD_MS;

export function set(element, name, value) {
  if (!element || !(INERT.test(name) || (name === "href" && value[0] === "#"))) return;
  const isStyle = name.startsWith("--");
  const write = (to) => {
    if (isStyle) element.style.setProperty(name, to);
    else if (to === null) element.removeAttribute(name);
    else element.setAttribute(name, to);
  };
  const before = isStyle ? "" : element.getAttribute(name);
  write(value);
  undoings.push(() => write(before));
}

// A text, or else an element: its tag, its attributes and what it holds.
function nodeOf(part) {
  if (typeof part === "string") return part;
  const [tag, attributes, ...parts] = part;
  const element = document.createElement(tag === "i" ? "i" : "span");
  for (const name in attributes) set(element, name, attributes[name]);
  element.append(...parts.map(nodeOf));
  return element;
}

function change([selector, attributes, parts]) {
  const element = document.getElementById("window").querySelector(selector);
  for (const name in attributes) set(element, name, attributes[name]);
  if (!element || !parts) return;
  const before = [...element.childNodes];
  element.replaceChildren(...parts.map(nodeOf));
  undoings.push(() => element.replaceChildren(...before));
}

// It comes last in the page, so that Python still finds the real one by its ids.
function showLikeness(markup) {
  const copy = inertCopy(markup);
  document.getElementById("main").append(copy);
  undoings.push(() => {
    backToPlace = noteWhere(copy);
    copy.remove();
  });
  return copy.querySelector("[data-in-view]");
}

function drawBoard({ size: [width, height], squares = {}, turned, focus }) {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side < 100)) throw new RangeError();
  const { columns, rows, squareAt } = arrange(width, height, !note.upright);
  const cell = (row, column) => {
    const { x, y } = squareAt(row, column);
    return `<div role="gridcell" data-x="${x}" data-y="${y}" data-state="covered"></div>`;
  };
  const repeat = (count, each) => Array.from({ length: count }, (_, index) => each(index)).join("");
  const board = document.getElementById("board");
  board.innerHTML = repeat(rows, (row) => `<div role="row">${repeat(columns, (column) => cell(row, column))}</div>`);
  const cells = [];
  for (const one of board.querySelectorAll("[data-x]")) cells[one.dataset.y * width + +one.dataset.x] = one;
  for (const [name, values] of Object.entries({ ...squares, ...(html.hasAttribute("data-turned") && turned) })) {
    for (const index in values) if (INERT.test(name)) cells[index].setAttribute(name, values[index]);
  }
  cells[focus ?? 0].tabIndex = 0;
  return focus === undefined ? null : cells[focus];
}

// With no note of a place, its link still names the tab, and for Classic the size.
function guess(link) {
  const [mode, name = "", total] = link.split("/");
  const tab = TABS[mode] ?? mode;
  const size = tab === "classic" && (SIZES[name] ?? (total && [...name.split("x"), total].map(Number)));
  if (!size) return { tab, size: SIZES.beginner, isUnknown: true };
  const digits = [...String(size[2]).padStart(3, "0")].map((digit) => ["", { "data-digit": digit }]);
  const changes = [["#mines-left", { "aria-hidden": "true" }, digits], ["#pause", { "aria-disabled": "true" }]];
  if (link !== "classic/beginner") changes.push(["#title", { "aria-hidden": "true" }, []]);
  return { tab, size, changes, sight: `${size[0]}x${size[1]}`, takesPress: true };
}

const looksOf = (place) => JSON.stringify({ ...place, addresses: null, day: null });

function draw(place) {
  if (looksOf(place) === looksOf(shown)) return;
  shown = {}; // Until it is whole.
  undo();
  backToPlace = () => {};
  const look = drawBoard(place);
  if (place.isUnknown) set(html, "data-unknown", "");
  if (place.isAway) set(html, "data-away", "");
  html.toggleAttribute("data-pace", Boolean(place.pace ?? note.pace));
  for (const tab of document.getElementById("modes").children) {
    set(tab, "aria-current", tab.dataset.mode === place.tab ? "page" : null);
  }
  place.changes?.forEach(change);
  if (note.language === html.lang) place.words?.forEach(change);
  else if (place.words) change(["#title", { "aria-hidden": "true" }, []]);
  const inView = place.likeness && note.language === html.lang ? showLikeness(place.likeness) : null;
  html.removeAttribute("data-unpainted");
  inView?.scrollIntoView({ block: "nearest" });
  // As much as game/web/board/table.py brings into view around it.
  look?.style.setProperty("scroll-margin", "calc(4 * var(--square))");
  look?.scrollIntoView({ block: "nearest", inline: "nearest" });
  shown = place;
}

export function paint() {
  if (isWiped) return;
  const link = location.hash.startsWith("#help") ? "" : location.hash.slice(1);
  const address = link && typeof history.state === "string" ? `=${history.state}` : link;
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  try {
    const fits = (place) => place.addresses.includes(address) && (place.day ?? today) === today;
    const isFirst = !storedSettings && ["", "classic"].includes(link);
    draw(note.places?.find(fits) ?? guess(isFirst ? "classic/beginner" : link || (storedSettings?.data?.last_link ?? "")));
  } catch {
    draw(guess("")); // The note is damaged, or the link names no size that there is.
  }
}

function undo() {
  while (undoings.length) undoings.pop()();
}

// Python draws on the page as it was written, so nothing of a stale note can stay behind.
export function wipe() {
  isWiped = true;
  undo();
}

try {
  note = { ...JSON.parse(localStorage.getItem("surefoot:first-paint")) };
} catch {
  // Storage is blocked or damaged; Python tells the player.
}
const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "midnight" : "classic";
html.dataset.theme = typeof note.theme === "string" && note.theme !== "auto" ? note.theme : usual;
html.toggleAttribute("data-newcomer", !storedSettings);
html.setAttribute("data-unpainted", "");
// Without its styles the page would be laid out for nothing, and scrolled to the wrong place.
const styled = new Promise((resolve) => {
  for (const kind of ["load", "error"]) {
    document.addEventListener(kind, ({ target }) => target.rel === "stylesheet" && resolve(), true);
  }
});
export const painted = Promise.all([pageShown, styled]).then(paint);
