import { t } from "../i18n/i18n.js";
import { isDialogOpen } from "./dialog.js";
import { html, nothing } from "./lit.js";
import { icon } from "./widgets.js";

/** @type {Record<string, string[] | undefined>} */
const LAYOUTS = {
  en: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  ru: ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
};

/** The physical keys that those rows lie on. */
const KEY_CODES = [
  ["QWERTYUIOP", "BracketLeft", "BracketRight"],
  ["ASDFGHJKL", "Semicolon", "Quote"],
  ["ZXCVBNM", "Comma", "Period"],
].map(([letters, ...others]) => [...[...letters].map((letter) => `Key${letter}`), ...others]);

/** @type {Record<string, RegExp | undefined>} */
const SCRIPTS = { en: /\p{Script=Latin}/u, ru: /\p{Script=Cyrillic}/u };

/** @param {string} language */
export const hasKeyboard = (language) => language in LAYOUTS;

/**
 * The letter that a key stands for in a language, even if the system's layout is for another alphabet.
 * @param {KeyboardEvent} event
 * @param {string} language
 */
export function letterOf({ key, code }, language) {
  if ([...key].length !== 1) return null;
  if (SCRIPTS[language]?.test(key)) return key;
  const row = KEY_CODES.findIndex((codes) => codes.includes(code));
  return (
    LAYOUTS[language]?.[row]?.[KEY_CODES[row].indexOf(code)] ?? (!SCRIPTS[language] && /\p{L}/u.test(key) ? key : null)
  );
}

/**
 * Gives a game the keys that no dialog, shortcut or focused control has a claim to.
 * @param {AbortSignal} signal
 * @param {(event: KeyboardEvent) => boolean} handle tells whether it used the key
 */
export function onGameKey(signal, handle) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
    const presses = onControl && (event.key === "Enter" || event.key === " ");
    if (!isDialogOpen() && !shortcut && !presses && !event.isComposing && handle(event)) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}

/** @type {Record<string, Square | undefined>} */
export const ARROWS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/**
 * For mousedown: the press works, but the focus stays on the board.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/**
 * The on-screen keyboard. It is not a tab stop, since a real keyboard has the same keys.
 * @param {string} language
 * @param {(key: string) => void} press gets a letter, "Enter" or "Backspace"
 * @param {{ enter?: boolean, marks?: Map<string, Api.Mark>, extraKey?: unknown }} [options]
 */
export function keyboardView(language, press, { enter, marks, extraKey } = {}) {
  const letterKey = (/** @type {string} */ letter) => {
    const mark = marks?.get(letter);
    return html`<button
      tabindex="-1"
      class="key"
      data-mark=${mark ?? nothing}
      aria-label=${mark ? `${letter}, ${t(`mark.${mark}`)}` : nothing}
      @click=${() => press(letter)}
    >
      ${letter}${markIcon(mark)}
    </button>`;
  };
  const enterKey = html`<button tabindex="-1" class="key wide" @click=${() => press("Enter")}>
    ${t("key.enter")}
  </button>`;
  const eraseKey = html`<button
    tabindex="-1"
    class="key wide"
    aria-label=${t("key.erase")}
    @click=${() => press("Backspace")}
  >
    ${icon("erase")}
  </button>`;
  return html`<div class="keyboard" role="group" aria-label=${t("keyboard")} @mousedown=${keepFocus}>
    ${LAYOUTS[language]?.map((letters, row) => html`<div>${row === 2 ? (enter ? enterKey : extraKey) : nothing}${[...letters].map(letterKey)}${row === 2 ? eraseKey : nothing}</div>`)}
  </div>`;
}

/**
 * Feedback has a shape as well as a colour.
 * @param {Api.Mark | undefined} mark
 */
export const markIcon = (mark) => (mark === "correct" ? icon("check") : mark === "present" ? icon("swap") : nothing);
