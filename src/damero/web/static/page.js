// The page: each puzzle's positions so far, and what every control does to them.

import { Board, KNIGHT, QUEEN, element } from "./board.js";
import { PUZZLES, blank, fromLink, toLink } from "./link.js";
import { Player } from "./player.js";
import { ask, call, setup, speak, word } from "./server.js";

const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const has = (cells, cell) => cells.some((other) => `${other}` === `${cell}`);
const without = (cells, cell) => cells.filter((other) => `${other}` !== `${cell}`);
const messages = (notes) => notes.map((note) => note.message);
const SHOWN_FAULTS = 3;

const histories = Object.fromEntries(PUZZLES.map((name) => [name, { positions: [blank(name)], at: 0 }]));
let puzzle = "queens";
let viewing; // the promise of the library's view of the position
let search;
const position = () => histories[puzzle].positions[histories[puzzle].at];
const board = new Board($("board"), { choose: (...click) => attempt(() => choose(...click)), type });
const player = new Player(drawStep);

function say(tone, ...sentences) {
  $("answer").className = `answer ${tone}`;
  $("message").replaceChildren(...sentences.map((sentence) => element("p", {}, sentence)));
}

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (error.name !== "AbortError") say("bad", error.message);
  }
}

function draw(view = {}, more = {}) {
  const now = position();
  const contents = new Map(now.queens.map((cell) => [`${cell}`, QUEEN]));
  now.path.forEach((cell, step) => contents.set(`${cell}`, step + 1 < now.path.length ? step + 1 : KNIGHT));
  now.grid.forEach((line, row) => line.forEach((number, col) => number && contents.set(`${row + 1},${col + 1}`, number)));
  const faulty = (view.faults ?? []).filter((fault) => fault.code !== "line-sum").flatMap((fault) => fault.cells ?? []);
  const marks = { faulty, lit: view.lit, sums: view.sums, marked: now.given, locked: now.given };
  board.draw({ ...now, ...marks, contents, typing: puzzle === "magic", trail: now.path, ...more });
}

function drawStep(size, contents, step) {
  const rank = (content) => (content === KNIGHT ? Infinity : content);
  const walked = puzzle === "knight" && $("show").value !== "path" ? [...contents] : [];
  const trail = walked.sort((a, b) => rank(a[1]) - rank(b[1])).map(([key]) => key.split(",").map(Number));
  board.draw({ puzzle, ...size, contents, trail, marked: step.marks, typing: false });
  say("", step.message, ...messages(step.facts));
}

function tell(view) {
  const progress = word(`progress-${puzzle}`, view);
  if (view.status === "invalid") say("bad", ...messages(view.faults.slice(0, SHOWN_FAULTS)), progress);
  else if (view.status === "solved") say("good", word("solved"), progress);
  else say("", progress);
}

/** Show the position as it stands. Resolves to its view, or to null if it has moved on since. */
async function refresh() {
  const now = position();
  const { positions, at } = histories[puzzle];
  search?.abort();
  player.close();
  history.replaceState(null, "", toLink(now));
  $("watch").textContent = word("watch");
  $("rows").value = $("order").value = now.rows;
  $("cols").value = now.cols;
  $("wanted").value = now.wanted;
  $("closed").checked = now.closed;
  $("undo").disabled = at === 0;
  $("redo").disabled = at === positions.length - 1;
  const view = await (viewing = ask("view", now));
  if (now !== position() || player.show) return null;
  $("goal").textContent = word(`goal-${puzzle}`, view);
  draw(view);
  tell(view);
  return view;
}

function change(fields) {
  const past = histories[puzzle];
  past.positions = [...past.positions.slice(0, past.at + 1), { ...position(), ...fields }];
  past.at += 1;
  return refresh();
}

function travel(steps) {
  const past = histories[puzzle];
  past.at = Math.max(0, Math.min(past.at + steps, past.positions.length - 1));
  return refresh();
}

async function choose(cell, blocking) {
  const { lit } = await viewing;
  const { blocked, queens, path } = position();
  if (player.show) return;
  const visited = path.findIndex((other) => `${other}` === `${cell}`);
  if (has(blocked, cell)) return change({ blocked: without(blocked, cell) });
  if (blocking || $("blocking").checked) {
    return change({ blocked: [...blocked, cell], queens: without(queens, cell), path: visited < 0 ? path : path.slice(0, visited) });
  }
  if (puzzle === "queens") return change({ queens: has(queens, cell) ? without(queens, cell) : [...queens, cell] });
  if (visited >= 0) return change({ path: path.slice(0, Math.min(visited + 1, path.length - 1)) });
  const longer = { path: [...path, cell] };
  if (!path.length || has(lit, cell)) return change(longer);
  say("bad", (await ask("view", position(), longer)).faults.at(-1).message);
}

function type([row, col], number) {
  const grid = position().grid.map((line) => [...line]);
  grid[row - 1][col - 1] = number;
  attempt(() => change({ grid }));
}

/** A request that may be slow, and so can be cancelled. */
async function slowly(action, more) {
  search?.abort();
  const mine = (search = new AbortController());
  const notice = setTimeout(() => {
    say("", word("searching"));
    $("cancel").hidden = false;
  }, 200);
  try {
    return await ask(action, position(), more, mine.signal);
  } finally {
    clearTimeout(notice);
    $("cancel").hidden = true;
  }
}

async function finish(wish) {
  const view = await refresh();
  if (!view) return;
  const answer = await slowly("finish");
  if (answer.status === "solved") say("good", word("solved"));
  else if (answer.status !== "found") {
    draw(view, { faulty: answer.reason.cells });
    say(answer.status === "impossible" ? "bad" : "", word(answer.status), answer.reason.message);
  } else if (wish === "possible") say("good", word("yes"));
  else if (wish === "finish") await change(answer.solution);
  else {
    const after = await change(answer.step);
    if (after) draw(after, { marked: [...position().given, ...answer.hint.cells] });
    if (after) say("good", answer.hint.message);
  }
}

async function fetchSquare(action, more) {
  const answer = await slowly(action, more);
  if (answer.status !== "found") return say("bad", answer.reason.message);
  if ((await change(answer.position)) && answer.notes.length) say("good", ...messages(answer.notes));
}

async function watch() {
  player.open(await slowly("steps", { show: $("show").value }));
  $("watch").textContent = word("stop");
}

async function download(format) {
  const href = URL.createObjectURL(await (await call("download", position(), { format })).blob());
  element("a", { href, download: `damero-${puzzle}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

function resize(rows, cols) {
  const side = (input) => Math.max(1, Math.min(Math.round(input.valueAsNumber) || 1, setup.side));
  return change({ ...blank(puzzle, side(rows), side(cols)), closed: position().closed });
}

function open(name) {
  puzzle = name;
  for (const tab of all("[role=tab]")) {
    tab.ariaSelected = String(tab.dataset.puzzle === name);
    tab.tabIndex = tab.dataset.puzzle === name ? 0 : -1;
  }
  $("panel").setAttribute("aria-labelledby", `tab-${name}`);
  for (const node of all("[data-for]")) node.hidden = !node.dataset.for.includes(name);
  $("show").replaceChildren(...setup.shows[name].map((show) => new Option(show.title, show.name)));
  return refresh();
}

async function followLink() {
  const linked = fromLink(location.hash, setup.side);
  const broken = location.hash.length > 1 && !linked;
  if (linked) histories[linked.puzzle].at = histories[linked.puzzle].positions.push(linked) - 1;
  await open(linked?.puzzle ?? puzzle);
  if (broken) say("bad", word("bad-link"));
}

function paint(theme) {
  document.documentElement.dataset.theme = theme;
  $("theme").textContent = word(theme === "dark" ? "light" : "dark");
}

async function translate(language) {
  await speak(language);
  document.documentElement.lang = setup.lang;
  for (const node of all("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of all("[data-label]")) node.title = node.ariaLabel = word(node.dataset.label);
  paint(localStorage.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
}

const clicks = {
  undo: () => travel(-1),
  redo: () => travel(1),
  clear: () => change({ ...blank(puzzle, position().rows, position().cols), closed: position().closed }),
  check: async () => (await refresh())?.status === "unfinished" && say("good", word("so-far"), $("message").textContent),
  possible: () => finish("possible"),
  hint: () => finish("hint"),
  finish: () => finish("finish"),
  cancel: () => (search.abort(), say("", word("cancelled"))),
  watch: () => (player.show ? refresh() : watch()),
  puzzle: () => fetchSquare("puzzle"),
  baizi: () => fetchSquare("baizi"),
  design: () => fetchSquare("design", { date: $("date").value }),
  theme: () => paint((localStorage.theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark")),
  language: () => translate((localStorage.language = setup.lang === "en" ? "es" : "en")).then(() => open(puzzle)),
};
const changes = {
  rows: () => resize($("rows"), $("cols")),
  cols: () => resize($("rows"), $("cols")),
  order: () => resize($("order"), $("order")),
  wanted: () => change({ wanted: Math.max(1, Math.min(Math.round($("wanted").valueAsNumber) || 1, 9999)) }),
  closed: () => change({ closed: $("closed").checked }),
  show: () => player.show && (player.close(), watch()),
};
for (const [id, action] of Object.entries(clicks)) $(id).onclick = () => attempt(action);
for (const [id, action] of Object.entries(changes)) $(id).onchange = () => attempt(action);
for (const button of all("[data-format]")) button.onclick = () => attempt(() => download(button.dataset.format));
all("[role=tab]").forEach((tab, index, tabs) => {
  tab.onclick = () => attempt(() => open(tab.dataset.puzzle));
  tab.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = tabs.at((index + step) % tabs.length);
    next.focus();
    next.click();
  };
});
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  attempt(() => travel(key === "y" || event.shiftKey ? 1 : -1));
});
addEventListener("hashchange", () => attempt(followLink));

await translate(new URLSearchParams(location.search).get("lang") ?? localStorage.language);
await attempt(followLink);
