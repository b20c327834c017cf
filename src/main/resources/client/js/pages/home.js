import { mergeOfferView } from "../account/merge.js";
import { hasOldSaves } from "../account/old-saves.js";
import { api } from "../api/api.js";
import { challengeCard } from "../challenges/list.js";
import { progressText } from "../crossword/confirming.js";
import { COLLECTIONS, KINDS, startGame } from "../games.js";
import { languageChoice, languageNote, loadLanguages, preferLanguage, preferredLanguage } from "../hurdle/languages.js";
import { day, language, t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { loadProfile } from "../player.js";
import { artView } from "../ui/game-parts.js";
import { html, nothing } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { icon, linkCard, meter } from "../ui/widgets.js";

/** @typedef {{ kind: Api.Kind, game: any }} Saved */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function homePage({ signal }) {
  /** @type {[Api.Profile, Api.Today, Saved[], Api.Challenge[], unknown]} */
  const [profile, today, active, open] = await Promise.all([
    loadProfile(),
    api.get("/daily?include=all"),
    savedGames(),
    api.all("/challenges", { phase: "open" }),
    loadLanguages(),
  ]);
  const challenges = open.filter(({ status }) => status !== "ended");
  const saved = active.filter(({ game }) => !challenges.some(({ gameId }) => gameId === game.id));

  // A tab left open overnight shows the new day when the player returns.
  document.addEventListener(
    "visibilitychange",
    () => !document.hidden && Date.now() > Date.parse(today.nextAt) && go(),
    { signal },
  );

  return {
    title: "Gridhall",
    view: () =>
      html`<div class="stack loose">
        ${
          challenges.length
            ? html`<section class="stack">
                <h2>${t("home.challenges")}</h2>
                <div class="thirds">${challenges.map((challenge) => challengeCard(challenge))}</div>
              </section>`
            : nothing
        }
        <header class="welcome">
          <div>
            <p class="eyebrow">${day(today.date, { weekday: "long", day: "numeric", month: "long" })}</p>
            <h1>${t("home.title")}</h1>
          </div>
          ${standingView(profile)}
        </header>
        ${mergeOfferView(profile)}
        ${hasOldSaves(profile) ? html`<a class="callout" href="#/account?section=old-saves">${t("home.oldSaves")}</a>` : nothing}
        <div class="thirds">${dailiesView(today.dailies, profile.language)}</div>
        ${
          saved.length
            ? html`<section class="stack">
                <h2>${t("home.continue")}</h2>
                <div class="thirds">${saved.map(savedView)}</div>
              </section>`
            : nothing
        }
        <section class="stack">
          <h2>${t("home.freePlay")}</h2>
          <div class="thirds">
            ${KINDS.map((kind) => linkCard(kind, `#/${kind}`, t(`${kind}.new`), t(`${kind}.options`)))}
          </div>
        </section>
      </div>`,
  };
}

/** @returns {Promise<Saved[]>} */
async function savedGames() {
  const lists = await Promise.all(
    KINDS.map(async (kind) =>
      (await api.all(COLLECTIONS[kind], { status: "active", include: "all" })).map((game) => ({ kind, game })),
    ),
  );
  return lists.flat().sort((a, b) => Date.parse(b.game.startTime) - Date.parse(a.game.startTime));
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

/**
 * One of each game: the crossword in the player's language, and Hurdle in whichever they choose.
 * @param {Api.Daily[]} dailies
 * @param {string} playersLanguage
 */
function dailiesView(dailies, playersLanguage) {
  const languages = dailies.flatMap(({ game, language }) => (game === "hurdle" && language) || []);
  const hurdleLanguage = preferredLanguage(languages);
  const hurdleChoice = languageChoice(languages, hurdleLanguage, (id) => {
    preferLanguage(id);
    redraw();
  });
  return KINDS.flatMap((kind) => {
    const [wanted, options] = kind === "hurdle" ? [hurdleLanguage, hurdleChoice] : [playersLanguage, nothing];
    return dailies
      .filter(({ game, language }) => game === kind && (language ?? wanted) === wanted)
      .map((daily) => dailyView(daily, options));
  });
}

/**
 * @param {Api.Daily} daily
 * @param {unknown} options
 */
function dailyView({ game, language, status, gameId }, options) {
  const open = async () =>
    gameId ? go(`#/${game}/${gameId}`) : startGame(game, { daily: "today", ...(language && { language }) });
  return html`<article class="daily" data-game=${game}>
    ${artView(game)}
    <div class="daily-text">
      <h2 id="daily-${game}">${t(`${game}.name`)}</h2>
      <p>${t(`${game}.pitch`)}</p>
      ${options}
      <button class="button" aria-describedby="daily-${game}" @click=${action(open)}>
        ${icon(status === "ended" ? "check" : "play")}${t(`daily.${status}`)}
      </button>
    </div>
  </article>`;
}

/** @param {Saved} saved */
function savedView({ kind, game }) {
  const progress = {
    crossword: () => progressText(game),
    run: () => t("run.floor", { floor: game.floorNumber }),
    hurdle: () =>
      [
        languageNote(game.language),
        `${t("hurdle.number")} ${game.currentHurdleNumber}`,
        t("points", { count: game.totalScore }),
      ]
        .filter(Boolean)
        .join(" · "),
  }[kind]();
  return linkCard(
    kind,
    `#/${kind}/${game.id}`,
    game.crossword?.title ?? t(`${kind}.name`),
    [game.dailyDate && day(game.dailyDate), game.coop && t("coop.mark"), progress].filter(Boolean).join(" · "),
  );
}
