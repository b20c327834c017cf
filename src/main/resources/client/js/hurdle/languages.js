// The languages that Hurdle's words come in, which need not be the interface's.
import { api } from "../api/api.js";
import { language, t } from "../i18n/i18n.js";
import { browserStore } from "../storage.js";
import { choice } from "../ui/widgets.js";

const KEY = "gridhall.hurdleLanguage";

/** @type {Map<string, string>} */
let names = new Map();

/** The ids of those that the server offers. It is asked once, since they change only when it restarts. */
export async function loadLanguages() {
  if (names.size === 0) names = new Map((await api.all("/hurdle-languages")).map(({ id, name }) => [id, name]));
  return [...names.keys()];
}

/**
 * One that is no longer offered goes by its id.
 * @param {string} id
 */
export const languageName = (id) => names.get(id) ?? id.toUpperCase();

/**
 * The name to show beside a game, which is none when it is in the interface's language.
 * @param {string} id
 */
export const languageNote = (id) => (id === language() ? "" : languageName(id));

/**
 * The one last chosen to play in on this device, or else the interface's.
 * @param {string[]} ids
 * @returns {string}
 */
export const preferredLanguage = (ids) => [browserStore.get(KEY), language()].find((id) => ids.includes(id)) ?? ids[0];

/** @param {string} id */
export const preferLanguage = (id) => browserStore.set(KEY, id);

/**
 * @param {string[]} ids
 * @param {string} chosen
 * @param {(id: string) => unknown} onChoose
 */
export const languageChoice = (ids, chosen, onChoose) =>
  choice(t("wordsLanguage"), ids, chosen, languageName, onChoose);
