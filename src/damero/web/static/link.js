// A position, and the same position as the fragment of a URL. Cells are [row, col], from 1.

const VERSION = "1";
const LISTS = ["blocked", "queens", "path", "given"];
export const PUZZLES = ["queens", "knight", "magic"];

export function blank(puzzle, rows = puzzle === "magic" ? 4 : 8, cols = rows) {
  const position = { puzzle, rows, cols, wanted: Math.min(rows, cols), closed: false };
  for (const list of LISTS) position[list] = [];
  position.grid = puzzle === "magic" ? Array.from({ length: rows }, () => Array(rows).fill(0)) : [];
  return position;
}

export function toLink(position) {
  const parts = [`v=${VERSION}`, `puzzle=${position.puzzle}`, `board=${position.rows}x${position.cols}`];
  if (position.puzzle === "queens") parts.push(`wanted=${position.wanted}`);
  if (position.closed) parts.push("closed=1");
  for (const list of [...LISTS, "grid"]) {
    if (position[list].flat().some(Boolean)) parts.push(`${list}=${position[list].join(";")}`);
  }
  return `#${parts.join("&")}`;
}

/** The position in a link, or null if it is not one that this page can show. */
export function fromLink(fragment, longestSide) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [rows, cols] = (fields.get("board") ?? "").split("x").map(Number);
  const within = (number, most) => Number.isInteger(number) && number >= 1 && number <= most;
  const puzzle = fields.get("puzzle");
  if (fields.get("v") !== VERSION || !PUZZLES.includes(puzzle)) return null;
  if (!within(rows, longestSide) || !within(cols, longestSide)) return null;
  const position = blank(puzzle, rows, puzzle === "magic" ? rows : cols);
  for (const list of [...LISTS, "grid"]) {
    if (fields.get(list)) position[list] = fields.get(list).split(";").map((row) => row.split(",").map(Number));
  }
  position.wanted = Number(fields.get("wanted") ?? position.wanted);
  position.closed = fields.has("closed");
  const isCell = (cell) => cell.length === 2 && within(cell[0], rows) && within(cell[1], position.cols);
  const isRow = (row) => row.length === rows && row.every(Number.isInteger);
  const gridFits = puzzle !== "magic" || (position.grid.length === rows && position.grid.every(isRow));
  return gridFits && within(position.wanted, 1e9) && LISTS.every((list) => position[list].every(isCell)) ? position : null;
}
