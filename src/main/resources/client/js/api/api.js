import { hasCode, mayPass, send } from "./http.js";
import { accessToken } from "./session.js";

const LARGEST_PAGE = 100;

/**
 * Makes a call as the player, renewing their token if the server turns it down.
 * @param {import("./http.js").Call} call
 */
export async function authorized(call) {
  const token = await accessToken();
  try {
    return await send({ ...call, token });
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    return send({ ...call, token: await accessToken(token) });
  }
}

/** @param {import("./http.js").Call} call */
async function untilAnswered(call) {
  for (;;) {
    try {
      return await authorized({ ...call, retry: "until-answered" });
    } catch (error) {
      // Only renewing the token gives up during an outage.
      if (!mayPass(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 5000));
    }
  }
}

/** crypto.randomUUID is missing on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const api = {
  /** @param {string} path */
  get: (path) => authorized({ method: "GET", path, retry: "briefly" }),

  /**
   * @param {string} path
   * @param {string} [accept]
   * @returns {Promise<Blob>}
   */
  file: (path, accept) => authorized({ method: "GET", path, accept, retry: "briefly", raw: true }),

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   * @returns {Promise<ReadableStream<BufferSource>>}
   */
  events: (path, signal) => authorized({ method: "GET", path, accept: "text/event-stream", streamUntil: signal }),

  /**
   * For news that is soon sent again or out of date, so a failure is passed over. It leaves even as the tab closes.
   * @param {string} path
   * @param {unknown} body
   */
  tell: (path, body) => void authorized({ method: "POST", path, body, keepalive: true }).catch(() => {}),

  /**
   * Starts or imports something; the key makes a retry safe.
   * @param {string} path
   * @param {unknown} body
   */
  create: (path, body) => authorized({ method: "POST", path, body, key: newKey(), retry: "briefly" }),

  /**
   * A move waits out any outage, so that later ones stay in order behind it.
   * @param {string} path
   * @param {unknown} [body]
   * @param {number} [version] the one version of the game that the move is meant for
   */
  move: (path, body, version) => untilAnswered({ method: "POST", path, body, version, key: newKey() }),

  /**
   * A read that waits out any outage too, as nothing would prompt another.
   * @param {string} path
   */
  awaited: (path) => untilAnswered({ method: "GET", path }),

  /**
   * For calls that take no key, and so are not repeated.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  once: (method, path, body) => authorized({ method, path, body }),

  /**
   * Every page of a list.
   * @param {string} path
   * @param {Record<string, string>} [filter]
   */
  all: async (path, filter) => (await api.first(Infinity, path, filter)).items,

  /**
   * The start of a list, however many pages that takes.
   * @param {number} count
   * @param {string} path
   * @param {Record<string, string>} [filter]
   * @returns {Promise<Api.Page<any>>}
   */
  async first(count, path, filter = {}) {
    const items = [];
    const query = new URLSearchParams(filter);
    for (;;) {
      query.set("limit", String(Math.min(LARGEST_PAGE, count - items.length)));
      const page = await api.get(`${path}?${query}`);
      items.push(...page.items);
      if (!page.nextCursor || items.length >= count) return { items, nextCursor: page.nextCursor };
      query.set("cursor", page.nextCursor);
    }
  },
};
