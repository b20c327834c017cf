import { number, t } from "../i18n/i18n.js";
import { html } from "../ui/lit.js";

/** @param {Api.Definition[]} definitions */
export const definitionsView = (definitions) =>
  html`<ul class="definitions" lang="en">
    ${definitions.map(({ partOfSpeech, text }) => html`<li><i>${partOfSpeech}</i> ${text}</li>`)}
  </ul>`;

/**
 * The solved words, newest first.
 * @param {Api.DefinedHurdle[]} hurdles
 */
export function solvedWordsView(hurdles) {
  const wordView = (/** @type {Api.DefinedHurdle} */ { hurdleNumber, targetWord, score, definitions }) =>
    html`<li>
      <h3>
        <small>${hurdleNumber}</small><span class="grow" lang="en">${targetWord.toUpperCase()}</span
        ><b>+${number(score)}</b>
      </h3>
      ${definitionsView(definitions)}
    </li>`;
  return html`<section class="card stack solved-words" tabindex="0" aria-labelledby="solved-words">
    <h2 id="solved-words">${t("hurdle.solvedWords")}</h2>
    ${
      hurdles.length
        ? html`<ul class="rows">
            ${[...hurdles].sort((a, b) => b.hurdleNumber - a.hurdleNumber).map(wordView)}
          </ul>`
        : html`<p class="muted">${t("hurdle.noWords")}</p>`
    }
  </section>`;
}
