// What this device keeps beside the current player's tokens. A waiting guest is one who played here earlier, and whose
// progress nobody has yet merged into an account or left behind.
import { browserStore } from "../storage.js";

export { sessionOf } from "../../sdk/session.js";

// Servers under different path prefixes of one host share its storage, so the keys include the prefix to keep their
// tokens apart.
const PREFIX = new URL(".", location.href).pathname.slice(0, -1);
/** Each waiting guest has a key of their own, so that no tab overwrites a guest whom another has just added. */
const WAITING_KEY = `gridhall.waiting-guest${PREFIX}:`;
const RESTORED_KEY = `gridhall.guests-restored${PREFIX}`;
const WITHOUT_CODE_KEY = `gridhall.guest-without-code${PREFIX}`;

/** Each request for the cookie's guests begins a sign-in, so it is not made on every page. */
const BAN_RECHECK_MS = 60 * 60 * 1000;

/** @typedef {import("../../sdk/session.js").Session} Session */

/**
 * Notes whether the player is a guest with no sign-in code, because the server cannot be asked after a sign-out.
 * @param {Api.Profile} profile
 */
export const rememberIfGuestWithoutCode = ({ id, guest, hasSignInCode }) =>
  browserStore.set(WITHOUT_CODE_KEY, guest && !hasSignInCode ? id : null);

/** @param {string | undefined} playerId */
export const wasGuestWithoutCode = (playerId) => browserStore.get(WITHOUT_CODE_KEY) === playerId;

/** @param {string} playerId */
const keyOf = (playerId) => WAITING_KEY + playerId;

export const waitingGuests = {
  ids: () => browserStore.keys(WAITING_KEY).map((key) => key.slice(WAITING_KEY.length)),
  /**
   * @param {string} playerId
   * @returns {Session | null}
   */
  get: (playerId) => browserStore.get(keyOf(playerId)),
  /** @param {() => unknown} listener called when another tab or frame changes them */
  watch: (listener) => addEventListener("storage", ({ key }) => key?.startsWith(WAITING_KEY) && listener()),
  /** @param {Session} session */
  keep: (session) => browserStore.set(keyOf(session.playerId), session),
  /**
   * @param {Session[]} sessions of the guests whom the server's cookie remembers
   * @param {boolean} more whether it also remembers a banned guest, who is asked for again in case the ban is lifted
   */
  restore(sessions, more) {
    for (const session of sessions) waitingGuests.keep(session);
    browserStore.set(RESTORED_KEY, { until: more ? Date.now() + BAN_RECHECK_MS : null });
  },
  /** Whether the cookie has been asked for its guests since the storage was last cleared, and need not be asked again. */
  areRestored() {
    const restored = browserStore.get(RESTORED_KEY);
    return Boolean(restored) && Date.now() < (restored.until ?? Infinity);
  },
  /** @param {string} playerId */
  remove: (playerId) => browserStore.set(keyOf(playerId), null),
};
