import { ApiError, hasCode, isSignedOut } from "./errors.js";
import { follow } from "./events.js";
import { childOf } from "./signals.js";

/** The refusals, common to all games, which mean that a game has moved on in another tab or on another device. */
const OUT_OF_DATE = ["stale-version", "game-ended"];

/**
 * What tells one game from another.
 * @typedef {object} Kind
 * @property {string} collection the API path at which its games are started and listed
 * @property {boolean} movesAreConditional whether a move is meant for the very state that its player saw
 * @property {string[]} outOfDateCodes its own refusals which mean that it has moved on elsewhere
 */

/** @typedef {ReturnType<typeof import("./api.js").createApi>} Api */

/**
 * An ended game is still followed while its answers are withheld, since a change of the deadline moves them.
 * @param {{ status: string, answersAt?: string | null }} state
 */
const mayChange = ({ status, answersAt }) => status === "active" || Date.parse(answersAt ?? "") > Date.now();

/**
 * An open game. It sends moves to the server one at a time and in order. While it has a listener, it also follows the
 * moves made elsewhere.
 */
export class Game {
  #kind;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<{ name: string, listener: (...values: any[]) => unknown }>} */
  #listeners = new Set();
  /** @type {AbortController | null} */
  #following = null;
  #closed = new AbortController();
  /** How many times the game has turned out to have moved on elsewhere. */
  #outsideChanges = 0;
  /** Whether the game's event stream has broken off, so that moves made elsewhere may be missing. */
  disconnected = false;

  /**
   * @param {Kind} kind
   * @param {Api} api
   * @param {any} state
   * @param {string} [playerId]
   */
  constructor(kind, api, state, playerId) {
    this.#kind = kind;
    this.api = api;
    this.playerId = playerId;
    this.path = `${kind.collection}/${state.id}`;
    this.state = state;
    /** When the server's value of the timer arrived, by `performance.now()`. */
    this.receivedAt = performance.now();
  }

  get active() {
    return this.state.status === "active";
  }

  /**
   * Calls back with the state at once, and after each change.
   * @param {(state: any) => unknown} listener
   */
  subscribe(listener) {
    listener(this.state);
    return this.on("change", listener);
  }

  /**
   * Adds a listener, and gives the function that removes it.
   * @param {"change" | "event" | "presence" | "connection" | "lost"} name
   * @param {(...values: any[]) => unknown} listener
   */
  on(name, listener) {
    const entry = { name, listener };
    this.#listeners.add(entry);
    this.#followIfWanted();
    return () => {
      this.#listeners.delete(entry);
      this.#followIfWanted();
    };
  }

  /** Removes every listener, and gives up on the moves that are being retried or have not been sent. */
  close() {
    this.#closed.abort();
    this.#listeners.clear();
    this.#followIfWanted();
  }

  /**
   * Queues a move, and gives its reply.
   * @param {string} route
   * @param {object} [body]
   */
  async move(route, body) {
    const reply = await this.moveLazily(route, () => body);
    if (reply) return reply;
    if (this.#closed.signal.aborted) throw new ApiError("offline", "The game was closed before the move was sent.");
    throw this.active
      ? new ApiError("stale-version", "The game moved on elsewhere before the move was sent.")
      : new ApiError("game-ended", "The game is over.");
  }

  /**
   * Queues a move. `bodyOf` is called when the move reaches the head of the queue, and drops the move by returning
   * null.
   *
   * A conditional move is meant for the board that its player saw. It names that version of the game, and is dropped if
   * the game moves on elsewhere while the move waits in the queue.
   * @param {string} route
   * @param {() => object | null | undefined} bodyOf
   * @param {AbortSignal} [stopRetrying] once it has fired, the move fails instead of being retried
   * @returns {Promise<any>} the reply, or null if the move was dropped
   */
  moveLazily(route, bodyOf, stopRetrying) {
    const { movesAreConditional, outOfDateCodes } = this.#kind;
    const outsideChanges = this.#outsideChanges;
    const closed = this.#closed.signal;
    return this.#enqueue(async () => {
      const overtaken = movesAreConditional && this.#outsideChanges > outsideChanges;
      const body = this.active && !overtaken && !closed.aborted ? bodyOf() : null;
      if (body === null) return null;
      const retries = childOf(stopRetrying);
      const stop = () => retries.abort();
      closed.addEventListener("abort", stop);
      try {
        const version = movesAreConditional ? this.state.version : undefined;
        const reply = await this.api.move(`${this.path}/${route}`, body, { version, giveUp: retries.signal });
        this.#accept(await this.stateAfterReply(reply), "move");
        return reply;
      } catch (error) {
        if (hasCode(error, ...OUT_OF_DATE, ...outOfDateCodes)) this.#catchUp(await this.api.get(this.path), "move");
        if (isSignedOut(error) || hasCode(error, "not-found")) this.#emit("lost", error);
        throw error;
      } finally {
        closed.removeEventListener("abort", stop);
        stop();
      }
    });
  }

  end() {
    return this.move("end");
  }

  /**
   * The state of the game after a move. A game overrides this if some reply does not hold the whole game.
   * @param {any} reply
   */
  async stateAfterReply(reply) {
    return reply.game;
  }

  /**
   * Works out the state of the game after its next event. It returns null if the event holds too little, and the game
   * is then read from the server again.
   * @type {(event: any) => object | null}
   */
  stateAfterEvent = () => null;

  #followIfWanted() {
    if (this.#listeners.size === 0 || !mayChange(this.state) || this.#closed.signal.aborted) {
      this.#following?.abort();
      this.#following = null;
    } else if (!this.#following) {
      const { signal } = (this.#following = new AbortController());
      const call = { method: "GET", path: `${this.path}/events`, accept: "text/event-stream" };
      follow((streamUntil) => this.api.authorized({ ...call, streamUntil }), signal, {
        onEvent: (name, data) => (name ? this.#emit(name, data) : this.#onEvent(data, signal)),
        onConnection: (connected) => {
          this.disconnected = !connected;
          this.#emit("connection", connected);
        },
      }).catch((error) => this.#emit("lost", error));
    }
  }

  /**
   * Reading the game again waits for the move under way. The event may come from that move, whose reply then makes the
   * read unnecessary.
   * @param {any} event
   * @param {AbortSignal} giveUp fires when the game is no longer followed
   */
  #onEvent(event, giveUp) {
    this.#emit("event", event);
    if (this.#applyEvent(event)) return;
    this.#enqueue(async () => {
      if (this.#applyEvent(event) || giveUp.aborted) return;
      this.#catchUp(await this.api.untilAnswered({ method: "GET", path: this.path, giveUp }), "event");
    }).catch((error) => giveUp.aborted || this.#emit("lost", error));
  }

  /**
   * Applies the event if it can, and returns false if the game must be read again instead.
   * @param {any} event
   */
  #applyEvent(event) {
    if (event.version <= this.state.version) return true;
    const next = event.version === this.state.version + 1 && event.status === "active";
    const state = next && this.stateAfterEvent(event);
    if (state) this.#accept(state, "event", this.receivedAt);
    return Boolean(state);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #enqueue(work) {
    const result = this.#queue.then(work, work);
    this.#queue = result;
    return result;
  }

  /**
   * @param {any} state what was just read from the server
   * @param {"move" | "event"} cause
   */
  #catchUp(state, cause) {
    if (state.version > this.state.version) this.#outsideChanges++;
    this.#accept(state, cause);
  }

  /**
   * @param {any} state
   * @param {"move" | "event"} cause
   */
  #accept(state, cause, receivedAt = performance.now()) {
    // A reply can arrive after a newer event, and must not undo it.
    if (state.version < this.state.version) return;
    this.state = state;
    this.receivedAt = receivedAt;
    this.#followIfWanted();
    this.#emit("change", state, cause);
  }

  /**
   * @param {string} name
   * @param {...unknown} values
   */
  #emit(name, ...values) {
    for (const { listener } of [...this.#listeners].filter((entry) => entry.name === name)) {
      try {
        listener(...values);
      } catch (fault) {
        // A listener's fault is reported as uncaught, so that it fails neither the move nor the stream.
        setTimeout(() => {
          throw fault;
        });
      }
    }
  }
}
