import { startGame } from "../games/match.js";
import { lobbyPage, rulesView } from "../games/mode-views.js";
import { t } from "../i18n/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { choice } from "../ui/widgets.js";
import { DESCENT, ENDLESS } from "./modes.js";

export const LAYOUTS = /** @type {const} */ (["no-guess", "classic"]);

/** @type {Parameters<typeof lobbyPage>[1]} */
const RULES = [
  ["dig", "run.how.reveal"],
  ["flag", "run.how.flag"],
  ["heart", "run.how.lives"],
  ["coin", "run.how.gold"],
];

/** @type {typeof RULES} */
const DESCENT_RULES = [
  ...RULES.slice(0, 2),
  ["heart", "descent.how.lives"],
  ["rune", "descent.how.runes"],
  ["trophy", "descent.board"],
];

/** A daily, a challenge and the embed all begin a Descent without passing its lobby. */
export const descentRulesButton = () =>
  html`<button class="button" @click=${() => openDialog(t("descent.how"), () => rulesView(DESCENT_RULES))}>
    ${t("descent.how")}
  </button>`;

/** @returns {Promise<Page>} */
export async function descentLobby() {
  const start = action(() => startGame("run", DESCENT.selector));
  return lobbyPage(
    DESCENT,
    DESCENT_RULES,
    () => html`<button class="button primary" @click=${start}>${t("play")}</button>`,
  );
}

/** @returns {Promise<Page>} */
export async function runLobby() {
  /** @type {Api.Run["layout"]} */
  let layout = "no-guess";
  const choose = (/** @type {Api.Run["layout"]} */ chosen) => {
    layout = chosen;
    redraw();
  };
  return lobbyPage(
    ENDLESS,
    RULES,
    () =>
      html`${choice(t("run.layout"), LAYOUTS, layout, (value) => t(`layout.${value}`), choose)}
        <p class="muted">${t(`layout.${layout}.help`)}</p>
        <button class="button primary" @click=${action(() => startGame("run", { layout }))}>${t("play")}</button>`,
  );
}
