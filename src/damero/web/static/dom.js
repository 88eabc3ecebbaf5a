// Finding and making elements.

export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** An element whose text is one of the page's words, in whichever language is chosen. */
export function worded(tag, word, properties = {}) {
  const node = element(tag, properties);
  node.dataset.word = word;
  return node;
}
