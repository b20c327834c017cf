// What several of the console's pages share.
import { hasText, t } from "../i18n/i18n.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { desk } from "./desk.js";
import { say } from "./texts.js";

/**
 * A list that grows a page at a time.
 * @template T
 * @typedef {{ items: T[], reload: () => Promise<void>, footView: () => unknown }} Listing
 */

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @returns {Promise<Listing<any>>}
 */
export async function listing(path, query = {}) {
  let cursor = "";
  async function more() {
    const page = await desk.get(path, { ...query, cursor });
    list.items = cursor ? [...list.items, ...page.items] : page.items;
    cursor = page.nextCursor ?? "";
  }
  /** @type {Listing<any>} */
  const list = {
    items: [],
    async reload() {
      const shown = list.items.length;
      cursor = "";
      do await more();
      while (cursor && list.items.length < shown);
    },
    footView() {
      if (list.items.length === 0) return html`<p class="empty">${say("nothing")}</p>`;
      return cursor ? html`<button class="button" @click=${action(more)}>${t("more")}</button>` : nothing;
    },
  };
  await more();
  return list;
}

export const reasonField = () => field(say("reason"), "reason", { optional: true, help: say("reasonHelp") });

/**
 * A button that says what will happen, asks why, and then does it.
 * @param {string} verb
 * @param {{ text?: string, fields?: () => unknown, danger?: boolean }} question
 * @param {(values: Record<string, string>) => Promise<unknown>} act may give a function to call once the dialog has closed
 */
export function askButton(verb, { text, fields, danger }, act) {
  function ask() {
    const askForm = form(async (values) => {
      const next = await act(values);
      closeDialog();
      if (typeof next === "function") next();
    });
    openDialog(
      verb,
      () => html`${text ? html`<p>${text}</p>` : nothing}${askForm(verb, html`${fields?.()}${reasonField()}`)}`,
    );
  }
  return html`<button class="button small ${danger ? "danger" : ""}" @click=${ask}>${verb}</button>`;
}

/**
 * Shows a puzzle with its answers.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function proofButton(path, query) {
  async function show() {
    /** @type {Admin.Proof} */
    const { title, author, notes, solution, words } = await desk.get(path, query);
    openDialog(
      title ?? t("crossword.name"),
      () =>
        html`<p class="muted">${[author, notes].filter(Boolean).join(" · ")}</p>
          <div class="table" tabindex="0" role="img" aria-label=${say("solution")}>
            <div class="proof">
              ${solution.map((row) => html`<div>${row.map((letter) => html`<span class=${letter ? "letter" : ""}>${letter}</span>`)}</div>`)}
            </div>
          </div>
          <ul class="rows">
            ${words.map(
              ({ label, direction, answer, clue, hint }) =>
                html`<li>
                  <small>${t(`word.${direction}`, { number: label })}</small><b><bdi>${answer}</bdi></b>
                  <bdi>${clue}</bdi>
                  <small><bdi>${hint}</bdi></small>
                </li>`,
            )}
          </ul>`,
    );
  }
  return html`<button class="button small" @click=${action(show)}>${say("read")}</button>`;
}

/** @param {string} kind such as "run", "crossword/mini" or "hurdle/ru" */
export function kindName(kind) {
  const [game, variant] = kind.split("/");
  if (variant === "mini") return say("mini");
  const key = `${game}.name`;
  return [hasText(key) ? t(key) : game, variant].filter(Boolean).join(" · ");
}
