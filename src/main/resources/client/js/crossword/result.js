import { startGame } from "../games.js";
import { clock, number, percent, t } from "../i18n/i18n.js";
import { resultView } from "../ui/game-parts.js";
import { html, nothing } from "../ui/lit.js";
import { figures } from "../ui/widgets.js";

/** @param {import("../games.js").Match<Api.CrosswordGame>} match */
export function crosswordResult(match) {
  const { completion, crossword, solvedWordIndexes } = match.game;
  const { category, difficulty, language } = crossword;
  const body = completion
    ? scoreView(completion)
    : html`<p>${t("crossword.givenUpText", { solved: solvedWordIndexes.length, total: crossword.words.length })}</p>`;
  return resultView(
    match,
    t(!completion ? "crossword.givenUp" : completion.perfectGame ? "crossword.perfect" : "crossword.solved"),
    html`${body}<a href="#/puzzle/${crossword.id}">${t("puzzle.shareOrSave")}</a>`,
    // A player's own puzzle may name a category or language that has no bank.
    () => startGame("crossword", match.game.ranked ? { category, difficulty, language } : {}),
  );
}

/** @param {Api.Completion} completion */
function scoreView({ score, base, penalty, speed, accuracy, timeSeconds, wordsSolved, replay }) {
  /** @type {[string, string][]} */
  const parts = [
    [t("score.base", { count: wordsSolved }), number(base)],
    [t("score.penalty"), penalty ? `−${percent(penalty)}` : t("score.none")],
    [t("score.speed"), `×${number(speed)}`],
    [t("score.accuracy"), `×${number(accuracy)}`],
    [t("time"), clock(timeSeconds)],
  ];
  return html`<p class="big-score"><b>${number(score)}</b> ${t("pointsUnit", { count: score })}</p>
    ${figures(parts, "ledger")} ${replay ? html`<p class="muted">${t("crossword.replay")}</p>` : nothing}`;
}
