// Helpers that find and make elements, and that write the message.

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

/** A sentence in which no line can end inside a mixed number, such as 1 1/2. */
export const unbroken = (sentence) => sentence.replace(/(\d) (?=\d+\/\d)/g, "$1\u00a0");

/** Show a message. `tone` is "good", "bad" or "", and `offers` has what each of its buttons does, by id. */
export function say(tone, sentences, offers = {}) {
  byId("answer").className = `answer ${tone}`;
  byId("message").replaceChildren(...sentences.map((sentence) => element("p", {}, unbroken(sentence))));
  for (const button of byId("offers").children) {
    button.hidden = !offers[button.id];
    button.onclick = offers[button.id] ?? null;
  }
}

export function complain(error) {
  if (error.name !== "AbortError") say("bad", [error.message]);
}
