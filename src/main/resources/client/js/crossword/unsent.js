import { knownProfile } from "../player.js";
import { browserStore } from "../storage.js";

/**
 * A letter on its way to the server. `over` is what the square showed before it.
 * @typedef {Square & { id: number, value: string, pencil: boolean, over: string }} Edit
 */

/**
 * A game's unsent letters, kept on the device so that they outlast the tab. Each tab adds and removes only its own.
 * @param {string} gameId
 */
export function unsentIn(gameId) {
  const key = `gridhall.unsent.${knownProfile()?.id}.${gameId}`;
  /** @returns {Edit[]} */
  const all = () => browserStore.get(key) ?? [];
  return {
    all,
    /** @param {Edit} edit */
    add: (edit) => browserStore.set(key, [...all(), edit]),
    /** @param {Edit[]} done */
    remove(done) {
      const left = all().filter(({ id }) => !done.some((edit) => edit.id === id));
      browserStore.set(key, left.length > 0 ? left : null);
    },
  };
}
