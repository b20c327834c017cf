import { api } from "../../api/api.js";
import { t } from "../../i18n/i18n.js";
import { go, goInstead } from "../../navigation.js";
import { isMe, knownProfile } from "../../player.js";
import { tabStore } from "../../storage.js";
import { confirmed } from "../../ui/dialog.js";
import { field, form } from "../../ui/form.js";
import { html, nothing } from "../../ui/lit.js";
import { action } from "../../ui/notices.js";
import { iconButton } from "../../ui/widgets.js";
import { unsentFormKey } from "../../unsent.js";
import { Draft } from "./draft.js";
import { previewStep } from "./preview.js";
import { loadDraftsCard } from "../constructor/start.js";
import { addressAfterMaking, sizeOf } from "../puzzle.js";

/** With the documents that the server cannot read, since it says how to save those as a list. */
const WORD_LIST = /\.(csv|tsv|txt|md|xls[xm]?|ods|docx?|odt|rtf|numbers)$/i;

const typedKey = () => unsentFormKey("wordList");

/**
 * The list being previewed. It outlives the page, which Back or a change of language opens afresh.
 * @type {{ playerId: string, draft: Draft } | null}
 */
let inPreview = null;

const typedList = () => String(tabStore.get(typedKey()) ?? "");

/** @param {Event} event */
function keepTypedList({ target }) {
  tabStore.set(typedKey(), /** @type {HTMLTextAreaElement} */ (target).value);
}

/**
 * The page for making a crossword: the words, and then a preview (`?preview`). The form for a new challenge passes
 * `groupId` (empty for no group) and `title`, so that saving the crossword returns to that form.
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function makePage({ query }) {
  const { preview: step, ...challenge } = Object.fromEntries(query);
  const address = (more = {}) => `#/make?${new URLSearchParams({ ...challenge, ...more })}`;

  if (step && inPreview && isMe(inPreview.playerId)) {
    const { draft } = inPreview;
    /** @param {Api.Crossword} crossword */
    const saved = (crossword) => {
      if (draft.typed) tabStore.set(typedKey(), null);
      inPreview = null;
      goInstead(addressAfterMaking(crossword, query));
    };
    return { title: t("make.title"), view: previewStep(draft, { back: () => go(address()), saved }) };
  }

  /** @type {Api.CrosswordTitle[]} */
  let mine = await api.all("/crosswords/titles");
  const draftsCard = await loadDraftsCard(new URLSearchParams(challenge));

  const wordsForm = form(({ words }) => preview(new Blob([words], { type: "text/plain; charset=utf-8" }), ""));
  const fileForm = form(async ({ file }) => {
    // The server knows a workbook by its bytes, whatever its type.
    if (WORD_LIST.test(file.name))
      return preview(new Blob([file], { type: "text/csv" }), file.name.replace(/\.\w+$/, ""));
    const crossword = await api.create("/crosswords/import", new Blob([file], { type: "application/octet-stream" }));
    go(addressAfterMaking(crossword, query));
  });

  /**
   * @param {Blob} list
   * @param {string} fileName
   */
  async function preview(list, fileName) {
    const draft = new Draft(list, challenge.title || fileName);
    const playerId = knownProfile()?.id ?? "";
    await draft.preview();
    if (!isMe(playerId)) return;
    inPreview = { playerId, draft };
    go(address({ preview: "1" }));
  }

  /** @param {Api.CrosswordTitle} crossword */
  async function remove(crossword) {
    if (!(await confirmed(t("make.delete"), t("make.deleteWarning"), t("delete")))) return;
    await api.once("DELETE", `/crosswords/${crossword.id}`);
    mine = mine.filter((other) => other !== crossword);
  }

  /** @param {Api.CrosswordTitle} crossword */
  const rowView = (crossword) =>
    html`<li class="row">
      <a class="grow" href="#/puzzle/${crossword.id}"
        ><b>${crossword.title ?? t("crossword.name")}</b><small>${sizeOf(crossword, crossword.wordCount)}</small></a
      >
      ${iconButton(
        "close",
        t("delete"),
        action(() => remove(crossword)),
      )}
    </li>`;

  return {
    title: t("make.title"),
    view: () =>
      html`<div class="stack loose" data-game="crossword">
        <h1>${t("make.title")}</h1>
        <div class="columns">
          <section class="card stack">
            <h2>${t("make.fromWords")}</h2>
            ${wordsForm(
              t("make.build"),
              html`<label class="field">
                <span>${t("make.words")}</span>
                <textarea
                  name="words"
                  rows="12"
                  dir="auto"
                  required
                  placeholder=${t("make.example")}
                  .value=${typedList()}
                  @input=${keepTypedList}
                ></textarea>
                <small>${t("make.wordsHelp")}</small>
              </label>`,
            )}
          </section>
          <div class="stack">
            ${draftsCard()}
            <section class="card stack">
              <h2>${t("make.fromFile")}</h2>
              ${fileForm(t("make.upload"), field(t("file"), "file", { type: "file", help: t("make.fileHelp") }))}
            </section>
            ${
              mine.length
                ? html`<section class="card stack">
                    <h2>${t("make.mine")}</h2>
                    <ul class="rows">
                      ${mine.map(rowView)}
                    </ul>
                  </section>`
                : nothing
            }
          </div>
        </div>
      </div>`,
  };
}
