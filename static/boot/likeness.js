// Copies stored markup, keeping only what can do nothing but show itself or lead to a place in the game.
const TAGS = /^(section|header|div|h2|h3|p|ol|li|a|b|span|svg|path)$/;
const ATTRIBUTES = /^(id|class|hidden|role|d|viewBox|(data|aria)-[a-z-]+)$/;

function copyOf(node) {
  if (!TAGS.test(node.localName)) return node.nodeType === Node.TEXT_NODE ? node.data : "";
  const copy = document.createElementNS(node.namespaceURI, node.localName);
  for (const { name, value } of node.attributes) {
    if (ATTRIBUTES.test(name) || (name === "href" && value[0] === "#")) copy.setAttribute(name, value);
  }
  const [, token, figure] = /^(--[a-z]+): ([\d.]+);$/.exec(node.dataset.style) ?? [];
  if (token) copy.style.setProperty(token, figure);
  copy.append(...[...node.childNodes].map(copyOf));
  return copy;
}

export function inertCopy(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return copyOf(template.content.querySelector("section"));
}

// Gives the way to put the real screen, once it is drawn, where this copy of it is now.
export function noteWhere(copy) {
  const scrolled = [...copy.querySelectorAll("[id]")].map(({ id, scrollTop }) => ({ id, scrollTop }));
  const link = copy.querySelector("a:focus")?.href;
  return () => {
    const real = document.getElementById(copy.id);
    if (!real || real.hidden) return;
    for (const { id, scrollTop } of scrolled) document.getElementById(id)?.scrollTo(0, scrollTop);
    [...real.querySelectorAll("a[href]")].find(({ href }) => href === link)?.focus({ preventScroll: true });
  };
}
