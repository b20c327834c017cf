// Makes requests on behalf of the guests who played on this device before its current player.
import { hasCode, send } from "../api/http.js";
import { exclusively, resume } from "../api/session.js";
import { sessionOf, waitingGuests } from "../api/stored-tokens.js";
import { browserStore } from "../storage.js";
import { takeOverUnsent } from "../unsent.js";

const LEGACY_OFFER_KEY = "gridhall.merge-offer";

/** @param {Omit<import("../api/http.js").Call, "withoutCookie">} call */
const sendWithoutCookie = (call) => send({ ...call, withoutCookie: true });

/**
 * The profiles of the waiting guests who have any progress. A guest whose profile cannot be read just now is kept for
 * next time.
 * @param {string} playerId of the current player
 */
export async function loadWaitingGuests(playerId) {
  adoptLegacyOffer(playerId);
  // A sign-in by card, or after a ban, can follow cleared storage without the cookie having been read.
  if (!waitingGuests.areRestored()) await exclusively(resume).catch(() => {});
  const others = waitingGuests.ids().filter((id) => id !== playerId);
  const profiles = await Promise.all(others.map((id) => profileIfWorthKeeping(id).catch(() => null)));
  return profiles.filter((profile) => profile !== null);
}

/**
 * Ends the guest's sign-in on this device, and with it their cookie.
 * @param {string} guestId
 */
export async function leaveBehind(guestId) {
  const refreshToken = waitingGuests.get(guestId)?.refreshToken;
  if (refreshToken) await sendWithoutCookie({ method: "POST", path: "/auth/logout", body: { refreshToken } });
  waitingGuests.remove(guestId);
}

/**
 * A guest who has a sign-in code can come back with it, and must not be offered to a classmate.
 * @param {string} guestId
 */
async function profileIfWorthKeeping(guestId) {
  const profile = await exclusively(() => readProfile(guestId));
  if (!profile) return null;
  if (profile.guest && !profile.hasSignInCode) {
    if (profile.hasProgress) return withNickname(profile);
    // The server knows nothing of a word list that was typed but not yet saved.
    takeOverUnsent(profile.id);
  }
  await leaveBehind(profile.id);
  return null;
}

/**
 * A guest's own name is made up, so classmates tell the offers apart by each guest's name in a group.
 * @param {Api.Profile} profile
 * @returns {Promise<Api.Profile>}
 */
async function withNickname(profile) {
  const token = waitingGuests.get(profile.id)?.accessToken;
  const groups = await sendWithoutCookie({ method: "GET", path: "/groups?limit=1", token });
  return { ...profile, displayName: groups.items[0]?.nickname ?? profile.displayName };
}

/**
 * Null if the guest is gone, as after a merge on another device.
 * @param {string} guestId
 * @returns {Promise<Api.Profile | null>}
 */
async function readProfile(guestId) {
  const stored = waitingGuests.get(guestId);
  if (!stored) return null;
  const read = (/** @type {string} */ token) => sendWithoutCookie({ method: "GET", path: "/me", token });
  try {
    if (Date.now() < stored.renewAt) return await read(stored.accessToken);
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
  }
  try {
    const body = { refreshToken: stored.refreshToken };
    const renewed = sessionOf(await sendWithoutCookie({ method: "POST", path: "/auth/refresh", body }));
    waitingGuests.keep(renewed);
    if (renewed.playerId !== guestId) waitingGuests.remove(guestId);
    return await read(renewed.accessToken);
  } catch (error) {
    if (!hasCode(error, "invalid-refresh-token")) throw error;
    if (waitingGuests.get(guestId)?.refreshToken === stored.refreshToken) waitingGuests.remove(guestId);
    return null;
  }
}

/**
 * An earlier release stored one unanswered merge offer, without the guest's id. This turns it into a waiting guest,
 * whose id is learnt at the first token refresh.
 * @param {string} playerId
 */
function adoptLegacyOffer(playerId) {
  const offer = browserStore.get(LEGACY_OFFER_KEY);
  if (offer?.accountId !== playerId) return;
  waitingGuests.keep({ playerId: "unknown", accessToken: "", refreshToken: offer.refreshToken, renewAt: 0 });
  browserStore.set(LEGACY_OFFER_KEY, null);
}
