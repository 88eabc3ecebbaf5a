// Pages to print: their preview, and the sheets that were made before, so that no key is lost.

import { setup, word } from "./api.js";
import { byId, element } from "./dom.js";
import { addressOf } from "./pictures.js";
import { StoredList } from "./storage.js";

/** A puzzle's latest sheets. Each is kept as its `request`, whose seed makes the same one again. */
const sheetsOf = (puzzle) => new StoredList(`sheets-${puzzle}`, 30);

export function keepSheet(puzzle, request) {
  sheetsOf(puzzle).add({ request, made: Date.now() }, (other) => other.request.seed === request.seed);
}

/** Fill a list with a puzzle's sheets. Choosing one calls `open(request)`. */
export function listSheets(list, puzzle, open) {
  const sheets = sheetsOf(puzzle).items;
  const name = ({ request, made }) => {
    const when = new Date(made).toLocaleString(setup.lang, { dateStyle: "medium", timeStyle: "medium" });
    const side = request["sheet-size"];
    return [request["sheet-heading"], `${side}×${side}`, when].filter(Boolean).join(" · ");
  };
  const prompt = element("option", { disabled: true, selected: true }, word("earlier-sheets"));
  list.replaceChildren(prompt, ...sheets.map((sheet) => new Option(name(sheet))));
  list.hidden = sheets.length === 0;
  list.onchange = () => {
    open(sheets[list.selectedIndex - 1].request);
    list.selectedIndex = 0;
  };
}

/** Show some pages and those of their key. While they are shown, they are all that is printed. */
export function preview({ pages, key, size: [width, height] }) {
  const images = [...pages, ...key].map((svg, index) =>
    element("img", { src: addressOf(svg), alt: word("page", { number: index + 1 }) }),
  );
  const showKey = () => images.slice(pages.length).forEach((image) => (image.hidden = !byId("with-key").checked));
  byId("pages").replaceChildren(...images);
  byId("key-choice").hidden = key.length === 0;
  byId("with-key").onchange = showKey;
  showKey();
  // The page's own policy forbids a new style element.
  const [styles] = document.styleSheets;
  styles.insertRule(`@page { size: ${width}pt ${height}pt; margin: 0; }`, styles.cssRules.length);
  byId("preview").onclose = () => styles.deleteRule(styles.cssRules.length - 1);
  byId("preview").showModal();
}
