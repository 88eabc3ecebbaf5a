// The controls that each tab declares. `web/layout.py` says what each kind of them does.

import { byId, element, worded } from "./dom.js";

const ENTRY_KINDS = ["date", "choice", "line", "paste"];

export class Controls {
  #made = new Map(); // by declaration: tabs that declare a control alike share what is set in it
  #groups = []; // the controls that are always in view, and then those of each section
  #tab = null;

  /** `play(move, value)` sets a field, `press(action)` is a button, and `read(action, file)` a picture. */
  constructor({ play, press, read }) {
    Object.assign(this, { play, press, read });
  }

  /** Show the controls of this tab, and no others. */
  open(tab) {
    if (this.#tab?.name === tab.name && this.#tab.mode === tab.mode) return;
    this.#tab = tab;
    this.#groups = [tab.controls, ...tab.sections.map((section) => section.controls)].map((rows) => rows.flat());
    byId("controls").replaceChildren(...this.#rows(tab.controls));
    byId("sections").replaceChildren(...tab.sections.map((section) => this.#section(section)));
    for (const { kind, name } of this.#groups.flat()) {
      byId(name).shown = undefined;
      if (kind === "mode") byId(name).checked = false;
    }
  }

  /** Have each control that stands for a field, or for a text, show it. */
  show(position, texts = null) {
    for (const { kind, name, field } of this.#groups.flat()) {
      const input = byId(name);
      const value = kind === "number" ? position[field] : kind === "text" ? texts?.[name] : undefined;
      // What has not changed is left alone, since something else may be half typed there.
      if (value !== undefined && input.shown !== value) {
        input.shown = value;
        input.value = value;
      }
      if (kind === "tick") input.checked = position[field];
    }
  }

  get isModeOn() {
    return this.#groups.flat().some(({ kind, name }) => kind === "mode" && byId(name).checked);
  }

  /** The action that takes a picture, if this tab has one. */
  get pictureAction() {
    return this.#groups.flat().find(({ kind }) => kind === "picture")?.name;
  }

  /** The values of the controls beside a button, which go with its request. */
  entriesFor(action) {
    const group = this.#groups.find((controls) => controls.some(({ name }) => name === action)) ?? [];
    const entries = group.filter(({ kind }) => ENTRY_KINDS.includes(kind));
    return Object.fromEntries(entries.map(({ name }) => [name, byId(name).value]));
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
    const body = element("div", { className: "folded" }, ...this.#rows(controls));
    return element("details", { id: word, name: "tools" }, worded("summary", word), body);
  }

  #make(control) {
    const { kind, name, word } = control;
    if (kind === "button") return worded("button", word, { id: name, onclick: () => this.press(name) });
    if (kind === "picture") return this.#picture(control);
    if (kind === "tick" || kind === "mode") {
      const box = element("input", { id: name, type: "checkbox" });
      if (kind === "tick") box.onchange = () => this.play(name, box.checked);
      return element("label", { className: "tick" }, box, worded("span", word));
    }
    return element("label", {}, worded("span", word), Object.assign(this.#input(control), { id: name }));
  }

  #input(control) {
    const { kind, name, preset, most, choices } = control;
    if (kind === "number") return this.#number(control);
    if (kind === "date") return element("input", { type: "date", value: preset });
    if (kind === "paste") return element("textarea", { rows: 4, spellcheck: false, wrap: "off" });
    if (kind === "choice") return element("select", {}, ...choices.map((choice) => option(choice, preset)));
    const input = element("input", { type: "text", maxLength: most, autocomplete: "off", autocapitalize: "off" });
    if (kind === "text") {
      input.onchange = () => {
        input.shown = undefined;
        this.play(name, input.value);
      };
    }
    return input;
  }

  #number({ name, least, most }) {
    const input = element("input", { type: "number", min: least, max: most });
    input.onchange = () => {
      // A field that is left empty was not meant as a board of one cell.
      const typed = Number.isNaN(input.valueAsNumber) ? input.shown : Math.round(input.valueAsNumber);
      input.shown = Math.max(least, Math.min(typed, most));
      input.value = input.shown;
      this.play(name, input.shown);
    };
    return input;
  }

  #picture({ name, word }) {
    const chooser = element("input", { id: `${name}-file`, type: "file", accept: "image/*", hidden: true });
    chooser.onchange = () => {
      if (chooser.files.length > 0) this.read(name, chooser.files[0]);
      chooser.value = "";
    };
    return element("div", { className: "row" }, worded("button", word, { id: name, onclick: () => chooser.click() }), chooser);
  }
}

function option(value, preset) {
  const properties = { value, selected: value === preset };
  return /^\d+$/.test(value) ? element("option", properties, value) : worded("option", `choice-${value}`, properties);
}
