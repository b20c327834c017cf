import { api } from "../api/api.js";
import { DIFFICULTIES } from "../crossword/lobby.js";
import { sizeOf } from "../crossword/puzzle.js";
import { offeredLanguages } from "../dailies.js";
import { languageAmong, languageOptions } from "../languages.js";
import { languageName, loadLanguages, preferredLanguage } from "../hurdle/languages.js";
import { language, t } from "../i18n/i18n.js";
import { knownProfile } from "../player.js";
import { checkbox, optionOf, select } from "../ui/form.js";
import { html, keyed } from "../ui/lit.js";
import { report } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";

/**
 * One game's part of the form for a new challenge, and of its request.
 * @typedef {{ fields: () => unknown, of: (values: Record<string, string>) => object }} Options
 */

/** Stands for a new Mini in the list of puzzles. */
const MINI = "mini";

/**
 * @param {string} crosswordId the crossword chosen at first; empty for a generated one
 * @returns {Promise<Record<Api.Kind, Options>>}
 */
export const gameOptions = async (crosswordId) => ({
  crossword: await crosswordOptions(crosswordId),
  run: {
    fields: () =>
      select(
        t("run.layout"),
        "layout",
        /** @type {const} */ (["no-guess", "classic"]).map((layout) => [layout, t(`layout.${layout}`)]),
        "no-guess",
      ),
    of: ({ layout }) => ({ layout }),
  },
  hurdle: hurdleOptions(await loadLanguages()),
});

/**
 * @param {string[]} languages
 * @returns {Options}
 */
const hurdleOptions = (languages) => ({
  fields: () =>
    html`${select(
      t("wordsLanguage"),
      "language",
      languages.map((id) => [id, languageName(id)]),
      preferredLanguage(languages),
    )}
    ${checkbox(t("hurdle.hardMode"), "hardMode", { help: t("hurdle.hardModeHelp") })}`,
  of: ({ language, hardMode }) => ({ language, hardMode: Boolean(hardMode) }),
});

/**
 * @param {string} wanted
 * @returns {Promise<Options>}
 */
async function crosswordOptions(wanted) {
  const categoriesIn = (/** @type {string} */ language) => api.all("/crossword-categories", { language });
  /** @type {string} */
  let bank = language();
  /** @type {[Api.CrosswordTitle[], Api.Category[]]} */
  const [mine, firstCategories] = await Promise.all([api.all("/crosswords/titles"), categoriesIn(bank)]);
  const banks = await offeredLanguages("crossword");
  const ofMinis = await offeredLanguages("mini");
  let categories = firstCategories;
  let crosswordId = mine.some(({ id }) => id === wanted) ? wanted : "";

  /** @param {string} chosen */
  function choosePuzzle(chosen) {
    crosswordId = chosen;
    redraw();
  }

  /** @param {string} chosen */
  async function chooseBank(chosen) {
    bank = chosen;
    const loaded = await categoriesIn(chosen);
    if (bank === chosen) categories = loaded;
    redraw();
  }

  const generatedView = () =>
    html`<div class="pair">
      ${select(t("wordsLanguage"), "language", languageOptions(banks), bank, (chosen) => chooseBank(chosen).catch(report))}
      ${keyed(categories, select(t("challenge.theme"), "category", [["", t("challenge.anyTheme")], ...categories.map(optionOf)], ""))}
      ${select(
        t("difficulty"),
        "difficulty",
        DIFFICULTIES.map((value) => [value, t(`difficulty.${value}`)]),
        knownProfile()?.defaultDifficulty ?? "medium",
      )}
    </div>`;

  const miniView = () => select(t("wordsLanguage"), "language", languageOptions(ofMinis), languageAmong(ofMinis));

  const themedView = () =>
    html`${crosswordId ? html`<p class="muted">${t("challenge.authorUnranked")}</p>` : html`<a href="#/make">${t("challenge.makeOwn")}</a>${generatedView()}`}
    ${checkbox(t("crossword.unconfirmed"), "unconfirmed", { help: t("challenge.unconfirmedHelp") })}`;

  const puzzles = mine.map((each) =>
    optionOf({ id: each.id, name: `${each.title ?? t("crossword.name")} · ${sizeOf(each, each.wordCount)}` }),
  );
  return {
    fields: () =>
      html`${select(t("challenge.puzzle"), "crosswordId", [["", t("challenge.generated")], [MINI, t("mini.challenge")], ...puzzles], crosswordId, choosePuzzle)}
      ${crosswordId === MINI ? miniView() : themedView()}`,
    of: ({ language, category, difficulty, unconfirmed }) =>
      crosswordId === MINI
        ? { style: "mini", language, confirmWords: false }
        : {
            ...(crosswordId ? { crosswordId } : { language, difficulty, category: category || null }),
            ...(unconfirmed && { confirmWords: false }),
          },
  };
}
