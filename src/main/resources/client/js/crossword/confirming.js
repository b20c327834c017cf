// Whether a right word shows as solved at once, and what a player is told while it does not.
import { t } from "../i18n/i18n.js";
import { browserStore } from "../storage.js";
import { html } from "../ui/lit.js";
import { squaresIn } from "./geometry.js";

const KEY = "gridhall.unconfirmedWords";

/** What the player's choice adds to a new game. Without it the server decides, by the puzzle's style. */
export const confirmingOption = () => (browserStore.get(KEY) ? { confirmWords: false } : {});

/** The device remembers it. */
export const confirmingChoice = () =>
  html`<label class="checkbox">
    <input
      type="checkbox"
      .checked=${Boolean(browserStore.get(KEY))}
      @change=${(/** @type {any} */ event) => browserStore.set(KEY, event.target.checked || null)}
    />
    <span><b>${t("crossword.unconfirmed")}</b><small>${t("crossword.unconfirmedHelp")}</small></span>
  </label>`;

/**
 * Words solved, or squares filled where that is all that the player may know.
 * @param {Api.CrosswordGame} game
 */
export function progressText({ confirmWords, status, crossword, userGrid, solvedWordIndexes }) {
  if (confirmWords || status === "ended")
    return t("crossword.progress", { solved: solvedWordIndexes.length, total: crossword.words.length });
  const squares = squaresIn(crossword);
  const filled = squares.filter(({ row, col }) => userGrid[row][col]).length;
  return t("crossword.filled", { filled, total: squares.length });
}
