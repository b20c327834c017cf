// The last step of every way of signing in.
import { go } from "../navigation.js";
import { forgetProfile } from "../player.js";

/**
 * Loads the page again as whoever the stored tokens now belong to.
 * @param {string} [hash]
 */
export function reloadAsCurrentPlayer(hash) {
  forgetProfile();
  go(hash);
}
