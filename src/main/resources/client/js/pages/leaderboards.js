import { api } from "../api/api.js";
import { MODES, offeredLanguages } from "../dailies.js";
import { languageAmong, wordsLanguageChoice } from "../languages.js";
import { languageChoice, loadLanguages, preferredLanguage } from "../hurdle/languages.js";
import { number, t } from "../i18n/i18n.js";
import { keepInAddress } from "../navigation.js";
import { knownProfile } from "../player.js";
import { reportNameButton } from "../reporting.js";
import { failureView, optionOf, select } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { marksOf, scoreText } from "../ui/scores.js";
import { redraw } from "../ui/screen.js";
import { nameView } from "../ui/tables.js";
import { choice } from "../ui/widgets.js";

const PERIODS = /** @type {const} */ (["daily", "weekly", "all-time"]);

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function leaderboardsPage({ query }) {
  /** @type {Api.Group[]} */
  const groups = await api.all("/groups");
  const boardsView = await boards(query, groups.find(({ id }) => id === query.get("groupId"))?.id ?? "", groups);
  return {
    title: t("leaderboards.title"),
    view: () =>
      html`<div class="stack loose narrow">
        <h1>${t("leaderboards.title")}</h1>
        ${boardsView()}
      </div>`,
  };
}

/**
 * One board at a time, with the means to choose another.
 * @param {URLSearchParams} query
 * @param {string} groupId empty for the public boards
 * @param {Api.Group[]} [groups] those that the player can switch to
 */
export async function boards(query, groupId, groups = []) {
  const [languages, ofMinis] = await Promise.all([loadLanguages(), offeredLanguages("mini")]);
  const first = {
    groupId,
    game: MODES.find((mode) => mode === query.get("game")) ?? "crossword",
    period: PERIODS.find((period) => period === query.get("period")) ?? "daily",
    language: query.get("language") ?? "",
  };
  /** @param {typeof first} which */
  const languageOf = ({ game, language }) =>
    game === "mini"
      ? languageAmong(ofMinis, language)
      : (languages.find((id) => id === language) ?? preferredLanguage(languages));
  /**
   * @param {typeof first} which
   * @param {string} [extra]
   * @returns {Promise<Api.Leaderboard>}
   */
  function read(which, extra = "") {
    const { game, period, groupId } = which;
    const path = game === "mini" ? "crossword?style=mini&" : `${game}?`;
    const language = game === "hurdle" || game === "mini" ? `&language=${languageOf(which)}` : "";
    return api.get(`/leaderboards/${path}period=${period}${language}${groupId && `&groupId=${groupId}`}${extra}`);
  }
  let chosen = first;
  let board = { ...first, ...(await read(first)) };
  let loading = false;
  /** @type {unknown} */
  let failure = null;

  /**
   * @param {Partial<typeof first>} change
   * @param {string} [extra]
   */
  async function choose(change, extra) {
    const wanted = (chosen = { ...chosen, ...change });
    keepInAddress(wanted);
    loading = true;
    redraw();
    const outcome = await read(wanted, extra).then(
      (loaded) => ({ board: { ...wanted, ...loaded }, failure: null }),
      (error) => ({ board, failure: error }),
    );
    if (wanted !== chosen) return;
    ({ board, failure } = outcome);
    loading = false;
    redraw();
  }

  async function more() {
    const shown = board;
    const next = await read(shown, `&cursor=${encodeURIComponent(shown.nextCursor ?? "")}`);
    if (shown === board) board = { ...shown, ...next, items: [...shown.items, ...next.items] };
  }

  /** @param {Api.Rank} entry */
  const rowView = ({ rank, playerId, displayName, score, details }) => {
    const mine = playerId === board.me?.playerId;
    return html`<li class="row ${mine ? "mine" : ""}">
      <span class="rank rank-${rank}">${number(rank)}</span>
      <span class="grow"
        ><b>${nameView({ playerId, displayName })}</b><small>${marksOf(details).join(" · ")}</small></span
      >
      <b class="amount">${scoreText(board.game, score)}</b>
    </li>`;
  };

  const amongView = () =>
    select(
      t("leaderboards.among"),
      "groupId",
      [["", t("leaderboards.everyone")], ...groups.map(optionOf)],
      chosen.groupId,
      (groupId) => choose({ groupId }),
    );

  /** Rows are shown only under the choice that they were read for. */
  function boardView() {
    if (loading) return html`<p class="empty" role="status">${t("loading")}…</p>`;
    if (failure)
      return html`${failureView(failure)}<button class="button primary" @click=${() => choose({})}>
          ${t("retry")}
        </button>`;
    const { items, me, nextCursor } = board;
    const meApart = me && !items.some((entry) => entry.playerId === me.playerId);
    const play = html`<a class="button primary" href=${board.period === "daily" ? "#/" : `#/${board.game}`}
      >${t("play")}</a
    >`;
    if (items.length === 0)
      return html`<p class="empty">${t("leaderboards.empty")}</p>
        ${play}`;
    return html`${items[0].rank > 1 ? html`<button class="button" @click=${() => choose({})}>${t("leaderboards.top")}</button>` : nothing}
      <ol class="rows">
        ${items.map(rowView)}${meApart ? rowView(me) : nothing}
      </ol>
      ${nextCursor ? html`<button class="button" @click=${action(more)}>${t("more")}</button>` : nothing}
      ${meApart ? html`<button class="button" @click=${() => choose({}, "&around=me")}>${t("leaderboards.aroundMe")}</button>` : nothing}
      ${
        me || hidden()
          ? nothing
          : html`<p class="muted">${t("leaderboards.noPlace")}</p>
              ${play}`
      }`;
  }

  const hidden = () => !chosen.groupId && knownProfile()?.hiddenFromBoards;

  function view() {
    const dailyMini = chosen.game === "mini" && chosen.period === "daily";
    return html`<div class="stack loose" data-game=${chosen.game}>
      <div class="stack">
        ${groups.length ? amongView() : nothing}
        ${choice(
          t("leaderboards.game"),
          MODES,
          chosen.game,
          (kind) => t(`${kind}.name`),
          (game) => choose({ game }),
        )}
        ${choice(
          t("leaderboards.period"),
          PERIODS,
          chosen.period,
          (period) => t(`period.${period}`),
          (period) => choose({ period }),
        )}
        ${chosen.game === "hurdle" ? languageChoice(languages, languageOf(chosen), (language) => choose({ language })) : nothing}
        ${dailyMini ? wordsLanguageChoice(ofMinis, languageOf(chosen), (language) => choose({ language })) : nothing}
      </div>
      <section class="card stack">${boardView()}</section>
      ${loading || failure ? nothing : reportNameButton(board.items, board.groupId)}
      ${hidden() ? html`<a class="callout" href="#/account?section=profile">${t("leaderboards.hidden")}</a>` : nothing}
      ${dailyMini ? html`<p class="muted">${t("mini.board")}</p>` : nothing}
      ${chosen.game === "crossword" || chosen.game === "mini" ? html`<p class="muted">${t("leaderboards.crosswordPoints")}</p>` : nothing}
    </div>`;
  }

  return view;
}
