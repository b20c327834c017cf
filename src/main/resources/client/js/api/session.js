// Who is playing. Tabs share the stored tokens and each refresh replaces them, so they are read anew for every
// request and renewed under a lock.
import { language } from "../i18n/i18n.js";
import { browserStore } from "../storage.js";
import { ApiError, hasCode, send } from "./http.js";

// Servers under different prefixes of one host share its storage, and each would revoke the other's sign-in.
const PREFIX = new URL(".", location.href).pathname.slice(0, -1);
const KEY = `gridhall.session${PREFIX}`;
const EXPIRY_MARGIN = 0.9;

/** @typedef {{ playerId: string, accessToken: string, refreshToken: string, renewAt: number, revoked?: boolean }} Session */

/** @returns {Session | null} */
export const currentSession = () => browserStore.get(KEY);

/** @param {Api.Tokens} tokens */
export function keepTokens({ playerId, accessToken, refreshToken, expiresIn }) {
  browserStore.set(KEY, {
    playerId,
    accessToken,
    refreshToken,
    renewAt: Date.now() + expiresIn * 1000 * EXPIRY_MARGIN,
  });
  return accessToken;
}

/** The next request starts a new guest. */
export const forgetSession = () => browserStore.set(KEY, null);

export async function signOut() {
  await send({
    method: "POST",
    path: "/auth/logout",
    body: { refreshToken: currentSession()?.refreshToken },
    retry: "briefly",
  });
  forgetSession();
}

/**
 * A token to call the API with; a first visit makes a guest. Once the server has revoked the session this fails with
 * "invalid-refresh-token" until the player chooses what to do.
 * @param {string} [refused] an access token that the server has just turned down
 */
export async function accessToken(refused) {
  const usable = () => {
    const session = currentSession();
    if (session?.revoked) throw new ApiError("invalid-refresh-token");
    return session && session.accessToken !== refused && Date.now() < session.renewAt ? session.accessToken : null;
  };
  return usable() ?? exclusively(async () => usable() ?? renew(currentSession()));
}

/**
 * @param {Session | null} session
 * @returns {Promise<string>}
 */
async function renew(session) {
  if (!session) return keepTokens((await resume()) ?? (await createGuest()));
  const { refreshToken } = session;
  const replaced = () => currentSession()?.refreshToken !== refreshToken;
  try {
    const tokens = await send({ method: "POST", path: "/auth/refresh", body: { refreshToken }, retry: "briefly" });
    if (!replaced()) return keepTokens(tokens);
  } catch (error) {
    if (!hasCode(error, "invalid-refresh-token")) throw error;
    if (!replaced()) {
      browserStore.set(KEY, { ...session, revoked: true });
      throw error;
    }
  }
  // Another tab signed in or refreshed meanwhile, and its tokens are the newer ones.
  return currentSession()?.accessToken ?? renew(null);
}

/**
 * Safari clears the stored tokens after a week away, but not the server's cookie.
 * @returns {Promise<Api.Tokens | null>}
 */
const resume = async () => (await send({ method: "POST", path: "/auth/resume", retry: "briefly" })).tokens;

async function createGuest() {
  /** @param {object} body */
  const create = (body) => send({ method: "POST", path: "/auth/guest", body, retry: "briefly" });
  try {
    return await create({ language: language(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  } catch (error) {
    if (hasCode(error, "unknown-time-zone", "unknown-language")) return create({});
    throw error;
  }
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Plain HTTP has no Web Locks, and there only this tab's requests take turns.
 * @param {() => Promise<string>} work
 */
function exclusively(work) {
  if (navigator.locks) return navigator.locks.request(KEY, work);
  const result = turn.then(work, work);
  turn = result;
  return result;
}

/**
 * Calls back when another tab becomes a different player.
 * @param {() => void} listener
 */
export function onPlayerChange(listener) {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const playerIn = (/** @type {string | null} */ text) => JSON.parse(text ?? "{}").playerId;
    if (key === KEY && newValue && playerIn(oldValue) !== playerIn(newValue)) listener();
  });
}
