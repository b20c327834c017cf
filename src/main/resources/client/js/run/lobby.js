import { startGame } from "../games.js";
import { t } from "../i18n/i18n.js";
import { lobbyHeader } from "../ui/game-parts.js";
import { html } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { choice, icon } from "../ui/widgets.js";

/** @returns {Promise<Page>} */
export async function runLobby() {
  /** @type {Api.Run["layout"]} */
  let layout = "no-guess";
  const choose = (/** @type {Api.Run["layout"]} */ chosen) => {
    layout = chosen;
    redraw();
  };
  return {
    title: t("run.name"),
    view: () =>
      html`<div class="stack loose narrow" data-game="run">
        ${lobbyHeader("run")}
        <section class="card stack">
          <ul class="how-to">
            <li>${icon("dig")}${t("run.how.reveal")}</li>
            <li>${icon("flag")}${t("run.how.flag")}</li>
            <li>${icon("heart")}${t("run.how.lives")}</li>
            <li>${icon("coin")}${t("run.how.gold")}</li>
          </ul>
          ${choice(t("run.layout"), /** @type {const} */ (["no-guess", "classic"]), layout, (value) => t(`layout.${value}`), choose)}
          <p class="muted">${t(`layout.${layout}.help`)}</p>
          <button class="button primary" @click=${action(() => startGame("run", { layout }))}>${t("play")}</button>
        </section>
      </div>`,
  };
}
