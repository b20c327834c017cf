// The parts of the end screen that need the server: how the player did against others, and the result's public link.
import { api } from "../api/api.js";
import { hasCode } from "../api/http.js";
import { clock, day, number, percent, t } from "../i18n/i18n.js";
import { linkTo } from "../navigation.js";
import { SITE_NAME } from "../site.js";
import { html, nothing } from "../ui/lit.js";
import { action, notify } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { share } from "../ui/share.js";
import { icon, joinNotes } from "../ui/widgets.js";

/** @typedef {import("./match.js").Match<any>} Match */
/** @typedef {{ stats?: Api.DailyStats, shared?: Api.Share }} Extras */

/** @type {WeakMap<Match, Extras>} */
const extrasByMatch = new WeakMap();

/**
 * The extras are read when the end screen is first drawn. The screen does not wait for them, and does without them if
 * they cannot be read.
 * @param {Match} match
 */
function extrasOf(match) {
  const known = extrasByMatch.get(match);
  if (known) return known;
  /** @type {Extras} */
  const extras = {};
  extrasByMatch.set(match, extras);
  void Promise.allSettled([
    readStats(match).then((stats) => (extras.stats = stats)),
    api.get(`/shares?gameId=${match.game.id}`).then(({ items }) => (extras.shared ??= items[0])),
  ]).then(redraw);
  return extras;
}

/**
 * @param {Match} match
 * @returns {Promise<Api.DailyStats | undefined>}
 */
async function readStats({ descriptor, game }) {
  if (!game.dailyDate) return undefined;
  const { mode, language } = descriptor.summarise(game);
  const daily = { game: mode.game, ...mode.selector, ...(language && { language }), date: game.dailyDate };
  return api.get(`/daily/stats?${new URLSearchParams(daily)}`);
}

/**
 * How many have solved this daily, and how many of them the player beat.
 * @param {Match} match
 */
export function comparisonView(match) {
  const { stats } = extrasOf(match);
  if (!stats?.solved) return nothing;
  const { betterThan, solved, started, medianSeconds } = stats;
  // A replay is not the game that the figure is about. Rounding down keeps "100%" for a player who beat everyone.
  const beaten = match.game.ranked && betterThan && percent(Math.floor(betterThan * 100 + 1e-9) / 100);
  const { betterThanText = (part) => t("result.betterThan", { part }) } = match.descriptor;
  return html`<p class="comparison">
    ${beaten && betterThan >= 0.01 ? html`<b>${betterThanText(beaten)}</b>` : nothing}
    <small>
      ${t("result.solvers", { solved: number(solved), started: number(started) })}
      ${medianSeconds === null ? nothing : t("result.median", { time: clock(medianSeconds) })}
    </small>
  </p>`;
}

/** @param {Match} match */
export function shareButton(match) {
  const extras = extrasOf(match);
  async function shareResult() {
    // A voided result, and any on a server that is closed to strangers, is shared as text with no page of its own.
    extras.shared = await api.create("/shares", { gameId: match.game.id }).catch((error) => {
      if (!hasCode(error, "not-shareable", "sign-ups-closed")) throw error;
    });
    await share(shareText(match, extras.shared?.url ?? linkTo("")));
  }
  return html`<button class="button" @click=${action(shareResult)}>${icon("share")}${t("share")}</button>`;
}

/**
 * Says that the result has a public page, and offers to take it back. A void has already taken the page down.
 * @param {Match} match
 */
export function sharedView(match) {
  const extras = extrasOf(match);
  return extras.shared && !match.game.voided
    ? html`<p class="actions shared">
        <a href=${extras.shared.url} target="_blank">${t("shares.page")}</a>
        ${takeBackButton(extras.shared, () => delete extras.shared)}
      </p>`
    : nothing;
}

/**
 * @param {Api.Share} shared
 * @param {() => unknown} afterwards
 */
export function takeBackButton({ id }, afterwards) {
  async function takeBack() {
    await api.once("DELETE", `/shares/${id}`).catch((error) => {
      if (!hasCode(error, "not-found")) throw error;
    });
    await afterwards();
    notify(t("shares.takenBack"), "good");
  }
  return html`<button class="button small" @click=${action(takeBack)}>${t("shares.takeBack")}</button>`;
}

/**
 * The server's text names the game in English on its first line. The rest is symbols and figures.
 * @param {Match} match
 * @param {string} link
 */
function shareText({ descriptor, game }, link) {
  const { mode, language } = descriptor.summarise(game);
  const title = [
    SITE_NAME,
    t(`${mode.id}.name`),
    language && mode.languages?.noteOf?.(language),
    game.dailyDate && day(game.dailyDate, { dateStyle: "long" }),
  ];
  return [joinNotes(title), ...game.shareText.split("\n").slice(1), link].join("\n");
}
