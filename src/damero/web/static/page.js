// The page starts here. The library says what each tab is, and what a move makes of a position.

import { setup, tabWithId, word } from "./api.js";
import { Buttons, NOTICE_AFTER_MS } from "./buttons.js";
import { copyLink, listenForPastes } from "./clipboard.js";
import { Controls } from "./controls.js";
import { all, byId, complain, say } from "./dom.js";
import { Game } from "./game.js";
import { Gestures } from "./gestures.js";
import { ready } from "./host.js";
import { Scoreboard } from "./scoreboard.js";
import { speakFirstLanguage, speakOtherLanguage, startHelpers, startTheme } from "./settings.js";
import { isOwnAddress, recalled } from "./storage.js";
import { Tabs } from "./tabs.js";

startTheme();
startHelpers();
await speakFirstLanguage();

const tabs = new Tabs((id) => game.open(id));
const controls = new Controls({
  play: (move, value) => game.play({ move, value }),
  press: (action) => inView(() => buttons.press(action)),
  read: (action, file) => inView(() => buttons.readPicture(action, file)),
  makeSheet: (action, request) => inView(() => buttons.makeSheet(action, request)),
});
const game = new Game({ tabs, controls, scoreboard: new Scoreboard(), onChange: () => buttons.abort() });
const buttons = new Buttons(game, controls);

new Gestures(byId("board"), {
  tab: () => game.tab,
  play: (move, options) => (move.move !== null || game.player.isOpen) && game.play(move, options),
  isModeOn: () => controls.isModeOn,
  leave: () => byId("message").focus(),
  // A number may be written otherwise than it was typed.
  onLeftField: () => buttons.afterMoves(() => game.player.isOpen || game.redraw()),
});

/** Do something that shows on the board, and has an answer. Its button may be far below both. */
async function inView(action) {
  game.player.pause();
  scrollTo(0, 0);
  document.querySelector(".side").scrollTo(0, 0);
  await buttons.afterMoves(action);
  if (game.player.isOpen) byId("goal").scrollIntoView({ block: "start" });
  else byId("offers").scrollIntoView({ block: "nearest" });
}

function onShortcut(event) {
  const key = event.key?.toLowerCase();
  const isOwnText = event.target.matches?.('textarea, input[type="text"]');
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isOwnText) return;
  event.preventDefault();
  game.moveInHistory(key === "y" || event.shiftKey ? 1 : -1);
}

function readPasted(reader, kind, content) {
  if (reader.id !== game.tab.id) game.open(reader.id);
  inView(() =>
    kind === "picture" ? buttons.readPicture(controls.pictureAction, content) : buttons.press(controls.paste(content)),
  );
}

function listen() {
  const actions = {
    check: () => buttons.check(),
    hint: () => buttons.hint(),
    finish: () => buttons.finish(),
    puzzle: () => buttons.newPuzzle(),
    "next-puzzle": () => buttons.newPuzzle(),
    daily: () => buttons.dailyPuzzle(),
    watch: () => buttons.watch(byId("show").value),
    stop: () => game.show(),
    "earlier-game": () => game.resumeEarlier(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => inView(action);
  for (const button of all("[data-format], [data-paper]")) {
    const { format } = button.dataset;
    button.onclick = () => {
      game.player.pause();
      buttons.afterMoves(() => (format ? buttons.download(format) : buttons.press("paper")));
    };
  }
  byId("undo").onclick = () => game.moveInHistory(-1);
  byId("redo").onclick = () => game.moveInHistory(1);
  byId("clear").onclick = () => game.play({ move: "clear" });
  // Safari lets a script copy only during the click itself.
  byId("copy-link").onclick = () => {
    const copied = copyLink(game.view.screen);
    inView(() => copied);
  };
  byId("more").onclick = () => byId("answer").scrollIntoView();
  byId("show").onchange = () => game.player.isOpen && byId("watch").click();
  byId("language").onclick = () => buttons.afterMoves(() => speakOtherLanguage().then(() => game.reword()));
  byId("zoom").onclick = () => (byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed")));
  byId("print").onclick = () => print();
  byId("close-preview").onclick = () => byId("preview").close();
  addEventListener("keydown", onShortcut);
  listenForPastes(() => game.tab, readPasted);
  // The link is taken from the event, since an earlier move may yet write its own over it.
  addEventListener("hashchange", (event) => game.followLink(new URL(event.newURL).hash, { isForeign: !isOwnAddress() }));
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
  if (link) game.followLink(link, { isForeign: true });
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
