import { browserStore } from "../storage.js";
import { en } from "./en.js";
import { factsEn } from "./facts-en.js";
import { factsRu } from "./facts-ru.js";
import { ru } from "./ru.js";
import { togetherEn } from "./together-en.js";
import { togetherRu } from "./together-ru.js";

const KEY = "gridhall.language";

/**
 * A text, or its plural forms by `count`.
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Text
 */
/** @typedef {keyof typeof en | keyof typeof factsEn | keyof typeof togetherEn | GameTextKey} TextKey */

/**
 * The same keys in both languages.
 * @template {string} Key
 * @typedef {Record<"en" | "ru", Record<Key, Text>>} Translations
 */

/** @type {Translations<Exclude<TextKey, GameTextKey>>} */
const SHARED_TEXTS = {
  en: { ...en, ...factsEn, ...togetherEn },
  ru: { ...ru, ...factsRu, ...togetherRu },
};

/** The games add their own texts before the first page opens. */
const TEXTS = /** @type {Translations<TextKey>} */ (SHARED_TEXTS);

/** @param {Translations<any>} texts */
export function addTexts(texts) {
  Object.assign(TEXTS.en, texts.en);
  Object.assign(TEXTS.ru, texts.ru);
}

/**
 * @param {string} tag
 * @returns {"en" | "ru"}
 */
const supported = (tag) => (tag.startsWith("ru") ? "ru" : "en");

let current = supported(browserStore.get(KEY) ?? navigator.language);

export const language = () => current;

/**
 * A language tag without its region, as "en" for "en-GB".
 * @param {string} tag
 */
export const baseLanguage = (tag) => tag.split(/[-_]/)[0].toLowerCase();

let pinned = false;

/**
 * Keeps the interface in the language of the site around it, whatever the player's own is.
 * @param {string | null} tag one that the interface lacks is passed over
 */
export function pinLanguage(tag) {
  const base = baseLanguage(tag ?? "");
  pinned = base === "en" || base === "ru";
  if (pinned) current = supported(base);
  document.documentElement.lang = current;
}

/** @param {string} tag */
export function setLanguage(tag) {
  if (pinned) return;
  current = supported(tag);
  browserStore.set(KEY, current);
  document.documentElement.lang = current;
}

/**
 * Whether there is a text for a key that was built from a value in a reply.
 * @param {string} key
 * @returns {key is TextKey}
 */
export const hasText = (key) => key in TEXTS[current];

/**
 * The interface text for a key, with its {placeholders} filled.
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const text = TEXTS[current][key];
  const form =
    typeof text === "string" ? text : (text[new Intl.PluralRules(current).select(Number(values.count))] ?? "");
  return filled(form, values);
}

/**
 * @param {string} form
 * @param {Record<string, string | number>} values
 */
export function filled(form, values) {
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}

/**
 * Whether the server has made this name up, which it does in English.
 * @param {string} name
 */
export const isMadeUpName = (name) => /^Guest \d{5}\b/.test(name);

/** @param {string} name */
export const playerName = (name) => (isMadeUpName(name) ? name.replace("Guest", t("guestName")) : name);

/** @param {number} value */
export const number = (value) => value.toLocaleString(current, { maximumFractionDigits: 2 });

/** @param {number} share */
export const percent = (share) => share.toLocaleString(current, { style: "percent", maximumFractionDigits: 1 });

/**
 * @param {string} isoDate
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export const day = (isoDate, style = { day: "numeric", month: "long" }) =>
  new Date(isoDate).toLocaleDateString(current, { ...style, timeZone: "UTC" });

/**
 * A day and time on this device's clock.
 * @param {string} isoTime
 */
export const moment = (isoTime) =>
  new Date(isoTime).toLocaleString(current, { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

/** @param {number} seconds */
export function clock(seconds) {
  const two = (/** @type {number} */ value) => String(Math.floor(value % 60)).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/**
 * Words a wait, such as "in 2 minutes". It rounds up, so that the wait is over by the time that it names.
 * @param {number} seconds
 */
export function afterWait(seconds) {
  const words = new Intl.RelativeTimeFormat(current);
  if (seconds < 60) return words.format(seconds, "second");
  return seconds < 2 * 3600
    ? words.format(Math.ceil(seconds / 60), "minute")
    : words.format(Math.ceil(seconds / 3600), "hour");
}
