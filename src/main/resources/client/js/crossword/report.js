import { t } from "../i18n/i18n.js";
import { reportButton } from "../reporting.js";
import { labelOf } from "./clues.js";
import { inClueOrder } from "./geometry.js";

/**
 * @param {Api.Crossword} crossword
 * @param {number} [currentIndex] of the word to offer first
 */
export function reportPuzzleButton(crossword, currentIndex) {
  const { id: crosswordId, category, style } = crossword;
  /** @type {[string, object][]} */
  const clues = inClueOrder(crossword)
    .filter((word) => word.clue)
    .toSorted((one, other) => Number(other.index === currentIndex) - Number(one.index === currentIndex))
    .map((word) => [`${labelOf(word)}: ${word.clue}`, { crosswordId, wordIndex: word.index }]);
  const uploaded = category === null && style !== "mini";
  return reportButton(t("report.puzzle"), uploaded ? [[t("report.whole"), { crosswordId }], ...clues] : clues);
}
