// The current player's sign-in. Tabs share the stored tokens and each refresh replaces them, so the tokens are read for
// every request and renewed under a lock.
import { ApiError, hasCode, playerChanged } from "./errors.js";
import { createLock } from "./lock.js";
import { createStore } from "./store.js";
import { withTimeZone } from "./time-zone.js";

const EXPIRY_MARGIN = 0.9;

/**
 * @typedef {{ playerId: string, accessToken: string, refreshToken: string, expiresIn: number, guest: boolean }} Tokens
 */

/**
 * `guest` is missing from a session that an earlier release stored. `signingOut` outlasts a tab that is closed during a
 * sign-out, so that the next visit finishes it.
 * @typedef {{ playerId: string, accessToken: string, refreshToken: string, renewAt: number, guest?: boolean, revoked?: boolean, signingOut?: boolean }} Session
 */

/**
 * Where an app keeps the guests whom another player has replaced. `restore` gets those that the cookie remembers,
 * and whether it has more who are banned.
 * @typedef {{ keep(guest: Session): void, restore(guests: Session[], more: boolean): void, remove(playerId: string): void }} WaitingGuests
 */

/**
 * @param {Tokens} tokens
 * @returns {Session}
 */
export const sessionOf = ({ playerId, accessToken, refreshToken, expiresIn, guest }) => ({
  playerId,
  accessToken,
  refreshToken,
  guest,
  renewAt: Date.now() + expiresIn * 1000 * EXPIRY_MARGIN,
});

/**
 * @param {import("./http.js").Send} send
 * @param {import("./gridhall.js").Settings} settings
 */
export function createSession(send, { storage, storageKey: key, cookie, language, waitingGuests }) {
  const store = createStore(() => storage ?? window.localStorage);
  const exclusively = createLock(key);
  // Each sign-in and sign-out also rewrites the cookie, so a slow one must end before the next begins.
  const inTurn = createLock(`${key}.turn`);

  /** @returns {Session | null} */
  const current = () => store.get(key);

  /** The same as `current`, but it first waits for a storage that is asynchronous. */
  const load = () => store.load(key).then(current);

  /**
   * Stores these as the current player's tokens. If they replace a guest's, the guest's tokens go to the waiting
   * guests, because a guest has no password to come back with.
   * @param {Tokens} tokens
   */
  function keep(tokens) {
    const before = current();
    if (before && before.playerId !== tokens.playerId && before.guest !== false && !before.revoked)
      waitingGuests?.keep(before);
    store.set(key, sessionOf(tokens));
    waitingGuests?.remove(tokens.playerId);
    return tokens.accessToken;
  }

  /**
   * Removes this player's tokens, so that the next request creates a guest. It does nothing if another tab has signed
   * in as someone else meanwhile.
   * @param {string | undefined} playerId
   */
  function forget(playerId) {
    if (current()?.playerId === playerId) store.set(key, null);
  }

  /**
   * Makes a request that signs someone in, and stores its tokens. The request must not need an access token.
   * @template {Tokens} T
   * @param {() => Promise<T>} request
   */
  const signIn = (request) =>
    changePlayer(async () => {
      const tokens = await holdingCalls(request);
      keep(tokens);
      return tokens;
    });

  /** Ends this device's sign-in, even a guest's, and leaves the device with no player. */
  const end = () => changePlayer(() => holdingCalls(logOut, { signingOut: true }));

  /**
   * Makes a request that gives the current player new tokens, such as a registration, and stores them.
   * @template {Tokens} T
   * @param {() => Promise<T>} request
   */
  async function reissue(request) {
    const before = await load();
    return inTurn(async () => {
      if (before && before.playerId !== current()?.playerId) throw playerChanged();
      const tokens = await request();
      await exclusively(async () => keep(tokens));
      return tokens;
    });
  }

  /**
   * Renewing tokens rewrites the cookie too, so no renewal may overlap a change of player.
   * @template T
   * @param {() => Promise<T>} work
   */
  const changePlayer = (work) => inTurn(() => exclusively(work));

  /**
   * Marks the tokens as due for renewal while a request lasts. New calls in any tab then wait for the lock, and do not
   * act as a player who is about to be replaced.
   * @template T
   * @param {() => Promise<T>} request
   * @param {Partial<Session>} [marks]
   */
  async function holdingCalls(request, marks) {
    const before = await load();
    if (before) store.set(key, { ...before, renewAt: 0, ...marks });
    try {
      return await request();
    } finally {
      if (before && current()?.refreshToken === before.refreshToken) store.set(key, before);
    }
  }

  async function logOut() {
    const session = current();
    // With no stored token, the server signs out whoever the cookie belongs to.
    const body = { refreshToken: session?.refreshToken ?? "" };
    if (session || cookie) await send({ method: "POST", path: "/auth/logout", body, retry: "briefly" });
    forget(session?.playerId);
  }

  /**
   * A token to call the API with; a first visit makes a guest. Once the server has revoked the session this fails with
   * "invalid-refresh-token" until the player signs in or out.
   * @param {string} [refused] an access token that the server has just turned down
   * @returns {Promise<string>}
   */
  async function accessToken(refused) {
    const usable = () => {
      const session = current();
      if (session?.revoked) throw new ApiError("invalid-refresh-token", "The player has been signed out.");
      return session && session.accessToken !== refused && Date.now() < session.renewAt ? session.accessToken : null;
    };
    await store.load(key);
    return usable() ?? exclusively(async () => usable() ?? renew(current()));
  }

  /**
   * @param {Session | null} session
   * @returns {Promise<string>}
   */
  async function renew(session) {
    if (!session) return keep((await resume()) ?? (await signUp("/auth/guest")));
    if (session.signingOut) return logOut().then(() => renew(null));
    const { refreshToken } = session;
    const replaced = () => current()?.refreshToken !== refreshToken;
    try {
      const tokens = await send({ method: "POST", path: "/auth/refresh", body: { refreshToken }, retry: "briefly" });
      if (!replaced()) return keep(tokens);
    } catch (error) {
      if (!hasCode(error, "invalid-refresh-token")) throw error;
      // The server may have ended only this chain of tokens, and then the cookie still brings the player back.
      const resumed = replaced() ? null : await resume();
      if (!replaced()) {
        if (resumed?.playerId === session.playerId) return keep(resumed);
        store.set(key, { ...session, revoked: true });
        throw error;
      }
    }
    // Another tab signed in or refreshed meanwhile, and its tokens are the newer ones.
    return current()?.accessToken ?? renew(null);
  }

  /**
   * Safari clears the stored tokens after a week away, but not the server's cookie.
   * @returns {Promise<Tokens | null>}
   */
  async function resume() {
    if (!cookie) return null;
    const reply = await send({ method: "POST", path: "/auth/resume", retry: "briefly" });
    waitingGuests?.restore(reply.waitingGuests.map(sessionOf), reply.moreGuests);
    return reply.tokens;
  }

  /**
   * Makes a request that may create a player, with the device's time zone. The app's language is sent too, unless the
   * server does not offer it.
   * @param {string} path
   * @param {object} [fields]
   * @returns {Promise<Tokens>}
   */
  async function signUp(path, fields) {
    /** @param {string} [language] */
    const request = (language) =>
      withTimeZone((timeZone) =>
        send({ method: "POST", path, body: { ...fields, language, timeZone }, retry: "briefly" }),
      );
    try {
      return await request(typeof language === "function" ? language() : language);
    } catch (error) {
      if (!hasCode(error, "unknown-language")) throw error;
      return request();
    }
  }

  /**
   * Calls back when another tab becomes a different player, registers or signs out.
   * @param {(playerId: string | undefined) => void} listener
   */
  function onPlayerChange(listener) {
    globalThis.addEventListener?.("storage", ({ key: changed, oldValue, newValue }) => {
      if (changed !== key) return;
      const [before, now] = [oldValue, newValue].map((text) => JSON.parse(text ?? "{}"));
      if (before.playerId !== now.playerId || before.guest !== now.guest) listener(now.playerId);
    });
  }

  return {
    current,
    load,
    keep,
    signIn,
    reissue,
    forget,
    end,
    accessToken,
    resume,
    signUp,
    exclusively,
    onPlayerChange,
  };
}
