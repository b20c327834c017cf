// How a mode is shown on cards, in choices and on its starting page.
import { t } from "../i18n/i18n.js";
import { html } from "../ui/lit.js";
import { choice, icon } from "../ui/widgets.js";
import { allModes } from "./catalog.js";

/** @param {Mode} mode */
export const badgeView = (mode) => html`<span class="badge" data-game=${mode.id}>${icon(mode.icon)}</span>`;

/**
 * @param {Mode} mode
 * @param {string} href
 * @param {string} title
 * @param {unknown} note
 */
export const linkCard = (mode, href, title, note) =>
  html`<a class="card row" data-game=${mode.id} href=${href}>
    ${badgeView(mode)}<span class="grow"><b>${title}</b><small>${note}</small></span
    >${icon("next")}
  </a>`;

/** @param {Mode} mode */
export function emblemView(mode) {
  const tileView = (/** @type {string} */ tile) => {
    const [look, content = ""] = tile.split(":");
    return html`<i class="art-${look}">${content.length > 1 ? icon(content) : content}</i>`;
  };
  const tiles = mode.emblem().flatMap((row) => row.split(" "));
  return html`<div class="art" aria-hidden="true">${tiles.map(tileView)}</div>`;
}

/**
 * Radio buttons for every mode of every game.
 * @param {Mode} chosen
 * @param {(mode: Mode) => unknown} onChoose
 */
export const modeChoice = (chosen, onChoose) =>
  choice(t("leaderboards.game"), allModes(), chosen, (mode) => t(`${mode.id}.name`), onChoose);

/**
 * The top of a mode's starting page.
 * @param {Mode} mode
 */
export const lobbyHeader = (mode) =>
  html`<header class="lobby-header">
    ${emblemView(mode)}
    <div>
      <h1>${t(`${mode.id}.name`)}</h1>
      <p>${t(`${mode.id}.pitch`)}</p>
    </div>
  </header>`;

/** @param {[string, import("../i18n/i18n.js").TextKey][]} rules each rule's icon and text */
export const rulesView = (rules) =>
  html`<ul class="how-to">
    ${rules.map(([symbol, text]) => html`<li>${icon(symbol)}${t(text)}</li>`)}
  </ul>`;

/**
 * A starting page that lists a mode's rules above its options.
 * @param {Mode} mode
 * @param {Parameters<typeof rulesView>[0]} rules
 * @param {() => unknown} optionsView
 * @returns {Page}
 */
export const lobbyPage = (mode, rules, optionsView) => ({
  title: t(`${mode.id}.name`),
  view: () =>
    html`<div class="stack loose narrow" data-game=${mode.id}>
      ${lobbyHeader(mode)}
      <section class="card stack">${rulesView(rules)} ${optionsView()}</section>
    </div>`,
});
