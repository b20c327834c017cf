// The SDK's entry point. index.d.ts describes it, in the types of the API document.
import { createApi } from "./api.js";
import { hasCode, isSignedOut } from "./errors.js";
import { GAMES } from "./games.js";
import { createSender } from "./http.js";
import { createSession } from "./session.js";

export { ApiError, hasCode, isSignedOut, isTransient } from "./errors.js";

/**
 * @typedef {object} Settings
 * @property {string} url
 * @property {boolean} sameOrigin whether the page and the server have one origin
 * @property {boolean | "partitioned"} cookie "partitioned" suits a frame in another site's page
 * @property {string} storageKey
 * @property {import("./store.js").KeyValueStorage} [storage]
 * @property {typeof fetch} [fetch]
 * @property {string | (() => string)} [language]
 * @property {(requests: number) => void} [onRetrying]
 * @property {import("./session.js").WaitingGuests} [waitingGuests]
 */

/** @param {Partial<Settings> & { url: string }} options */
export function createClient(options) {
  const settings = settingsOf(options);
  const send = createSender(settings);
  const session = createSession(send, settings);
  const api = createApi(send, session);

  /** @type {(path: string, body: object) => Promise<import("./session.js").Tokens>} */
  const signIn = (path, body) => session.signIn(() => send({ method: "POST", path, body, retry: "briefly" }));

  /**
   * A guest whom the server has forgotten has no password to sign in with, so a new guest makes the call. An app that
   * keeps waiting guests has sign-in screens, and explains the loss there instead.
   * @param {() => Promise<object>} call
   */
  async function asAnyGuest(call) {
    const before = await session.load();
    try {
      return await call();
    } catch (error) {
      if (!hasCode(error, "invalid-refresh-token") || !before?.guest || settings.waitingGuests) throw error;
      session.forget(before.playerId);
      return call();
    }
  }

  /** @type {(name: string, stateIn: (collection: string) => Promise<object>) => Promise<import("./game.js").Game>} */
  async function gameOf(name, stateIn) {
    if (!Object.keys(GAMES).includes(name))
      throw new TypeError(`"${name}" is not one of the games: ${Object.keys(GAMES).join(", ")}.`);
    const Kind = GAMES[name];
    const state = await stateIn(Kind.collection);
    const playerId = session.current()?.playerId;
    return new Kind(Kind, createApi(send, session, playerId), state, playerId);
  }

  return {
    ...api,
    send,
    session,

    /**
     * @param {string} name
     * @param {object} [options]
     */
    start: (name, options) => gameOf(name, (collection) => asAnyGuest(() => api.create(collection, options))),

    /**
     * @param {string} name
     * @param {string} id
     */
    open: (name, id) => gameOf(name, (collection) => api.get(`${collection}/{id}`, { id })),

    /** @param {string} signInCode */
    signInWithCode: (signInCode) => signIn("/auth/code", { signInCode }),

    /**
     * @param {string} username
     * @param {string} password
     */
    signInWithPassword: (username, password) => signIn("/auth/login", { username, password }),

    /**
     * Links the provider's user to the current guest. With no guest, or if that user is already linked to a player, it
     * signs in as their player instead, whom the server creates if need be.
     * @param {string} provider
     * @param {string} idToken
     */
    async signInWithIdToken(provider, idToken) {
      const body = { provider, idToken };
      const current = await session.load();
      try {
        if (current && current.guest !== false)
          return await session.reissue(() =>
            api.authorized({ method: "POST", path: "/auth/oidc", body, retry: "briefly" }),
          );
      } catch (error) {
        if (!hasCode(error, "identity-taken") && !isSignedOut(error)) throw error;
      }
      return session.signIn(() => session.signUp("/auth/oidc", body));
    },

    signOut: session.end,
  };
}

/**
 * @param {Partial<Settings>} [options]
 * @returns {Settings}
 */
function settingsOf(options = {}) {
  if (typeof options.url !== "string") throw new TypeError('createClient needs the server, as { url: "https://…" }.');
  const page = globalThis.document && globalThis.location;
  const url = (page ? new URL(options.url, page.href).href : options.url).replace(/(\/api\/v1)?\/*$/, "");
  if (!/^https?:\/\//i.test(url)) throw new TypeError(`The url "${options.url}" must start with http:// or https://.`);
  const sameOrigin = Boolean(page) && `${url}/`.startsWith(`${page.origin}/`);
  // One page may talk to several servers, even on one host, so the key names the server to keep their tokens apart.
  const server = sameOrigin ? url.slice(page.origin.length) : `@${url}`;
  const { cookie = sameOrigin, storageKey = `gridhall.session${server}` } = options;
  return { ...options, url, sameOrigin, cookie, storageKey };
}
