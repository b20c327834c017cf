// What all games' pages have in common: starting, moving and ending, and telling the player what happened elsewhere.
import { api } from "../api/api.js";
import { hasCode } from "../api/http.js";
import { isSignedOut } from "../api/session.js";
import { moment, t } from "../i18n/i18n.js";
import { go, goInstead } from "../navigation.js";
import { announceProgress, isMe } from "../player.js";
import { confirmed } from "../ui/dialog.js";
import { notify, report } from "../ui/notices.js";
import { focus, redraw } from "../ui/screen.js";
import { ignoreSecondTap } from "../ui/second-tap.js";
import { gameNamed } from "./catalog.js";

/** Fires "open" with each match whose page is opened. */
export const matches = new EventTarget();

/**
 * Opens a new game, or the one that the player already has on this daily or puzzle.
 * @param {GameName} name
 * @param {object} options
 */
export async function startGame(name, options) {
  const { state } = await api.start(name, { ...gameNamed(name).startOptions?.(), ...options });
  go(`#/${name}/${state.id}`);
}

/**
 * The challenge that a game is an attempt at, unless it has been deleted or the player has left its group.
 * @param {Api.Game} game
 * @returns {Promise<Api.Challenge | null>}
 */
const challengeOf = async ({ challengeId }) =>
  challengeId ? api.get(`/challenges/${challengeId}`).catch(() => null) : null;

/**
 * The SDK's game, on its page. It fires "change" with each new state, "connected" when its event stream opens, and
 * "presence" with a partner's position.
 * @template {Api.Game} G
 */
export class Match extends EventTarget {
  #live;
  #signal;
  #wasActive;
  /** @type {Api.Challenge | null} */
  challenge = null;
  /**
   * The player's row in the challenge's results, once the game has ended.
   * @type {Api.Attempt | undefined}
   */
  attempt;
  /** Whether the player has left the game or been shut out of it. */
  accessLost = false;

  /**
   * @param {GameName} name
   * @param {Visit} visit
   * @returns {Promise<Match<any>>}
   */
  static async open(name, { id, signal }) {
    const live = await api.open(name, id);
    const challenge = await challengeOf(live.state);
    const match = Object.assign(new Match(name, live, signal), { challenge });
    void match.#readAttempt();
    matches.dispatchEvent(new CustomEvent("open", { detail: match }));
    return match;
  }

  /**
   * @param {GameName} name
   * @param {import("../../sdk/game.js").Game} live
   * @param {AbortSignal} signal
   */
  constructor(name, live, signal) {
    super();
    this.descriptor = gameNamed(name);
    this.path = live.path;
    this.#live = live;
    this.#signal = signal;
    this.#wasActive = live.active;
    if (this.onScreen) this.#listen();
  }

  /** @returns {G} */
  get game() {
    return this.#live.state;
  }

  get active() {
    return this.#live.active;
  }

  get receivedAt() {
    return this.#live.receivedAt;
  }

  get disconnected() {
    return this.#live.disconnected;
  }

  /** Whether the player is still on this game's page. */
  get onScreen() {
    return !this.#signal.aborted;
  }

  /**
   * Queues a move as the SDK's `moveLazily` does. The caller redraws, so that the new state and the rest of the reply
   * appear together.
   * @param {string} route
   * @param {() => object | null | undefined} [bodyOf]
   * @param {AbortSignal} [stopRetrying]
   * @returns {Promise<any>} the reply, or null if the move was dropped
   */
  async move(route, bodyOf = () => undefined, stopRetrying = undefined) {
    const reply = await this.#live.moveLazily(route, bodyOf, stopRetrying).catch((error) => {
      // A queued move can fail after the page was left, when no listener hears that the game was lost.
      this.accessLost ||= isSignedOut(error);
      throw error;
    });
    if (reply?.progress) announceProgress(reply.progress).catch(report);
    return reply;
  }

  /**
   * Queues a move as `move` does, and then shows any refusal to the player and redraws.
   * @param {string} route
   * @param {() => object | null | undefined} [bodyOf]
   */
  async play(route, bodyOf) {
    const reply = await this.move(route, bodyOf).catch(report);
    redraw();
    return reply;
  }

  async end(warning = t(this.challenge ? "attempt.endWarning" : `${this.descriptor.name}.endWarning`)) {
    if (await confirmed(t(`${this.descriptor.name}.end`), warning, t("endGame"))) await this.play("end");
  }

  /**
   * Leaves a shared game. Leaving closes the event stream, which must not be mistaken for the host removing this
   * player.
   * @param {() => Promise<unknown>} request
   */
  async leave(request) {
    this.accessLost = true;
    await request().catch((error) => {
      this.accessLost = false;
      throw error;
    });
    goInstead("#/");
  }

  /** The game is not closed when its page is left, because the moves that are still queued must reach the server. */
  #listen() {
    const live = this.#live;
    const removers = [
      live.on("change", (_, cause) => this.#showChange(cause)),
      live.on("presence", (detail) => this.dispatchEvent(new CustomEvent("presence", { detail }))),
      live.on("lost", (error) => this.#handleLostAccess(error)),
      live.on("event", ({ playerId, version }) => {
        if (this.challenge && !playerId && version > this.game.version) void this.#rereadChallenge();
      }),
      live.on("connection", (connected) => {
        if (connected) this.dispatchEvent(new Event("connected"));
        redraw();
      }),
    ];
    this.#signal.addEventListener("abort", () => removers.forEach((remove) => remove()));
  }

  /** @param {"move" | "event"} cause */
  #showChange(cause) {
    const justEnded = this.#wasActive && !this.active;
    this.#wasActive = this.active;
    if (justEnded && this.game.setAside && this.challenge) {
      notify(t("attempt.setAside"));
      goInstead(`#/challenges/${this.challenge.id}`);
    } else if (justEnded) {
      ignoreSecondTap();
      setTimeout(() => focus(".result"));
      void this.#readAttempt();
    }
    this.dispatchEvent(new Event("change"));
    if (cause === "event") redraw();
  }

  /** A change that no player made may be the owner's: a new deadline, or this player's removal from the group. */
  async #rereadChallenge() {
    const before = this.challenge;
    /** @type {Api.Challenge | null} */
    const latest = await api
      .get(`/challenges/${this.game.challengeId}`)
      .catch((error) => (hasCode(error, "not-found") ? null : before));
    if (!this.onScreen) return;
    this.challenge = latest;
    void this.#readAttempt();
    if (!latest) notify(t("attempt.noLongerCounts"));
    else if (latest.closesAt !== before?.closesAt)
      notify(
        latest.closesAt
          ? t(`deadline.${latest.phase === "closed" ? "passed" : "moved"}`, { time: moment(latest.closesAt) })
          : t("deadline.gone"),
      );
    redraw();
  }

  /** Only the challenge's results say whether an attempt is ranked. The end screen does not wait for them. */
  async #readAttempt() {
    if (!this.challenge || this.active || this.game.setAside) return;
    /** @type {Api.Attempt[]} */
    const attempts = await api.all(`/challenges/${this.challenge.id}/results`).catch(() => []);
    this.attempt = attempts.find(({ playerId }) => isMe(playerId));
    redraw();
  }

  /**
   * Leaves the page after the player has been signed out or the game has stopped being theirs.
   * @param {unknown} error
   */
  #handleLostAccess(error) {
    if (!this.onScreen || this.accessLost) return;
    this.accessLost = true;
    if (!hasCode(error, "not-found")) return go();
    notify(t("gameGone"));
    goInstead(this.challenge ? `#/challenges/${this.challenge.id}` : "#/");
  }
}
