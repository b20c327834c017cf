// The dailies of each mode: the three games, and the Mini, which the server counts as a style of crossword.
import { api } from "./api/api.js";
import { startGame } from "./games.js";
import { t } from "./i18n/i18n.js";
import { go } from "./navigation.js";
import { knownProfile } from "./player.js";
import { nothing } from "./ui/lit.js";
import { choice } from "./ui/widgets.js";

export const MODES = /** @type {const} */ (["mini", "crossword", "run", "hurdle"]);

/**
 * @param {{ game: Api.Kind, style?: string | null }} daily
 * @returns {Api.Mode}
 */
export const modeOf = ({ game, style }) => (style === "mini" ? style : game);

/**
 * @param {Api.DailyKind[]} dailies
 * @param {Api.Mode} mode
 */
export const languagesIn = (dailies, mode) =>
  dailies.flatMap((daily) => (modeOf(daily) === mode && daily.language) || []);

/** @type {string[] | undefined} */
let ofMinis;

/** The server is asked once, since they change only when it restarts. */
export const miniLanguages = async () =>
  (ofMinis ??= languagesIn((await api.get("/daily?include=all")).dailies, "mini"));

/**
 * The one wanted, or else the player's own, or English.
 * @param {string[]} ids
 * @param {string | null} [wanted]
 */
export const languageAmong = (ids, wanted) =>
  [wanted, knownProfile()?.language].flatMap((id) => (id && ids.includes(id) ? [id] : []))[0] ?? "en";

/**
 * A language's name for itself.
 * @param {string} id
 */
export function nativeName(id) {
  const name = new Intl.DisplayNames(id, { type: "language" }).of(id) ?? id;
  return name[0].toLocaleUpperCase(id) + name.slice(1);
}

/**
 * @param {string[]} ids
 * @param {string} chosen
 * @param {(id: string) => unknown} onChoose
 */
export const wordsLanguageChoice = (ids, chosen, onChoose) =>
  ids.length > 1 ? choice(t("challenge.language"), ids, chosen, nativeName, onChoose) : nothing;

/**
 * @param {Api.DailyKind} daily
 * @param {string} date or "today"
 */
export const openDaily = async ({ game, language, style, gameId }, date) =>
  gameId
    ? go(`#/${game}/${gameId}`)
    : startGame(game, { daily: date, ...(language && { language }), ...(style && { style }) });
