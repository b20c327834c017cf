import { hasCode, mayPass, send } from "./http.js";
import { accessToken } from "./session.js";

/**
 * Makes a call as the player, renewing their token if the server turns it down.
 * @param {import("./http.js").Call} call
 */
async function authorized(call) {
  const token = await accessToken();
  try {
    return await send({ ...call, token });
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    return send({ ...call, token: await accessToken(token) });
  }
}

/** crypto.randomUUID is missing on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const api = {
  /** @param {string} path */
  get: (path) => authorized({ method: "GET", path, retry: "briefly" }),

  /**
   * @param {string} path
   * @returns {Promise<Blob>}
   */
  file: (path) => authorized({ method: "GET", path, retry: "briefly", raw: true }),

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
   */
  async move(path, body) {
    const key = newKey();
    for (;;) {
      try {
        return await authorized({ method: "POST", path, body, key, retry: "until-answered" });
      } catch (error) {
        // Only renewing the token gives up during an outage.
        if (!mayPass(error)) throw error;
        await new Promise((resolve) => setTimeout(resolve, 5000));
      }
    }
  },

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
  async all(path, filter = {}) {
    const items = [];
    const query = new URLSearchParams(filter);
    for (;;) {
      const page = await api.get(`${path}?${query}`);
      items.push(...page.items);
      if (!page.nextCursor) return items;
      query.set("cursor", page.nextCursor);
    }
  },
};
