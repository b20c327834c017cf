/**
 * A problem document from the server. The SDK has two codes of its own: "offline" when no answer came, and
 * "player-changed" when another player has signed in since the call was made or its game was opened.
 */
export class ApiError extends Error {
  name = "ApiError";
  /** The reply's HTTP status, or 0 if there was no reply. */
  status = 0;
  requestId = "";

  /**
   * @param {string} code
   * @param {string} [detail]
   * @param {number} [retryAfter] seconds
   * @param {{ field?: string } & Record<string, any>} [facts]
   */
  constructor(code, detail = "", retryAfter = 0, facts = {}) {
    super(detail);
    this.code = code;
    this.facts = facts;
    this.retryAfter = retryAfter;
  }
}

export const playerChanged = () => new ApiError("player-changed", "Another player has signed in.");

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * Whether the same request may succeed later.
 * @param {unknown} error
 */
export const isTransient = (error) =>
  hasCode(error, "offline", "database-unavailable", "conflict", "request-timeout", "rate-limited");

/**
 * Whether the player has been signed out, banned or replaced by another, so that trying again is of no use.
 * @param {unknown} error
 */
export const isSignedOut = (error) => hasCode(error, "invalid-refresh-token", "banned", "player-changed");
