// Calls the admin routes, with the admin token if this tab holds one, and otherwise as the browser's player.
import { authorized } from "../api/api.js";
import { send } from "../api/http.js";
import { currentSession, signOut } from "../api/session.js";
import { tabStore } from "../storage.js";

const TOKEN_KEY = `gridhall.admin${location.pathname}`;

/** @type {Admin.Staff | null} */
let staff = null;

export const knownStaff = () => staff;

export const isOperator = () => staff?.roles.includes("operator") ?? false;

/**
 * Reads who is signed in to the console. Every page does so, because a role can be taken away. It returns null if this
 * browser has neither the admin token nor a player.
 */
export async function identify() {
  staff = null;
  if (hasToken() || currentSession()) staff = await adminApi.get("/me");
  return staff;
}

/** @param {string} token */
export async function signInWithToken(token) {
  await send({ method: "GET", path: "/admin/me", token });
  tabStore.set(TOKEN_KEY, token);
}

export const hasToken = () => Boolean(tabStore.get(TOKEN_KEY));

export const forgetToken = () => tabStore.set(TOKEN_KEY, null);

export const leave = async () => (hasToken() ? forgetToken() : signOut());

/** @param {import("../api/http.js").Call} call */
function asStaff(call) {
  const token = tabStore.get(TOKEN_KEY);
  const full = { ...call, path: `/admin${call.path}` };
  return token ? send({ ...full, token }) : authorized(full);
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
const withQuery = (path, query) => `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;

export const adminApi = {
  /**
   * @param {string} path
   * @param {Record<string, string>} [query]
   */
  get: (path, query = {}) => asStaff({ method: "GET", path: withQuery(path, query) }),

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} body
   */
  send: (method, path, body) => asStaff({ method, path, body }),

  /**
   * @param {string} path
   * @param {Record<string, string>} query
   */
  remove: (path, query) => asStaff({ method: "DELETE", path: withQuery(path, query) }),

  /**
   * Downloads a file with no timeout, since a backup can be large.
   * @param {string} path
   * @param {AbortSignal} signal
   */
  file: async (path, signal) => new Response(await asStaff({ method: "GET", path, streamUntil: signal })).blob(),
};
