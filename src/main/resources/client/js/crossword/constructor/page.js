import { api } from "../../api/api.js";
import { explain } from "../../i18n/errors.js";
import { t } from "../../i18n/i18n.js";
import { go } from "../../navigation.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { keepFocus, keyboardView } from "../../ui/keyboard.js";
import { html, nothing } from "../../ui/lit.js";
import { action, notify } from "../../ui/notices.js";
import { focus, redraw } from "../../ui/screen.js";
import { choice, icon, joinNotes } from "../../ui/widgets.js";
import { labelOf } from "../clues.js";
import { isSame, placeIn } from "../geometry.js";
import { gridView } from "../grid.js";
import { addressAfterMaking, sizeOf } from "../puzzle.js";
import { cluesPanel } from "./clues-panel.js";
import { detailsPanel } from "./details-panel.js";
import { Editor } from "./editor.js";
import { Filler } from "./filler.js";
import { gridKeys } from "./keys.js";
import { BLOCK, EMPTY, isAutofilled, placeOf } from "./layout.js";
import { DRAFTS, SavedDraft } from "./saved-draft.js";
import { warningsOf, warningsView } from "./warnings.js";
import { wordsPanel } from "./words-panel.js";

const PANELS = /** @type {const} */ (["words", "clues", "details", "warnings"]);

/**
 * The constructor: a draft's grid, with its words, clues and warnings beside it.
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function constructPage({ id, query, signal }) {
  const draft = new SavedDraft(await api.get(`${DRAFTS}/${id}`), signal);
  const editor = new Editor(draft);
  const filler = new Filler(editor);
  const keys = gridKeys(editor, showCursor);
  /** @type {(typeof PANELS)[number]} */
  let panel = "words";
  let placingBlocks = false;

  function showCursor() {
    redraw();
    focus(".crossword-input", { preventScroll: true });
    document.querySelector(".cell.cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    showClueField();
  }

  function showClueField() {
    const row = document.querySelector(".clue-fields .current");
    if (row instanceof HTMLElement) row.closest(".panel")?.scrollTo({ top: row.offsetTop - 12 });
  }

  /** @param {typeof panel} chosen */
  function showPanel(chosen) {
    panel = chosen;
    redraw();
    document.querySelector(".panel")?.scrollTo({ top: 0 });
    showClueField();
  }

  /** @param {() => unknown} change */
  const thenShowCursor = (change) => () => {
    change();
    showCursor();
  };

  /** @param {Square} square */
  function tap(square) {
    if (placingBlocks) {
      editor.square = square;
      editor.toggleBlock();
    } else editor.tap(square);
    showCursor();
  }

  /** @param {import("./warnings.js").Warning} warning */
  function showWarning({ kind, word, square }) {
    closeDialog();
    if (word) editor.select(word);
    else editor.square = square;
    if (kind.startsWith("clue")) showPanel("clues");
    showCursor();
  }

  /** Leads to the first word that lacks a letter or a clue, and returns whether there was one. */
  function showUnfinished() {
    const { layout } = editor;
    const unfilled = layout.words.find((word) => !layout.isFull(word));
    const word = unfilled ?? layout.words.find((other) => !editor.clueOf(other)?.clue.trim());
    if (!word) return false;
    editor.select(word);
    showPanel(unfilled ? "words" : "clues");
    focus(unfilled ? ".crossword-input" : ".clue-fields .current input");
    notify(t(unfilled ? "construct.lacksLetters" : "construct.lacksClue", { word: labelOf(word) }));
    return true;
  }

  async function finish() {
    await draft.refresh();
    if (signal.aborted || showUnfinished()) return;
    const { grid, title, author, language, difficulty } = draft.content;
    const clues = editor.layout.words.map((word) => ({
      ...placeOf(word),
      clue: editor.clueOf(word)?.clue,
      hint: editor.clueOf(word)?.hint,
    }));
    const puzzle = { grid, clues, title, author, language, difficulty };
    draft.warnings = (await api.create("/crosswords?preview=true", puzzle)).warnings;
    const warnings = warningsOf(editor);
    const askView = () =>
      html`${warningsView(warnings, showWarning)}
        <button class="button primary" @click=${() => closeDialog("yes")}>${t("construct.finishAnyway")}</button>`;
    if (warnings.length > 0 && !(await openDialog(t("construct.warnings"), askView))) return;
    const { crosswordId } = draft.content;
    const earlier = crosswordId && (await api.all("/crosswords/titles")).find((own) => own.id === crosswordId);
    const wish = earlier ? await openDialog(t("construct.again"), againView) : "add";
    if (!wish) return;
    const made = wish === "open" ? earlier : await api.create("/crosswords", puzzle);
    draft.change({ crosswordId: made.id });
    if (wish === "replace") await api.once("DELETE", `/crosswords/${crosswordId}`);
    go(addressAfterMaking(made, query));
  }

  function barView() {
    const { layout } = editor;
    const clued = layout.words.filter((word) => editor.clueOf(word)?.clue).length;
    const saving = t(draft.isSaved ? "construct.saved" : draft.failure ? "construct.unsaved" : "construct.saving");
    return html`<header class="game-bar">
      <a class="icon-button" href="#/make?${query}" aria-label=${t("make.title")}>${icon("back")}</a>
      <div>
        <h1>${draft.content.title.trim() || t("construct.untitled")}</h1>
        <p>${joinNotes([saving, sizeOf(layout, layout.words.length), t("construct.clued", { count: clued })])}</p>
      </div>
      <button class="button small primary" @click=${action(finish)}>${t("construct.finish")}</button>
    </header>`;
  }

  function toolsView() {
    const hasAutofill = editor.layout.letters.flat().some(isAutofilled);
    /**
     * @param {string} label
     * @param {boolean} enabled
     * @param {() => Promise<unknown>} fill
     */
    const fillButton = (label, enabled, fill) =>
      html`<button
        class="button small"
        ?disabled=${filler.busy || !enabled}
        @click=${action(() => fill().then(showCursor))}
      >
        ${label}
      </button>`;
    const travelButton = (/** @type {"undo" | "redo"} */ way) =>
      html`<button
        class="button small ${way}"
        title=${t(`construct.${way}`)}
        ?disabled=${editor.history[way].length === 0}
        @click=${thenShowCursor(() => editor.travel(way))}
      >
        ${icon("again")}
      </button>`;
    return html`<div class="grid-tools">
      <button
        class="button small tool-button"
        aria-pressed=${placingBlocks}
        @click=${thenShowCursor(() => (placingBlocks = !placingBlocks))}
      >
        ${t("construct.blocks")}
      </button>
      ${travelButton("undo")} ${travelButton("redo")} ${fillButton(t("construct.fill"), true, () => filler.fill())}
      ${fillButton(t("construct.fillAgain"), hasAutofill, () => filler.fillAgain())}
      ${fillButton(t("construct.clear"), hasAutofill, async () => editor.change({ grid: filler.loosened() }))}
    </div>`;
  }

  function boardView() {
    const { layout, word, square: cursor } = editor;
    /** @param {Square} square */
    const fillingOf = (square) => {
      const letter = layout.at(square);
      return {
        letter: letter === BLOCK || letter === EMPTY ? "" : letter.toUpperCase(),
        looks: {
          black: letter === BLOCK,
          autofilled: isAutofilled(letter),
          lit: word && placeIn(word, square) >= 0,
          cursor: isSame(square, cursor),
        },
      };
    };
    const content = layout.at(cursor) === BLOCK ? t("construct.block") : fillingOf(cursor).letter || t("empty");
    const spoken = [
      t("construct.square", { row: cursor.row + 1, col: cursor.col + 1 }),
      content,
      word && labelOf(word),
    ];
    return html`<input
        class="crossword-input"
        data-first-focus
        aria-label=${joinNotes(spoken)}
        aria-describedby="grid-keys"
        inputmode=${keys.keyboard.length > 0 ? "none" : "text"}
        autocomplete="off"
        spellcheck="false"
        @keydown=${keys.onKey}
        @input=${keys.onText}
        @compositionend=${keys.onText}
      />
      <div class="board-area" tabindex="-1" @mousedown=${keepFocus}>${gridView(layout, fillingOf, tap)}</div>`;
  }

  function view() {
    const warnings = warningsOf(editor);
    const kinds = new Set(warnings.map(({ kind }) => kind)).size;
    const nameOf = (/** @type {typeof panel} */ name) =>
      html`${t(`panel.${name}`)}${name === "warnings" && kinds ? html`<b class="count">${kinds}</b>` : nothing}`;
    const panelView = {
      words: () => wordsPanel(editor, filler, showCursor),
      clues: () => cluesPanel(editor, filler),
      details: () => detailsPanel(editor),
      warnings: () => warningsView(warnings, showWarning),
    }[panel];
    const trouble = draft.failure ? `${explain(draft.failure)} ${t("construct.keptHere")}` : filler.fault;
    return html`<div class="game workbench">
      <div class="stage">
        ${barView()} ${boardView()} ${trouble ? html`<p class="full-grid" role="alert">${trouble}</p>` : nothing}
        ${toolsView()} ${keyboardView(keys.keyboard, keys.press)}
      </div>
      <aside>
        ${choice(t("construct.panels"), PANELS, panel, nameOf, showPanel)}
        <div class="panel card stack">${panelView()}</div>
        <p class="key-help" id="grid-keys">${t("construct.keys")}</p>
      </aside>
    </div>`;
  }

  return { title: t("construct.title"), game: "crossword", view };
}

const againView = () =>
  html`<p>${t("construct.again.text")}</p>
    <div class="actions">
      <button class="button primary" autofocus @click=${() => closeDialog("open")}>${t("construct.again.open")}</button>
      <button class="button danger" @click=${() => closeDialog("replace")}>${t("construct.again.replace")}</button>
      <button class="button" @click=${() => closeDialog("add")}>${t("construct.again.add")}</button>
    </div>`;
