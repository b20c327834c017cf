/** Flags that the server has not confirmed yet. They show at once, however slow the connection. */
export class UnsentFlags {
  /** @type {Set<Square & { symbol: string }>} */
  #marks = new Set();

  /**
   * @param {Square} square
   * @param {boolean} flagged
   * @returns {() => void} to call when the move has been answered or dropped
   */
  add(square, flagged) {
    const mark = { ...square, symbol: flagged ? "F" : "#" };
    this.#marks.add(mark);
    return () => void this.#marks.delete(mark);
  }

  /**
   * @param {Api.Run} run
   * @returns {Api.Run}
   */
  over(run) {
    const board = run.board.map((line) => [...line]);
    for (const { row, col, symbol } of this.#marks) if ("#F".includes(board[row][col])) board[row][col] = symbol;
    return { ...run, board: board.map((line) => line.join("")) };
  }
}
