// Choosing the language of a crossword's words, which need not be the interface's.
import { t } from "./i18n/i18n.js";
import { knownProfile } from "./player.js";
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
  ids.length > 1 ? choice(t("challenge.language"), ids, chosen, nativeName, onChoose) : nothing;
