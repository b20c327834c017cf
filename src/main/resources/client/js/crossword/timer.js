import { api } from "../api/api.js";
import { browserStore } from "../storage.js";
import { report } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";

const KEY = "gridhall.lastPause";

/** A closing tab can still raise the version this often: with its last letters, and with its pause, which goes twice. */
const PARTING_MOVES = 3;

/**
 * A game's timer. A pause takes effect on this device at once, even offline, and tells the server what the timer showed.
 * The timer also stops while the player is away from the tab or the site, and goes on when they return.
 */
export class Timer {
  #match;
  #letters;
  /**
   * This device's own count, until the server has caught up with it. `since` is null while it stands still.
   * @type {{ seconds: number, since: number | null } | null}
   */
  #own = null;
  /** @type {Promise<unknown>} */
  #sent = Promise.resolve();
  #away = false;

  /**
   * @param {import("../games/match.js").Match<Api.CrosswordGame>} match
   * @param {import("./letters.js").Letters} letters
   * @param {AbortSignal} signal
   */
  constructor(match, letters, signal) {
    this.#match = match;
    this.#letters = letters;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#leave() : this.#return()), { signal });
    addEventListener("pagehide", () => this.#close(), { signal });
  }

  get paused() {
    return this.#match.game.paused || this.#own?.since === null;
  }

  get running() {
    return this.#match.active && !this.paused;
  }

  /** A pause would hide the grid from the partners too, and a shared game has no score for the timer to lower. */
  get canPause() {
    return this.running && !this.#match.game.coop && !this.#match.accessLost;
  }

  get seconds() {
    const { game, receivedAt } = this.#match;
    const { seconds, since } = this.#own ?? { seconds: game.timer, since: this.running ? receivedAt : null };
    return seconds + (since === null ? 0 : (performance.now() - since) / 1000);
  }

  /** Resolves once the server has the pause. */
  pause(seconds = this.seconds) {
    const { id, version } = this.#match.game;
    browserStore.set(KEY, { id, version, seconds, away: this.#away });
    return this.#send({ seconds, since: null }, async () => {
      const send = () => this.#match.move("pause", () => this.#reading());
      // The server backdates a pause no further than the last move, so the pause must arrive before any letters that
      // were typed offline. Those letters resume the game, which is then paused again.
      await this.#letters.overtake(send);
      if (!this.#match.game.paused) await send();
      return this.#match.game.paused;
    });
  }

  resume() {
    browserStore.set(KEY, null);
    this.#away = false;
    return this.#send(this.#own && { seconds: this.seconds, since: performance.now() }, () =>
      this.#letters.saved().then(() => this.#match.move("resume")),
    );
  }

  /** Sends the pause and the letters that the last visit could not, and ends a pause that was only for being away. */
  async restore() {
    const last = browserStore.get(KEY);
    const { game, active } = this.#match;
    const current = last?.id === game.id && active && game.version <= last.version + PARTING_MOVES;
    if (current && this.canPause) void this.pause(last.seconds).catch(report);
    else this.#letters.flush();
    if (current && last.away && this.paused) await this.resume().catch(report);
  }

  #leave() {
    if (!this.canPause) return;
    this.#away = true;
    // A failure is not shown, because nobody is looking and only the timer is affected.
    this.pause().catch(() => {});
  }

  #return() {
    if (this.#away) this.resume().catch(report);
  }

  /** The queued pause dies with the page, so a request that outlives it goes as well. */
  #close() {
    this.#leave();
    if (this.#own?.since === null) api.fireAndForget(`${this.#match.path}/pause`, this.#reading());
  }

  #reading() {
    return { timer: Math.ceil(this.seconds) };
  }

  /**
   * @param {{ seconds: number, since: number | null } | null} own
   * @param {() => Promise<unknown>} moves
   */
  #send(own, moves) {
    this.#own = own;
    redraw();
    const sending = this.#sent.then(moves).finally(() => {
      if (this.#own === own) this.#own = null;
      redraw();
    });
    this.#sent = sending.catch(() => {});
    return sending;
  }
}
