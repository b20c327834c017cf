// The SDK's session, and what this client adds to it: a guest who signs out waits on the device.
import { hasCode, isSignedOut } from "../../sdk/gridhall.js";
import { api } from "./api.js";

export { isSignedOut };

export const {
  current: currentSession,
  signIn: signInBy,
  reissue: reissueTokens,
  forget: forgetSession,
  end: endSignIn,
  resume,
  signUp,
  exclusively,
  onPlayerChange,
} = api.session;

const becomeNewGuest = async () => void (await signInBy(() => signUp("/auth/guest")));

/**
 * A guest has no password to sign back in with, so their tokens are kept for a later merge, and a new guest is created.
 */
export const signOut = () => (currentSession()?.guest ? becomeNewGuest() : endSignIn());

/**
 * Lets someone else use the device of a banned player. A banned guest joins the waiting guests, in case the ban is
 * lifted.
 */
export async function signOutBanned() {
  if (!currentSession() || currentSession()?.guest === false) await signOut();
  try {
    await becomeNewGuest();
  } catch (error) {
    if (currentSession() || !hasCode(error, "sign-ups-closed")) throw error;
  }
}

/**
 * Whether a refusal means that this device has no player until someone signs in. That includes a first visit which
 * cannot create a guest because others at its IP address have used up the rate limit.
 * @param {unknown} error
 */
export const needsSignIn = (error) =>
  hasCode(error, "invalid-refresh-token", "banned", "sign-ups-closed") ||
  (hasCode(error, "rate-limited") && !currentSession());
