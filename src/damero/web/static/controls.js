// The controls that each tab declares. `api/tab.py` says what each kind of them does.

import { byId, element, worded } from "./dom.js";

export class Controls {
  #made = new Map(); // by declaration: tabs that declare a control alike share what is set in it
  #open = [];
  #sections = [];

  /** `play(move, value)` is called when a field is set, and `press(action)` for a button. */
  constructor({ play, press }) {
    this.play = play;
    this.press = press;
  }

  /** Show the controls of this tab, and no others. */
  open(tab) {
    this.#open = [...tab.controls, ...tab.sections.flatMap((section) => section.controls)].flat();
    for (const section of this.#sections) section.remove();
    byId("controls").replaceChildren(...this.#rows(tab.controls));
    this.#sections = tab.sections.map((section) => this.#section(section));
    byId("downloads").before(...this.#sections);
  }

  /** Have each control that stands for a field show it. */
  show(position) {
    for (const { kind, name, field } of this.#open) {
      const input = byId(name);
      // A number that has not changed is left alone, since another may be half typed there.
      if (kind === "number" && input.shown !== position[field]) {
        input.shown = position[field];
        input.value = position[field];
      }
      if (kind === "tick") input.checked = position[field];
    }
  }

  get isModeOn() {
    return this.#open.some(({ kind, name }) => kind === "mode" && byId(name).checked);
  }

  /** What goes with a button's request. */
  get entries() {
    const dates = this.#open.filter(({ kind }) => kind === "date");
    return Object.fromEntries(dates.map(({ name }) => [name, byId(name).value]));
  }

  #rows(rows) {
    const nodes = (row) => row.map((control) => this.#node(control));
    return rows.map((row) => element("div", { className: "row" }, ...nodes(row)));
  }

  #node(control) {
    const declaration = JSON.stringify(control);
    if (!this.#made.has(declaration)) this.#made.set(declaration, this.#make(control));
    return this.#made.get(declaration);
  }

  #section({ word, controls }) {
    const section = element("section", {}, worded("h2", word, { id: word }), ...this.#rows(controls));
    section.setAttribute("aria-labelledby", word);
    return section;
  }

  #make(control) {
    const { kind, name, word, preset } = control;
    if (kind === "number") return this.#number(control);
    if (kind === "button") return worded("button", word, { id: name, onclick: () => this.press(name) });
    if (kind === "date") {
      const date = element("input", { id: name, type: "date", value: preset });
      date.dataset.label = word;
      return date;
    }
    const box = element("input", { id: name, type: "checkbox" });
    if (kind === "tick") box.onchange = () => this.play(name, box.checked);
    return element("label", { className: "tick" }, box, worded("span", word));
  }

  #number({ name, word, most }) {
    const input = element("input", { id: name, type: "number", min: 1, max: most });
    input.onchange = () => {
      const typed = Math.round(input.valueAsNumber) || 1;
      input.shown = Math.max(1, Math.min(typed, most));
      input.value = input.shown;
      this.play(name, input.shown);
    };
    return element("label", {}, worded("span", word), input);
  }
}
