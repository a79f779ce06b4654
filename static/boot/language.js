// Chooses the language, and puts the page into it before anything is painted.
// game/web/platform/language.py is the other half.

// The build writes each language here by its code: its name, its file and how it is set.
const known = LANGUAGES;
const html = document.documentElement;

export const storedSettings = (() => {
  try {
    return JSON.parse(localStorage.getItem("surefoot:settings"));
  } catch {
    return null; // Storage is blocked or damaged; Python tells the player.
  }
})();

// For each wish in turn: that very code, or else that language in that script, or in any.
function nearest(wishes) {
  const tongue = (code) => code.toLowerCase().split("-")[0];
  const ways = [(code) => code.toLowerCase(), (code) => new Intl.Locale(code).maximize().script];
  for (const wish of wishes.filter((code) => code && typeof code === "string").map((code) => code.replace("_", "-"))) {
    const codes = Object.keys(known).filter((code) => tongue(code) === tongue(wish));
    // Intl is slow to wake, so it is asked only where there is a choice.
    for (const way of codes.length > 1 ? ways : []) {
      try {
        const match = codes.find((code) => way(code) === way(wish));
        if (match) return match;
      } catch {
        // That wish is no language's code.
      }
    }
    if (codes.length) return codes[0];
  }
  return null;
}

async function fetchWords(code) {
  const response = await fetch(known[code].file, { priority: "high" });
  return response.json();
}

const browsers = nearest([...navigator.languages]) ?? "en";
// A save of version 1 is from before there were languages.
const chosen = storedSettings?.version === 1 ? "en" : storedSettings?.data?.language;
const wanted = nearest([new URLSearchParams(location.search).get("lang"), chosen]) ?? browsers;

export const language = {
  known: JSON.stringify(known),
  browsers,
  isMissing: false,
  catalogue: "",
  // Settles once a language is here, and so with the service worker too.
  fetch: async (code) => void (known[code].file && (await fetchWords(code))),
};

// "interactive" comes before module scripts have loaded, which DOMContentLoaded waits for.
const parsed = new Promise((resolve) => {
  document.addEventListener("readystatechange", resolve, { once: true });
});

export let showPageAsItIs = () => {};

async function translate(code) {
  const { dir, font, manifest } = known[code];
  html.setAttribute("data-translating", "");
  document.querySelector("link[rel=manifest]").href = manifest;
  const givenUp = new Promise((resolve) => (showPageAsItIs = resolve));
  const [words] = await Promise.all([Promise.race([fetchWords(code).catch(() => {}), givenUp]), parsed]);
  if (words) {
    Object.assign(html, { lang: code, dir }).dataset.font = font;
    document.title = words.title;
    document.querySelector("meta[name=description]").content = words.description;
    document.body.innerHTML = words.body; // The build has escaped every translation in it.
    language.catalogue = words.catalogue;
  }
  language.isMissing = !words;
  html.removeAttribute("data-translating");
}

export const pageShown = known[wanted].file ? translate(wanted) : parsed;
