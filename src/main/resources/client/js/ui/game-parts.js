import { afterGameView } from "../challenges/after-game.js";
import { modeOf } from "../dailies.js";
import { languageNote } from "../hurdle/languages.js";
import { day, t } from "../i18n/i18n.js";
import { linkTo } from "../navigation.js";
import { html, nothing } from "./lit.js";
import { action } from "./notices.js";
import { share } from "./share.js";
import { icon, iconButton } from "./widgets.js";

/**
 * The strip above a game.
 * @param {import("../games.js").Match<any>} match
 * @param {string} title
 * @param {string} subtitle
 * @param {unknown} [tools]
 * @param {unknown} [exit] the button that ends or leaves the game
 */
export function gameBar(match, title, subtitle, tools, exit = iconButton("stop", t("endGame"), () => match.end())) {
  const { game, challenge } = match;
  const standing = challenge ? (challenge.title ?? t("challenge")) : game.ranked || !match.active ? "" : t("unranked");
  const notes = [subtitle, game.dailyDate ? day(game.dailyDate) : "", standing === title ? "" : standing];
  const [back, backLabel] = challenge ? [`#/challenges/${challenge.id}`, t("attempt.back")] : ["#/", t("toHome")];
  return html`<header class="game-bar">
    <a class="icon-button" href=${back} aria-label=${backLabel}>${icon("back")}</a>
    <div>
      <h1>${title}</h1>
      <p>${notes.filter(Boolean).join(" · ")}</p>
    </div>
    ${tools} ${match.active ? exit : nothing}
  </header>`;
}

/**
 * The summary of an ended game.
 * @param {import("../games.js").Match<any>} match
 * @param {string} headline
 * @param {unknown} body
 * @param {() => Promise<unknown>} playAgain
 */
export function resultView(match, headline, body, playAgain) {
  const { game, kind, challenge } = match;
  const onward = challenge
    ? html`<a class="button primary" href="#/challenges/${challenge.id}">${t("attempt.results")}</a>`
    : html`<button class="button primary" @click=${action(playAgain)}>${t("playAgain")}</button>`;
  const mode = modeOf({ game: kind, style: game.crossword?.style });
  const language = { hurdle: game.language, mini: game.crossword?.language, crossword: null, run: null }[mode];
  const board = `#/leaderboards?game=${mode}&period=${game.dailyDate ? "daily" : "weekly"}${language ? `&language=${language}` : ""}`;
  const archive = new URLSearchParams({
    game: mode,
    language: game.crossword?.language ?? game.language ?? "",
    month: game.dailyDate?.slice(0, 7),
  });
  return html`<section class="card result stack" tabindex="-1" aria-labelledby="headline">
    <h2 id="headline">${headline}</h2>
    ${body}
    <div class="actions">
      ${onward}
      <button class="button" @click=${() => share(shareText(match))}>${icon("share")}${t("share")}</button>
    </div>
    ${afterGameView(match)}
    ${game.challengeId || game.coop ? nothing : html`<a href=${board}>${t("seeLeaderboard")}</a>`}
    ${game.dailyDate ? html`<a href="#/archive?${archive}">${t("archive.link")}</a>` : nothing}
  </section>`;
}

/**
 * The server's text names the game in English on its first line. The rest is symbols and figures.
 * @param {import("../games.js").Match<any>} match
 */
function shareText({ kind, game }) {
  const title = [
    "Gridhall",
    t(`${modeOf({ game: kind, style: game.crossword?.style })}.name`),
    kind === "hurdle" && languageNote(game.language),
    game.dailyDate && day(game.dailyDate, { dateStyle: "long" }),
  ];
  return [title.filter(Boolean).join(" · "), ...game.shareText.split("\n").slice(1), linkTo("")].join("\n");
}

/**
 * The top of a game's starting page.
 * @param {Api.Mode} kind
 */
export const lobbyHeader = (kind) =>
  html`<header class="lobby-header">
    ${artView(kind)}
    <div>
      <h1>${t(`${kind}.name`)}</h1>
      <p>${t(`${kind}.pitch`)}</p>
    </div>
  </header>`;

/**
 * Each game's emblem: a scrap of its board, as rows of "look:content".
 * @param {Api.Mode} kind
 */
export function artView(kind) {
  const tile = (/** @type {string} */ spec) => {
    const [look, content = ""] = spec.split(":");
    return html`<i class="art-${look}">${content.length > 1 ? icon(content) : content}</i>`;
  };
  const rows = { mini: miniArt, crossword: crosswordArt, run: runArt, hurdle: hurdleArt }[kind]();
  return html`<div class="art" aria-hidden="true">${rows.flatMap((row) => row.split(" ")).map(tile)}</div>`;
}

const runArt = () => [
  "paper paper:1 shut:flag shut shut",
  "paper paper:1 paper:2 gold:monster shut",
  "paper paper paper:1 paper:1 shut:coin",
];

function hurdleArt() {
  const words = t("hurdle.art").split(" ");
  return ["shut shut gold gold shut", "shut paper paper shut paper", "paper paper paper paper paper"].map(
    (looks, row) =>
      looks
        .split(" ")
        .map((look, place) => `${look}:${words[row][place]}`)
        .join(" "),
  );
}

const miniArt = () =>
  t("mini.art")
    .split(" ")
    .map((word, row) => `gap ${[...word].map((letter) => `${row === 1 ? "gold" : "paper"}:${letter}`).join(" ")} gap`);

function crosswordArt() {
  const [across, first, second] = t("crossword.art").split(" ");
  const crossing = (/** @type {number} */ at) => `gap paper:${first[at]} gap paper:${second[at]} gap`;
  return [crossing(0), [...across].map((letter) => `gold:${letter}`).join(" "), crossing(2)];
}
