// The page starts here. The library says what each tab is, and what a move makes of a position.

import { setup, tabWithId, word } from "./api.js";
import { Buttons, NOTICE_AFTER_MS } from "./buttons.js";
import { Controls } from "./controls.js";
import { all, byId, complain, say } from "./dom.js";
import { Game } from "./game.js";
import { Gestures } from "./gestures.js";
import { ready } from "./host.js";
import { recalled, speakFirstLanguage, speakOtherLanguage, switchTheme } from "./settings.js";
import { Tabs } from "./tabs.js";

await speakFirstLanguage();

const tabs = new Tabs((id) => game.open(id));
const controls = new Controls({
  play: (move, value) => game.play({ move, value }),
  press: (action) => inView(() => buttons.press(action)),
  read: (action, file) => inView(() => buttons.readPicture(action, file)),
});
const game = new Game({ tabs, controls, onChange: () => buttons.abort() });
const buttons = new Buttons(game, controls);

new Gestures(byId("board"), {
  tab: () => game.tab,
  play: (move, cell, { value, ...options } = {}) => {
    if (move !== null || game.player.isOpen) game.play({ move, cell, value }, options);
  },
  isModeOn: () => controls.isModeOn,
  leave: () => byId("message").focus(),
  // What was left half typed is no number, and gives way to what the cell really holds.
  onLeftField: () => buttons.afterMoves(() => game.player.isOpen || game.redraw()),
});

/** Do something that shows on the board. On a phone, its button may be far below that. */
function inView(action) {
  game.player.pause();
  scrollTo(0, 0);
  return buttons.afterMoves(action);
}

function moveInHistory(offset) {
  scrollTo(0, 0);
  game.moveInHistory(offset);
}

function onShortcut(event) {
  const key = event.key?.toLowerCase();
  const isOwnText = event.target.matches?.('textarea, input[type="text"]');
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isOwnText) return;
  event.preventDefault();
  moveInHistory(key === "y" || event.shiftKey ? 1 : -1);
}

/** Give a picture that is pasted or dropped anywhere to the tab that can read one. */
function onFiles(event, files) {
  const picture = [...files].find((file) => file.type.startsWith("image/"));
  const reader = setup.tabs.find((tab) => tab.controls.flat().some(({ kind }) => kind === "picture"));
  if (!picture || !reader) return;
  event.preventDefault();
  if (!controls.pictureAction) game.open(reader.id);
  inView(() => buttons.readPicture(controls.pictureAction, picture));
}

function switchZoom() {
  byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed"));
}

function listen() {
  const actions = {
    check: () => buttons.check(),
    hint: () => buttons.hint(),
    finish: () => buttons.finish(),
    watch: () => buttons.watch(byId("show").value),
    stop: () => game.show(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => inView(action);
  for (const button of all("[data-format]")) {
    button.onclick = () => {
      game.player.pause();
      buttons.afterMoves(() => buttons.download(button.dataset.format));
    };
  }
  byId("undo").onclick = () => moveInHistory(-1);
  byId("redo").onclick = () => moveInHistory(1);
  byId("clear").onclick = () => game.play({ move: "clear" });
  byId("show").onchange = () => game.player.isOpen && byId("watch").click();
  byId("language").onclick = () => buttons.afterMoves(() => speakOtherLanguage().then(() => game.reword()));
  byId("theme").onclick = switchTheme;
  byId("zoom").onclick = switchZoom;
  byId("print").onclick = () => print();
  byId("close-preview").onclick = () => byId("preview").close();
  addEventListener("keydown", onShortcut);
  addEventListener("paste", (event) => onFiles(event, event.clipboardData.files));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => onFiles(event, event.dataTransfer.files));
  // The link is taken from the event, since an earlier move may yet write its own over it.
  addEventListener("hashchange", (event) => game.followLink(new URL(event.newURL).hash));
}

/** Show a board at once. If it is not the one that was asked for, it is dimmed until that comes. */
async function start() {
  const link = location.hash;
  const linked = new URLSearchParams(link.slice(1));
  const ofLink = setup.tabs.filter(({ name, mode }) => name === linked.get("puzzle") && (!mode || linked.has(mode)));
  const first = ofLink.find(({ mode }) => mode) ?? ofLink[0] ?? tabWithId(recalled("tab")) ?? setup.tabs[0];
  game.begin(first);
  const isProvisional = (link || recalled(`position-${first.id}`) || first.view.screen.link) !== first.view.screen.link;
  byId("board").inert = isProvisional;
  if (isProvisional) say("", []);
  if (link) game.followLink(link);
  else game.open(first.id, { isNew: false });

  const notice = setTimeout(() => {
    say("", [word("loading")]);
    byId("loading").hidden = false;
  }, NOTICE_AFTER_MS);
  await ready((share) => (byId("loading").value = share)).catch(complain);
  clearTimeout(notice);
  byId("loading").hidden = true;
  await game.queue.settled();
  byId("board").inert = false;
}

listen();
await start();
