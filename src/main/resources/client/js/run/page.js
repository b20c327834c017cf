import { Match, startGame } from "../games/match.js";
import { gameBar } from "../games/parts.js";
import { resultView } from "../games/result.js";
import { clock, t } from "../i18n/i18n.js";
import { ARROWS, ENGLISH_KEYS, letterOf, onGameKey } from "../ui/keyboard.js";
import { html, keyed, nothing } from "../ui/lit.js";
import { focus, prefersReducedMotion, redraw } from "../ui/screen.js";
import { ignoreSecondTap } from "../ui/second-tap.js";
import { choice, figures, icon } from "../ui/widgets.js";
import { boardGestures, boardView } from "./board.js";
import { descentRulesButton } from "./lobby.js";
import { heldRunesView } from "./runes.js";
import { openShop } from "./shop.js";
import { statusView } from "./status.js";
import { UnsentFlags } from "./unsent-flags.js";

/** @typedef {"reveal" | "flag" | "peek"} Tool */

/**
 * The move that a tool makes on a tile as it looks now, if any. A monster that was peeked at can only be flagged.
 * @param {Tool} tool
 * @param {Api.Run} run
 * @param {Square} square
 */
function actionFor(tool, { board, peeked }, { row, col }) {
  const symbol = board[row][col];
  if (/[1-8]/.test(symbol)) return "chord";
  if (peeked.some((tile) => tile.monster && tile.row === row && tile.col === col))
    return symbol === "#" ? "flag" : null;
  if (symbol === "F") return tool === "flag" ? "unflag" : null;
  return symbol === "#" ? tool : null;
}

/**
 * @param {Api.Run} run
 * @returns {Square}
 */
const centreOf = ({ floor }) => ({ row: Math.floor(floor.rows / 2), col: Math.floor(floor.cols / 2) });

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function runPage(visit) {
  /** @type {Match<Api.Run>} */
  const match = await Match.open("run", visit);
  let cursor = centreOf(match.game);
  /** @type {Tool} */
  let tool = "reveal";
  let overview = false;
  /** @type {Api.Proof | undefined} */
  let proof;
  const unsent = new UnsentFlags(match.game.id);
  unsent.marks.forEach(sendFlag);

  const gestures = boardGestures(
    (square) => (overview ? zoomIn(square) : use(tool, square)),
    (square) => use("flag", square),
  );
  const shopping = () => match.active && match.game.phase === "floor-cleared";
  const timed = () => match.active && match.game.mode === "descent";
  const ticker = setInterval(() => (match.onScreen && timed() ? redraw() : clearInterval(ticker)), 1000);

  /**
   * Makes a move, unless an earlier one has opened its tile or cleared its floor while it waited.
   * @param {Tool} used
   * @param {Square & { action: string, floorNumber: number }} move
   */
  function play(used, { action, floorNumber, row, col }) {
    return match.play("moves", () => {
      const { game } = match;
      const stillApplies =
        game.phase === "playing" && game.floorNumber === floorNumber && actionFor(used, game, { row, col }) === action;
      return stillApplies ? { action, row, col } : null;
    });
  }

  /** @param {import("./unsent-flags.js").Mark} mark */
  async function sendFlag(mark) {
    await play("flag", mark);
    // A player who was signed out meanwhile sends the flag when they are back.
    if (!match.accessLost) unsent.settle(mark);
    redraw();
  }

  /**
   * @param {Tool} used
   * @param {Square} square
   */
  async function use(used, square) {
    cursor = square;
    const { floorNumber, lives, shields } = match.game;
    const action = actionFor(used, unsent.appliedTo(match.game), square);
    if (!action) return redraw();
    const mark = action === "flag" || action === "unflag" ? unsent.add({ ...square, action, floorNumber }) : null;
    redraw();
    if (mark) return sendFlag(mark);
    const reply = await play(used, { ...square, action, floorNumber });
    if (!reply || !match.onScreen) return;
    proof = reply.proof;
    if (proof && match.active) ignoreSecondTap();
    // The end screen takes the focus, which on a phone would scroll the last hit's proof out of sight.
    if (proof && !match.active) setTimeout(() => document.querySelector(".stage")?.scrollIntoView());
    chooseTool(reply.peek ? "reveal" : tool);
    // A monster found by peeking is flagged at once, because a chord avoids flagged tiles but would open a peeked one.
    if (reply.peek?.monster) await use("flag", square);
    if (reply.game.lives + reply.game.shields < lives + shields) shakeBoard();
    if (shopping() && reply.floorCleared) await shop();
  }

  async function shop() {
    const reply = (await openShop(match)) && (await match.play("next-floor"));
    // Runes of sight can clear a small floor as it opens.
    if (reply && shopping() && match.onScreen) await shop();
  }

  // The view resets on each new floor, even if another device took the run there.
  let floorShown = match.game.floorNumber;
  match.addEventListener("change", () => {
    if (match.game.floorNumber === floorShown || !match.onScreen) return;
    floorShown = match.game.floorNumber;
    tool = "reveal";
    proof = undefined;
    zoomIn(centreOf(match.game));
    ignoreSecondTap();
  });

  /**
   * @param {Square} square
   * @param {ScrollLogicalPosition} [position]
   */
  function moveCursor(square, position = "nearest") {
    cursor = square;
    redraw();
    focus(".tile[tabindex='0']", { preventScroll: true });
    document.querySelector(".tile[tabindex='0']")?.scrollIntoView({ block: position, inline: position });
  }

  /** @param {Square} square */
  function zoomIn(square) {
    if (overview) ignoreSecondTap();
    overview = false;
    moveCursor(square, "center");
  }

  function toggleOverview() {
    if (overview) return zoomIn(cursor);
    overview = true;
    redraw();
  }

  /** @param {Tool} chosen */
  function chooseTool(chosen) {
    tool = chosen;
    redraw();
  }

  onGameKey(visit.signal, (event) => {
    if (!match.active) return false;
    const arrow = event.target instanceof HTMLInputElement ? undefined : ARROWS[event.key];
    const letter = letterOf(event, ENGLISH_KEYS)?.toUpperCase();
    if (arrow) {
      const next = { row: cursor.row + arrow.row, col: cursor.col + arrow.col };
      moveCursor(match.game.board[next.row]?.[next.col] ? next : cursor);
    } else if (letter === "F") use("flag", cursor);
    else if (letter === "P") use("peek", cursor);
    else return false;
    return true;
  });

  function toolsView() {
    if (shopping()) return html`<button class="button primary" @click=${shop}>${t("shop.open")}</button>`;
    const { buffs, floor } = match.game;
    /** @type {Tool[]} */
    const tools = buffs.peekScrolls > 0 ? ["reveal", "flag", "peek"] : ["reveal", "flag"];
    const nameOf = (/** @type {Tool} */ each) =>
      each === "peek"
        ? html`${icon("eye")}<span class="unseen">${t("tool.peek")}</span>×${buffs.peekScrolls}`
        : html`${icon(each === "flag" ? "flag" : "dig")}${t(`tool.${each}`)}`;
    return html`${choice(t("run.tool"), tools, tool, nameOf, chooseTool)}
    ${floor.cols > 10 ? html`<button class="icon-button zoom" aria-pressed=${overview} aria-label=${t("run.overview")} title=${t("run.overview")} @click=${toggleOverview}>${icon("zoom")}</button>` : nothing}`;
  }

  /** @param {Api.Run} game */
  function noteView(game) {
    if (proof) return proofView(proof);
    if (match.active && game.floorNumber === 1) return descentRulesButton();
    return match.active || game.runes.length ? heldRunesView(game) : nothing;
  }

  function view() {
    const { active } = match;
    const game = unsent.appliedTo(match.game);
    const descent = game.mode === "descent";
    return html`<div class="game ${active ? "solo" : "ended"} ${game.mode}">
      <div class="stage">
        ${gameBar(match, ...headingOf(game), timed() ? timerView(game) : nothing)} ${statusView(game)}
        <div class="board-area ${overview || !active ? "overview" : ""}" tabindex="-1">
          ${keyed(game.floorNumber, boardView(game, proof, cursor, gestures))}
        </div>
        ${descent ? html`<div class="run-note" aria-live="polite">${noteView(game)}</div>` : nothing}
        ${
          active
            ? html`<div class="run-tools">${toolsView()}</div>
                <p class="key-help">${t("run.keys")}</p>`
            : nothing
        }
      </div>
      ${active ? nothing : html`<aside>${runResult(match)}</aside>`}
    </div>`;
  }

  return {
    title: t(`${match.descriptor.summarise(match.game).mode.id}.name`),
    game: "run",
    view,
    opened: () => (shopping() ? shop() : match.active && zoomIn(cursor)),
  };
}

/**
 * @param {Api.Run} run
 * @returns {[string, string]} the title and the subtitle
 */
function headingOf({ floorNumber: floor, lastFloor, layout, floor: { monsterDamage } }) {
  return lastFloor
    ? [t("descent.floor", { floor, lastFloor }), t("descent.damage", { count: monsterDamage.scaledDamage })]
    : [t("run.floor", { floor }), t(`layout.${layout}`)];
}

/**
 * A Descent is ranked by the time since its start, which runs on in the shop and while the player is away.
 * @param {Api.Run} run
 */
function timerView({ startTime }) {
  const seconds = Math.max(0, Date.now() - Date.parse(startTime)) / 1000;
  return html`<span class="timer" role="timer">${clock(seconds)}</span>`;
}

/** @param {Api.Proof} proof */
const proofView = ({ safe, reasoning }) =>
  html`<p class="callout">
    <b>${t("proof.safe", { row: safe.row + 1, col: safe.col + 1 })}</b> ${t(`proof.${reasoning}`)}
  </p>`;

const HEADLINES = /** @type {const} */ ({
  completed: "descent.won",
  failure: "run.lost",
  "manual-stop": "run.stopped",
});

/** @param {Match<Api.Run>} match */
function runResult(match) {
  const { endReason, floorsCleared, goldEarned, mode, layout } = match.game;
  const summary = figures([
    [t("run.floorsCleared"), floorsCleared],
    [t("run.goldEarned"), goldEarned],
  ]);
  return resultView(match, t(HEADLINES[endReason ?? "manual-stop"]), summary, () => startGame("run", { mode, layout }));
}

function shakeBoard() {
  if (!prefersReducedMotion())
    document.querySelector(".run-board")?.animate({ translate: ["0", "-7px", "6px", "-3px", "0"] }, 280);
}
