import { startGame } from "../games.js";
import { t } from "../i18n/i18n.js";
import { checkbox, form } from "../ui/form.js";
import { lobbyHeader } from "../ui/game-parts.js";
import { html } from "../ui/lit.js";
import { icon } from "../ui/widgets.js";
import { legendView } from "./board.js";
import { languageChoice, loadLanguages, preferLanguage, preferredLanguage } from "./languages.js";

/** @returns {Promise<Page>} */
export async function hurdleLobby() {
  const languages = await loadLanguages();
  const start = form(({ hardMode }) =>
    startGame("hurdle", { language: preferredLanguage(languages), hardMode: Boolean(hardMode) }),
  );
  return {
    title: t("hurdle.name"),
    view: () =>
      html`<div class="stack loose narrow" data-game="hurdle">
        ${lobbyHeader("hurdle")}
        <section class="card stack">
          <ul class="how-to">
            <li>${icon("bulb")}${t("hurdle.how.guess")}</li>
            <li>${icon("next")}${t("hurdle.how.chain")}</li>
            <li>${icon("star")}${t("hurdle.how.score")}</li>
          </ul>
          ${legendView()}
          ${start(
            t("play"),
            html`${languageChoice(languages, preferredLanguage(languages), preferLanguage)}
            ${checkbox(t("hurdle.hardMode"), "hardMode", { help: t("hurdle.hardModeHelp") })}`,
          )}
        </section>
      </div>`,
  };
}
