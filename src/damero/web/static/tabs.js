// The tabs: a row of puzzles, and under it a row of modes if the puzzle has several.

import { setup } from "./api.js";
import { byId, worded } from "./dom.js";

export class Tabs {
  #lastOf = new Map(); // for each puzzle, the id of the tab that it was left on

  /** `choose(id)` is called when the user asks for a tab. */
  constructor(choose) {
    this.choose = choose;
    for (const tab of [...setup.tabs].reverse()) this.#lastOf.set(tab.name, tab.id);
    const puzzles = [...new Set(setup.tabs.map(({ name }) => name))];
    byId("tabs").append(...puzzles.map((name, index) => this.#button(name, index, puzzles)));
  }

  show(tab) {
    this.#lastOf.set(tab.name, tab.id);
    for (const button of byId("tabs").children) {
      const isChosen = button.id === `tab-${tab.name}`;
      button.ariaSelected = String(isChosen);
      button.tabIndex = isChosen ? 0 : -1;
    }
    byId("panel").setAttribute("aria-labelledby", `tab-${tab.name}`);
    const modes = setup.tabs.filter(({ name }) => name === tab.name);
    const hadFocus = byId("modes").contains(document.activeElement);
    byId("modes").hidden = modes.length < 2;
    byId("modes").replaceChildren(...(modes.length < 2 ? [] : modes.map((one) => this.#modeButton(one, tab))));
    if (hadFocus) byId(`mode-${tab.id}`)?.focus();
  }

  #modeButton(own, shown) {
    const ariaPressed = String(own.id === shown.id);
    return worded("button", own.mode_word, { id: `mode-${own.id}`, ariaPressed, onclick: () => this.choose(own.id) });
  }

  #button(name, index, puzzles) {
    const button = worded("button", name, { id: `tab-${name}`, role: "tab" });
    button.setAttribute("aria-controls", "panel");
    button.onclick = () => this.choose(this.#lastOf.get(name));
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step === undefined) return;
      const next = byId(`tab-${puzzles.at((index + step) % puzzles.length)}`);
      next.focus();
      next.click();
    };
    return button;
  }
}
