// Puts the page together. The library says what each tab is, and what a move makes of a position.

import { Asking } from "./asking.js";
import { Controls } from "./controls.js";
import { all, byId } from "./dom.js";
import { Gestures } from "./gestures.js";
import { ready } from "./host.js";
import { complain, say } from "./message.js";
import { setup, word } from "./server.js";
import { speakFirstLanguage, speakOtherLanguage, switchTheme } from "./settings.js";
import { recalled } from "./stored.js";
import { Table } from "./table.js";
import { idOf, Tabs, tabWithId } from "./tabs.js";

const NOTICE_AFTER_MS = 200;

await speakFirstLanguage();

const tabs = new Tabs((id) => table.open(id));
const controls = new Controls({
  play: (move, value) => table.play({ move, value }),
  press: (action) => inView(() => asking.press(action)),
  read: (action, file) => inView(() => asking.readPicture(action, file)),
});
const table = new Table({ tabs, controls, onChange: () => asking.abort() });
const asking = new Asking(table, controls);

new Gestures(byId("board"), {
  tab: () => table.drawnTab,
  play: (move, cell, { value, ...options } = {}) => {
    if (move !== null || table.player.isOpen) table.play({ move, cell, value }, { madeOn: table.drawnTab, ...options });
  },
  isModeOn: () => controls.isModeOn,
  leave: () => byId("message").focus(),
  // What was left half typed is no number, and gives way to what the cell really holds.
  onLeftField: () => asking.afterMoves(() => table.player.isOpen || table.redraw()),
});

/** Do something that shows on the board. On a phone, its button may be far below that. */
function inView(action) {
  table.player.pause();
  scrollTo(0, 0);
  return asking.afterMoves(action);
}

function undo() {
  table.past.undo();
  return table.refresh();
}

function redo() {
  table.past.redo();
  return table.refresh();
}

function onShortcut(event) {
  const key = event.key?.toLowerCase();
  const isOwnText = event.target.matches?.('textarea, input[type="text"]');
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isOwnText) return;
  event.preventDefault();
  inView(key === "y" || event.shiftKey ? redo : undo);
}

/** A picture that is pasted or dropped anywhere goes to the tab that can read one. */
function onFiles(event, files) {
  const picture = [...files].find((file) => file.type.startsWith("image/"));
  const reader = setup.tabs.find((tab) => tab.controls.flat().some(({ kind }) => kind === "picture"));
  if (!picture || !reader) return;
  event.preventDefault();
  if (!controls.pictureAction) table.open(idOf(reader));
  inView(() => asking.readPicture(controls.pictureAction, picture));
}

function switchZoom() {
  byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed"));
}

function listen() {
  const buttons = {
    undo,
    redo,
    check: () => asking.check(),
    hint: () => asking.hint(),
    finish: () => asking.finish(),
    watch: () => asking.watch(byId("show").value),
    stop: () => table.refresh(),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = () => inView(action);
  for (const button of all("[data-format]")) {
    button.onclick = () => {
      table.player.pause();
      asking.afterMoves(() => asking.download(button.dataset.format));
    };
  }
  byId("clear").onclick = () => table.play({ move: "clear" });
  byId("show").onchange = () => table.player.isOpen && byId("watch").click();
  byId("language").onclick = () => asking.afterMoves(() => speakOtherLanguage().then(() => asking.reword()));
  byId("theme").onclick = switchTheme;
  byId("zoom").onclick = switchZoom;
  byId("print").onclick = () => print();
  byId("close-preview").onclick = () => byId("preview").close();
  addEventListener("keydown", onShortcut);
  addEventListener("paste", (event) => onFiles(event, event.clipboardData.files));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => onFiles(event, event.dataTransfer.files));
  // The link is taken from the event, since an earlier move may yet write its own over it.
  addEventListener("hashchange", (event) => table.followLink(new URL(event.newURL).hash));
}

/** A board shows at once. If it is not yet the one that was asked for, it is dimmed until it is. */
async function start() {
  const link = location.hash;
  const linked = new URLSearchParams(link.slice(1));
  const ofLink = setup.tabs.filter(({ name, mode }) => name === linked.get("puzzle") && (!mode || linked.has(mode)));
  const first = ofLink.find(({ mode }) => mode) ?? ofLink[0] ?? tabWithId(recalled("tab")) ?? setup.tabs[0];
  table.begin(idOf(first));
  const isProvisional = (link || recalled(`position-${idOf(first)}`) || first.screen.link) !== first.screen.link;
  byId("board").inert = isProvisional;
  if (isProvisional) say("", []);
  if (link) table.followLink(link);
  else table.open(idOf(first), { isNew: false });

  const notice = setTimeout(() => {
    say("", [word("loading")]);
    byId("loading").hidden = false;
  }, NOTICE_AFTER_MS);
  await ready((share) => (byId("loading").value = share)).catch(complain);
  clearTimeout(notice);
  byId("loading").hidden = true;
  await table.turns.settled();
  byId("board").inert = false;
}

listen();
await start();
