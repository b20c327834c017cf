// The language of a puzzle's words, which need not be the interface's.
import { language, t } from "./i18n/i18n.js";
import { knownProfile } from "./player.js";
import { optionOf } from "./ui/form.js";
import { nothing } from "./ui/lit.js";
import { choice } from "./ui/widgets.js";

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
  ids.length > 1 ? choice(t("wordsLanguage"), ids, chosen, nativeName, onChoose) : nothing;

/**
 * A language's name in the interface's language.
 * @param {string} id
 */
export const localName = (id) => new Intl.DisplayNames(language(), { type: "language" }).of(id) ?? id;

/** @param {string[]} ids */
export const languageOptions = (ids) => ids.map((id) => optionOf({ id, name: nativeName(id) }));

/**
 * One letter stays one: ß does not become SS. In Turkish, i becomes İ.
 * @param {string} letter
 * @param {string} language
 */
export function capital(letter, language) {
  const upper = letter.toLocaleUpperCase(language.split("-")[0]);
  return upper.length === letter.length ? upper : letter;
}
