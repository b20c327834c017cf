import { offeredLanguages } from "../dailies.js";
import { languageAmong, wordsLanguageChoice } from "../languages.js";
import { startGame } from "../games.js";
import { t } from "../i18n/i18n.js";
import { keepInAddress } from "../navigation.js";
import { lobbyHeader } from "../ui/game-parts.js";
import { html } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { icon } from "../ui/widgets.js";

const RULES = /** @type {const} */ ([
  ["grid", "mini.crossed"],
  ["check", "mini.unconfirmed"],
  ["trophy", "mini.ranked"],
]);

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function miniLobby({ query }) {
  const languages = await offeredLanguages("mini");
  let language = languageAmong(languages, query.get("language"));

  /** @param {string} chosen */
  function choose(chosen) {
    language = chosen;
    keepInAddress({ language });
    redraw();
  }

  const start = (daily = "") => action(() => startGame("crossword", { style: "mini", language, daily: daily || null }));

  return {
    title: t("mini.name"),
    view: () =>
      html`<div class="stack loose narrow" data-game="mini">
        ${lobbyHeader("mini")}
        <section class="card stack">
          <ul class="how-to">
            ${RULES.map(([picture, text]) => html`<li>${icon(picture)}${t(text)}</li>`)}
          </ul>
          ${wordsLanguageChoice(languages, language, choose)}
          <button class="button primary" @click=${start()}>${icon("play")}${t("mini.new")}</button>
          <div class="actions">
            <button class="button" @click=${start("today")}>${icon("star")}${t("mini.today")}</button>
            <a class="button" href="#/archive?game=mini&language=${language}"
              >${icon("calendar")}${t("archive.title")}</a
            >
          </div>
        </section>
      </div>`,
  };
}
