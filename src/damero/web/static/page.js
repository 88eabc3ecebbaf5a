// The page: its tabs, and what its own buttons do. The library says what each tab is, and what a
// move makes of a position.

import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { all, byId, element, worded } from "./dom.js";
import { History } from "./history.js";
import { Player } from "./player.js";
import { ask, call, setup, speak, word } from "./server.js";
import { Turns } from "./turns.js";

const SHOWN_FAULTS = 3;
const NOTICE_AFTER_MS = 200;
const DOWNLOAD_KEPT_MS = 10_000;
const messages = (notes) => notes.map((note) => note.message);

await speak(new URLSearchParams(location.search).get("lang") ?? localStorage.language);

const { tabs } = setup;
const histories = new Map(tabs.map(({ name, position }) => [name, new History(position)]));
let tab = tabs[0];
let search = null; // the controller of the latest slow request

const past = () => histories.get(tab.name);
const turns = new Turns(complain);
const player = new Player(drawStep);
const controls = new Controls({
  play: (move, value) => play(tab, { move, value }),
  press: (action) => afterMoves(() => takeOffer(action)),
});
const board = new Board(byId("board"), {
  play: (drawn, move, cell, value) => {
    if (!player.isOpen) play(drawn, { move, cell, value });
  },
  isModeOn: () => controls.isModeOn,
});

// Saying and drawing

function say(tone, ...sentences) {
  byId("answer").className = `answer ${tone}`;
  byId("message").replaceChildren(...sentences.map((sentence) => element("p", {}, sentence)));
}

function complain(error) {
  if (error.name !== "AbortError") say("bad", error.message);
}

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

function draw(view, pointedOut = {}) {
  // While keys wait their turn, the fields are ahead of the position.
  board.draw(tab, { ...view.screen.board, ...pointedOut }, { canType: true, keepTyped: turns.arePending });
}

function drawStep(step, scene) {
  board.draw(tab, scene);
  say("", step.message, ...messages(step.facts));
}

function tell({ status, faults, screen }) {
  if (status === "invalid") say("bad", ...messages(faults.slice(0, SHOWN_FAULTS)), screen.progress);
  else if (status === "solved") say("good", word("solved"), screen.progress);
  else say("", screen.progress);
}

/** Show the position as it stands. Resolves to its view, or to null if it has moved on since. */
async function refresh() {
  const { position, canUndo, canRedo } = past();
  search?.abort();
  player.close();
  if (!turns.arePending) controls.show(position); // or a number that is being stepped would go back
  byId("watch").textContent = word("watch");
  byId("undo").disabled = !canUndo;
  byId("redo").disabled = !canRedo;
  const view = await ask(tab.name, "view", position);
  if (position !== past().position || player.isOpen) return null;
  history.replaceState(null, "", view.screen.link);
  byId("goal").textContent = view.screen.goal;
  draw(view);
  tell(view);
  return view;
}

// Playing

function change(fields) {
  past().add(fields);
  return refresh();
}

/** Do something once the moves before it are made. It may be slow, so no later move waits for it. */
async function afterMoves(action) {
  if (await turns.settled()) await attempt(action);
}

/** Ask the library what a move does to the position, and go on to that. */
function play(madeOn, move) {
  search?.abort();
  // Just after a change of tab, the board of the tab before is still on the screen.
  const request = () => (madeOn === tab ? ask(tab.name, "play", { ...past().position, ...move }) : null);
  turns.add(request, async (answer) => {
    if (answer?.status === "played") await change(answer.position);
    if (answer?.status === "refused") say("bad", answer.reason.message);
  });
}

function undo() {
  past().undo();
  return refresh();
}

function redo() {
  past().redo();
  return refresh();
}

// Asking

/** A request that may be slow, and so can be cancelled. */
async function slowly(action, more = {}) {
  search?.abort();
  search = new AbortController();
  if (turns.arePending) search.abort(); // it would be about a position that has been left
  const notice = setTimeout(() => {
    say("", word("searching"));
    byId("cancel").hidden = false;
  }, NOTICE_AFTER_MS);
  try {
    return await ask(tab.name, action, { ...past().position, ...more }, search.signal);
  } finally {
    clearTimeout(notice);
    byId("cancel").hidden = true;
  }
}

function cancel() {
  search.abort();
  say("", word("cancelled"));
}

async function check() {
  const view = await refresh();
  if (view?.status === "unfinished") say("good", word("so-far"), view.screen.progress);
}

/** The way from here to a solution. If there is none to take, it says why and resolves to null. */
async function findWay() {
  const view = await refresh();
  if (!view) return null;
  const answer = await slowly("finish");
  if (answer.status === "found") return answer;
  if (answer.status === "solved") {
    say("good", word("solved"));
  } else {
    draw(view, { faulty: answer.core?.length ? answer.core : answer.reason.cells });
    const sentences = messages([answer.reason, ...(answer.why ?? [])]);
    say(answer.status === "impossible" ? "bad" : "", word(answer.status), ...sentences);
  }
  return null;
}

async function possible() {
  if (await findWay()) say("good", word("yes"));
}

async function finish() {
  const way = await findWay();
  if (way) await change(way.solution);
}

async function hint() {
  const way = await findWay();
  if (!way) return;
  const view = await change(way.step);
  if (!view) return;
  draw(view, { marked: way.hint.cells });
  say("good", way.hint.message);
}

/** Press one of the tab's own buttons, and go on from the position that it gives. */
async function takeOffer(action) {
  const answer = await slowly(action, controls.entries);
  if (answer.status !== "found") {
    say("bad", answer.reason.message);
    return;
  }
  const view = await change(answer.position);
  if (view && answer.notes.length > 0) say("good", ...messages(answer.notes));
}

async function watch() {
  player.close();
  player.open(await slowly("steps", { show: byId("show").value }));
  byId("watch").textContent = word("stop");
}

async function download(format) {
  const response = await call(tab.name, "download", { ...past().position, format });
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: `damero-${tab.name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}

// Tabs, links and settings

function open(chosen) {
  tab = chosen;
  for (const other of tabs) {
    const button = byId(`tab-${other.name}`);
    button.ariaSelected = String(other === tab);
    button.tabIndex = other === tab ? 0 : -1;
  }
  byId("panel").setAttribute("aria-labelledby", `tab-${tab.name}`);
  byId("show").replaceChildren(...setup.shows[tab.name].map(({ title, name }) => new Option(title, name)));
  byId("watching").hidden = setup.shows[tab.name].length === 0;
  controls.open(tab);
  applyWords();
  return refresh();
}

function tabButton(own, index) {
  const button = worded("button", own.name, { id: `tab-${own.name}`, role: "tab" });
  button.setAttribute("aria-controls", "panel");
  button.onclick = () => afterMoves(() => open(own));
  button.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    const next = byId(`tab-${tabs.at((index + step) % tabs.length).name}`);
    next.focus();
    next.click();
  };
  return button;
}

function followLink(link) {
  const puzzle = new URLSearchParams(link.slice(1)).get("puzzle");
  const linked = tabs.find(({ name }) => name === puzzle);
  const request = () => (linked ? ask(linked.name, "open", { link }) : null);
  turns.add(request, async (answer) => {
    if (answer?.status === "opened") {
      histories.get(linked.name).add(answer.position);
      await open(linked);
    } else {
      await open(tab);
      if (link !== "") say("bad", word("bad-link"));
    }
  });
}

function applyWords() {
  document.documentElement.lang = setup.lang;
  for (const node of all("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of all("[data-label]")) {
    node.title = word(node.dataset.label);
    node.ariaLabel = node.title;
  }
  applyTheme();
}

function applyTheme() {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = localStorage.theme ?? preferred;
  document.documentElement.dataset.theme = theme;
  byId("theme").textContent = word(otherTheme());
}

function otherTheme() {
  return document.documentElement.dataset.theme === "dark" ? "light" : "dark";
}

function switchTheme() {
  localStorage.theme = otherTheme();
  applyTheme();
}

async function switchLanguage() {
  localStorage.language = setup.other_lang;
  await speak(setup.other_lang);
  await open(tab);
}

function onShortcut(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  afterMoves(key === "y" || event.shiftKey ? redo : undo);
}

const buttons = {
  undo,
  redo,
  check,
  possible,
  hint,
  finish,
  watch: () => (player.isOpen ? refresh() : watch()),
  language: switchLanguage,
};
for (const [id, action] of Object.entries(buttons)) byId(id).onclick = () => afterMoves(action);
for (const button of all("[data-format]")) button.onclick = () => afterMoves(() => download(button.dataset.format));
byId("cancel").onclick = cancel;
byId("theme").onclick = switchTheme;
byId("clear").onclick = () => play(tab, { move: "clear" });
byId("show").onchange = () => {
  if (player.isOpen) attempt(watch);
};
byId("tabs").append(...tabs.map(tabButton));
addEventListener("keydown", onShortcut);
// The link is taken from the event, since an earlier move may yet write its own over it.
addEventListener("hashchange", (event) => followLink(new URL(event.newURL).hash));

applyWords();
followLink(location.hash);
