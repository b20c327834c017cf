import { isSame } from "./geometry.js";

/**
 * The game with these letters and their marks in it, and in a shared game their writer's seat.
 * @param {Api.CrosswordGame} game
 * @param {Api.CellMove["cells"]} cells
 * @param {string | undefined} playerId
 * @returns {Api.CrosswordGame}
 */
export function withCells(game, cells, playerId) {
  const userGrid = game.userGrid.map((row) => [...row]);
  const coop = game.coop && { ...game.coop, writers: game.coop.writers.map((row) => [...row]) };
  const seat = coop?.players.find((player) => player.playerId === playerId)?.seat ?? null;
  for (const { row, col, value, revealed } of cells) {
    if (coop && (revealed || value !== userGrid[row][col])) coop.writers[row][col] = value && !revealed ? seat : null;
    userGrid[row][col] = value;
  }
  const markedCells = [
    ...game.markedCells.filter((marked) => !cells.some((cell) => isSame(cell, marked))),
    ...cells.filter(({ pencil, wrong, revealed }) => pencil || wrong || revealed),
  ];
  return { ...game, userGrid, markedCells, coop };
}

/**
 * Only an event of letters tells enough, and not to a paused game: they lift the pause, which hid the clues.
 * @param {Api.CrosswordGame} game
 * @param {Api.GameEvent} event
 */
export const afterEvent = (game, { version, playerId, cells, solvedWordIndexes = game.solvedWordIndexes }) =>
  cells && !game.paused ? { ...withCells(game, cells, playerId), version, solvedWordIndexes } : null;
