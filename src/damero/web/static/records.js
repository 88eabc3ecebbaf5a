// What the browser keeps of play: a record of each recent game, the best times, and the days' puzzles.

import { StoredList } from "./storage.js";

const games = new StoredList("games", 60);
const bests = new StoredList("best-times", 500);
const days = new StoredList("days-solved", 10_000);

/**
 * A game's record, by the link to its `task`. It has the `link` that it has reached, its `ms`, its `hints`,
 * whether it `isAided` by more than those or `isDone`, the `level` and the `day` of a new puzzle, and any
 * link to it that someone has `sent`.
 */
export const recordOf = (task) => games.items.find((record) => record.task === task) ?? null;

export const keep = (record) => games.add(record, (other) => other.task === record.task);

/** The best time for a `kind` of puzzle, in milliseconds, if there is one. */
export const bestTime = (kind) => bests.items.find((best) => best.kind === kind)?.ms;

/** Keep a time if it is the best of its kind, and say whether it has beaten another. */
export function offerTime(kind, ms) {
  const best = bestTime(kind);
  if (best === undefined || ms < best) bests.add({ kind, ms }, (other) => other.kind === kind);
  return ms < best;
}

/** The date so many days ago, as in "2027-01-31", by the user's own clock. */
export function dayOf(ago = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago)).toISOString().slice(0, 10);
}

export const markSolved = (day, puzzle) => days.add(`${day} ${puzzle}`);

export const isSolvedToday = (puzzle) => days.items.includes(`${dayOf()} ${puzzle}`);

/** The days in a row on which some puzzle of the day was solved. Today's may be still to come. */
export function streak() {
  const solved = new Set(days.items.map((item) => item.split(" ")[0]));
  const latest = solved.has(dayOf()) ? 0 : 1;
  let ago = latest;
  while (solved.has(dayOf(ago))) ago += 1;
  return ago - latest;
}
