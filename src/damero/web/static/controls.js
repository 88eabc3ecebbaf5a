// The controls that each tab declares. `web/layout.py` says what each kind of them does.

import { byId, element, worded } from "./dom.js";
import { listSheets } from "./sheets.js";

const ENTRY_KINDS = ["number", "tick", "date", "choice", "line", "paste"];
const isEntry = ({ kind, field }) => ENTRY_KINDS.includes(kind) && !field;

export class Controls {
  #made = new Map(); // by declaration: tabs that declare a control alike share what is set in it
  #groups = []; // the controls that are always in view, and then those of each section
  #tab = null;

  /**
   * `play(move, value)` sets a field, `press(action)` is a button, `read(action, file)` takes a picture,
   * and `makeSheet(action, earlier)` makes a sheet.
   */
  constructor({ play, press, read, makeSheet }) {
    Object.assign(this, { play, press, read, makeSheet });
  }

  /** Show the controls of this tab, and no others. */
  open(tab) {
    if (this.#tab?.id !== tab.id) this.#build(tab);
    this.listSheets();
  }

  #build(tab) {
    this.#tab = tab;
    this.#groups = [tab.controls, ...tab.sections.map((section) => section.controls)].map((rows) => rows.flat());
    byId("controls").replaceChildren(...this.#rows(tab.controls));
    byId("sections").replaceChildren(...tab.sections.map((section) => this.#section(section)));
    for (const { kind, name } of this.#groups.flat()) {
      byId(name).shown = undefined;
      if (kind === "mode") byId(name).checked = false;
    }
  }

  /** List the sheets that were made before, if this tab makes any. */
  listSheets() {
    const action = this.#groups.flat().find(({ kind }) => kind === "sheet")?.name;
    if (action) listSheets(byId(`${action}-list`), this.#tab.name, (earlier) => this.makeSheet(action, earlier));
  }

  /** Have each control that stands for a field of a view's position, or for one of its texts, show it. */
  show({ position, screen }) {
    for (const { kind, name, field } of this.#groups.flat()) {
      const input = byId(name);
      const value = kind === "number" ? position[field] : kind === "text" ? screen.texts[name] : undefined;
      // What has not changed is left alone, since something else may be half typed there.
      if (value !== undefined && input.shown !== value) {
        input.shown = value;
        input.value = value;
      }
      if (kind === "text") input.ariaInvalid = String(screen.unreadable.includes(name));
      if (kind === "tick" && field) input.checked = position[field];
    }
    this.#showPad(screen.pad, position[this.#tab.cursor]);
  }

  /** Show the numbers to choose from, with the chosen one in the middle. */
  #showPad(numbers, chosen) {
    const pad = byId("pad");
    const hadFocus = pad.contains(document.activeElement);
    const key = (number) => {
      const [ariaPressed, tabIndex] = number === chosen ? ["true", 0] : ["false", -1];
      return element("button", { ariaPressed, tabIndex, onclick: () => this.play(this.#tab.pad, number) }, number);
    };
    pad.hidden = !this.#tab.pad;
    pad.replaceChildren(...numbers.map(key));
    const pressed = pad.querySelector('[aria-pressed="true"]');
    if (pressed) pad.scrollLeft = pressed.offsetLeft - (pad.clientWidth - pressed.offsetWidth) / 2;
    if (hadFocus) pressed?.focus();
    byId("board").style.setProperty("--chosen", JSON.stringify(String(chosen ?? "")));
  }

  get isModeOn() {
    return this.#groups.flat().some(({ kind, name }) => kind === "mode" && byId(name).checked);
  }

  /** The action that takes a picture, if this tab has one. */
  get pictureAction() {
    return this.#groups.flat().find(({ kind }) => kind === "picture")?.name;
  }

  /** Put a text in the tab's first field for one, and give the action that reads that field. */
  paste(text) {
    const group = this.#groups.find((controls) => controls.some(({ kind }) => kind === "paste"));
    byId(group.find(({ kind }) => kind === "paste").name).value = text;
    return group.find(({ kind }) => kind === "button").name;
  }

  /** The values of the controls beside a button, which go with its request. */
  entriesFor(action) {
    const value = ({ kind, name }) => byId(name)[kind === "tick" ? "checked" : "value"];
    return Object.fromEntries(this.#entriesBeside(action).map((control) => [control.name, value(control)]));
  }

  #entriesBeside(action) {
    return this.#groups.find((controls) => controls.some(({ name }) => name === action))?.filter(isEntry) ?? [];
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
    const { kind, name, word, field } = control;
    if (kind === "sheet") return this.#sheet(control);
    if (kind === "button") return worded("button", word, { id: name, onclick: () => this.press(name) });
    if (kind === "picture") return this.#picture(control);
    if (kind === "tick" || kind === "mode") {
      const box = element("input", { id: name, type: "checkbox" });
      if (field) box.onchange = () => this.play(name, box.checked);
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
    const input = element("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
    if (most) input.maxLength = most;
    if (kind === "text") {
      input.onchange = () => {
        input.shown = undefined;
        this.play(name, input.value);
      };
    }
    return input;
  }

  #number({ name, field, least, most, preset }) {
    const input = element("input", { type: "number", min: least, max: most, value: preset });
    if (!field) return input;
    input.onchange = () => {
      // A field that is left empty was not meant as a board of one cell.
      const typed = Number.isNaN(input.valueAsNumber) ? input.shown : Math.round(input.valueAsNumber);
      input.shown = Math.max(least, Math.min(typed, most));
      input.value = input.shown;
      this.play(name, input.shown);
    };
    return input;
  }

  #sheet({ name, word }) {
    const onclick = () => this.#entriesBeside(name).every((one) => byId(one.name).reportValidity()) && this.makeSheet(name);
    const list = element("select", { id: `${name}-list` });
    list.dataset.label = "earlier-sheets";
    return element("div", { className: "stacked" }, worded("button", word, { id: name, onclick }), list);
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
