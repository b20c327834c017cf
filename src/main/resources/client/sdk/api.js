// Requests as the current player. Each kind of request differs in how it is retried.
import { hasCode, isTransient, playerChanged } from "./errors.js";
import { LONGEST_PAUSE_MS } from "./http.js";
import { sleep } from "./signals.js";

const LARGEST_PAGE = 100;

/** @typedef {import("./http.js").Call} Call */
/** @typedef {Record<string, unknown>} Params */

/**
 * @param {import("./http.js").Send} send
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {string} [onlyFor] the player whom every call is for; without one, it is for whoever is current when it is made
 */
export function createApi(send, session, onlyFor) {
  /**
   * Gives the function that makes attempts at one call, renewing the token if the server turns it down. A call can outlast
   * its player's turn at the device. It then fails, as the next player must neither make it nor see its reply.
   * @returns {Promise<import("./http.js").Send>}
   */
  async function senderForOneCall() {
    let playerId = onlyFor ?? (await session.load())?.playerId;

    function requireSamePlayer() {
      const current = session.current()?.playerId;
      playerId ??= current;
      if (current && current !== playerId) throw playerChanged();
    }

    /** @type {(call: Call, token: string) => Promise<any>} */
    function sendWith(call, token) {
      requireSamePlayer();
      return send({ ...call, token }).finally(requireSamePlayer);
    }

    return async (call) => {
      const token = await session.accessToken();
      try {
        return await sendWith(call, token);
      } catch (error) {
        if (!hasCode(error, "unauthenticated")) throw error;
        return sendWith(call, await session.accessToken(token));
      }
    };
  }

  /** @param {Call} call */
  const authorized = async (call) => (await senderForOneCall())(call);

  /** @param {Call} call */
  async function untilAnswered(call) {
    const attempt = await senderForOneCall();
    for (;;) {
      try {
        return await attempt({ ...call, retry: "until-answered" });
      } catch (error) {
        // The call itself is retried for ever, but renewing the token gives up after a few tries, so that is retried
        // here.
        if (isTransient(error)) await sleep(LONGEST_PAUSE_MS, call.giveUp);
        if (!isTransient(error) || call.giveUp?.aborted) throw error;
      }
    }
  }

  /**
   * @param {string} path
   * @param {Params} [params]
   */
  const get = (path, params) => authorized({ method: "GET", path: filledIn(path, params), retry: "briefly" });

  /**
   * The first `count` items of a list, however many pages that takes.
   * @param {number} count
   * @param {string} path
   * @param {Params} [params]
   * @returns {Promise<{ items: any[], nextCursor: string | null }>}
   */
  async function first(count, path, params = {}) {
    const items = [];
    for (let { cursor } = params; ;) {
      const page = await get(path, { ...params, limit: Math.min(LARGEST_PAGE, count - items.length), cursor });
      items.push(...page.items);
      cursor = page.nextCursor;
      if (!cursor || items.length >= count) return { items, nextCursor: page.nextCursor };
    }
  }

  return {
    authorized,
    untilAnswered,
    get,
    first,

    /**
     * Every page of a list.
     * @param {string} path
     * @param {Params} [params]
     */
    all: async (path, params) => (await first(Infinity, path, params)).items,

    /**
     * @param {string} path
     * @param {string} [accept]
     * @param {Params} [params]
     * @returns {Promise<Blob>}
     */
    file: (path, accept, params) =>
      authorized({ method: "GET", path: filledIn(path, params), accept, retry: "briefly", raw: true }),

    /**
     * Starts or imports something. An idempotency key makes it safe to retry.
     * @param {string} path
     * @param {unknown} body
     * @param {Params} [params]
     */
    create: (path, body, params) =>
      authorized({ method: "POST", path: filledIn(path, params), body, key: newKey(), retry: "briefly" }),

    /**
     * Sends a move, and retries it until the server answers, so that later moves stay in order behind it.
     * @param {string} path
     * @param {unknown} [body]
     * @param {Pick<Call, "version" | "giveUp">} [terms]
     */
    move: (path, body, terms) => untilAnswered({ method: "POST", path, body, key: newKey(), ...terms }),

    /**
     * Makes a call that takes no idempotency key, and so is never retried.
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {Params} [params]
     */
    once: (method, path, body, params) => authorized({ method, path: filledIn(path, params), body }),

    /**
     * Posts something that is soon sent again or out of date, and so ignores a failure. The request is sent even if the
     * tab is closing.
     * @param {string} path
     * @param {unknown} body
     */
    fireAndForget: (path, body) => void authorized({ method: "POST", path, body, keepalive: true }).catch(() => {}),
  };
}

/** An idempotency key is not secret and need only be unique for its player, so `Math.random` is enough. */
const newKey = () => [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join("-");

/**
 * Puts each parameter in its `{place}` in the path, and those that have no place in the query.
 * @param {string} path
 * @param {Params} [params]
 */
function filledIn(path, params = {}) {
  const query = [];
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined || value === null) continue;
    const text = encodeURIComponent(String(value));
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, text);
    else query.push(`${encodeURIComponent(name)}=${text}`);
  }
  return query.length > 0 ? `${path}${path.includes("?") ? "&" : "?"}${query.join("&")}` : path;
}
