// Copies stored markup, keeping only what can do nothing but show itself or lead to a place in the game.
const TAGS = /^(section|header|div|h2|h3|p|ol|li|a|b|span|svg|path)$/;
const ATTRIBUTES = /^(id|class|hidden|role|d|viewBox|(data|aria)-[a-z-]+)$/;

function copyOf(node) {
  if (!TAGS.test(node.localName)) return node.nodeType === Node.TEXT_NODE ? node.data : "";
  const copy = document.createElementNS(node.namespaceURI, node.localName);
  for (const { name, value } of node.attributes) {
    if (ATTRIBUTES.test(name) || (name === "href" && value[0] === "#")) copy.setAttribute(name, value);
  }
  copy.append(...[...node.childNodes].map(copyOf));
  return copy;
}

export function inertCopy(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return copyOf(template.content.querySelector("section"));
}
