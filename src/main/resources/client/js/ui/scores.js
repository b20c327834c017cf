// Scores, their marks and a player's standing, as every page words them.
import { clock, language, t } from "../i18n/i18n.js";
import { html } from "./lit.js";
import { icon, meter } from "./widgets.js";

/**
 * A score in its game's unit.
 * @param {Api.Mode} kind
 * @param {number} count
 */
export const scoreText = (kind, count) => t(kind === "run" ? "floors" : "points", { count });

/**
 * The help that a crossword was solved with.
 * @param {Api.Help} help
 */
export function helpOf({ hintsUsed = 0, lettersRevealed = 0, wordsChecked, cellsRevealed }) {
  const hints = hintsUsed + lettersRevealed;
  return [
    hints && t("hints", { count: hints }),
    wordsChecked && t("wordsChecked", { count: wordsChecked }),
    cellsRevealed && t("cellsRevealed", { count: cellsRevealed }),
  ].filter(Boolean);
}

/**
 * The tie-breaks and marks of a result.
 * @param {Api.Details | null} details
 */
export function marksOf(details) {
  const { timeSeconds, gold, layout, completedCount, hardMode, coop } = details ?? {};
  return [
    timeSeconds !== undefined && clock(timeSeconds),
    gold !== undefined && t("goldAmount", { count: gold }),
    layout === "classic" && t("layout.classic"),
    completedCount !== undefined && t("words", { count: completedCount }),
    ...helpOf(details ?? {}),
    hardMode && t("hurdle.hardMode"),
    coop && t("coop.mark"),
  ].filter(Boolean);
}

/**
 * The streak with its next milestone, and the level with its title.
 * @param {Api.Profile} profile
 */
export function standingView({ stats: { streak, nextStreakMilestone, level, levelTitle, points } }) {
  return html`<div class="standing">
    <div class="card">
      ${icon("flame")}
      <div class="grow">
        <b>${t("streak", { count: streak })}</b>
        <small>${nextStreakMilestone ? t("streak.next", { count: nextStreakMilestone }) : t("streak.top")}</small>
        ${meter(streak, nextStreakMilestone ?? streak)}
      </div>
    </div>
    <div class="card">
      ${icon("star")}
      <div class="grow">
        <b>${levelTitle[language()]}</b>
        <small>${t("level", { level })}</small>
        <small>${t("points", { count: points })}</small>
      </div>
    </div>
  </div>`;
}
