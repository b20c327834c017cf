import { connection, hasCode } from "../api/http.js";
import { explain } from "../i18n/errors.js";
import { t } from "../i18n/i18n.js";
import { html, nothing, ref } from "./lit.js";
import { redraw } from "./screen.js";

const SHOWN_MS = 4500;

/** @type {{ text: string, tone: string }[]} */
let notices = [];

connection.addEventListener("change", redraw);

/**
 * @param {string} text
 * @param {"plain" | "good" | "bad"} [tone]
 */
export function notify(text, tone = "plain") {
  const notice = { text, tone };
  notices = [...notices.filter((other) => other.text !== text).slice(-2), notice];
  redraw();
  setTimeout(() => {
    notices = notices.filter((other) => other !== notice);
    redraw();
  }, SHOWN_MS);
}

/**
 * Shows a failure, unless it belongs to the player who was at this device before.
 * @param {unknown} error
 */
export function report(error) {
  if (!hasCode(error, "player-changed")) notify(explain(error), "bad");
}

/**
 * An event handler that ignores a second press while it works, and reports its failure.
 * @param {() => Promise<unknown>} work
 */
export const action = (work) => async (/** @type {Event} */ event) => {
  const control = /** @type {HTMLElement} */ (event.currentTarget);
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  await work().catch(report);
  control.removeAttribute("aria-busy");
  redraw();
};

// A game fills the screen, so its stage must give up the height that the notices take above it.
const sizes = new ResizeObserver(([{ contentRect }]) =>
  requestAnimationFrame(() =>
    document.documentElement.style.setProperty("--notices-height", `${contentRect.height}px`),
  ),
);

/** @param {Element | undefined} element */
const measure = (element) => (element ? sizes.observe(element) : sizes.disconnect());

export const noticesView = () =>
  html`<div class="notices" role="status" ${ref(measure)}>
    ${connection.retryingRequests ? html`<p class="notice">${t("reconnecting")}</p>` : nothing}
    ${notices.map(({ text, tone }) => html`<p class="notice ${tone}">${text}</p>`)}
  </div>`;
