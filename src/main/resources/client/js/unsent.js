// Moves that show on the screen before the server has confirmed them. They are stored on the device, so that closing
// the tab does not lose them.
import { knownProfile } from "./player.js";
import { browserStore, tabStore } from "./storage.js";

/** @param {string | undefined} playerId */
const prefixOf = (playerId) => `gridhall.unsent.${playerId}.`;

/**
 * A game's unsent edits. Tabs share the list, so each tab adds and removes only its own edits.
 * @template {{ id: number }} Edit
 * @param {string} gameId
 */
export function unsentEdits(gameId, playerId = knownProfile()?.id) {
  const key = prefixOf(playerId) + gameId;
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

/**
 * The key under which this tab keeps what the current player has typed into a form. Each player has their own, so that
 * the next one at a shared computer does not see it.
 * @param {string} form
 */
export const unsentFormKey = (form) => prefixOf(knownProfile()?.id) + form;

/**
 * Gives the current player the unsent edits of a guest whose games have become theirs.
 * @param {string} guestId
 */
export function takeOverUnsent(guestId) {
  const prefix = prefixOf(guestId);
  for (const key of browserStore.keys(prefix)) {
    const own = unsentEdits(key.slice(prefix.length));
    for (const edit of browserStore.get(key) ?? []) own.add(edit);
    browserStore.set(key, null);
  }
}

/** @param {string | undefined} playerId one who has been deleted */
export function forgetUnsent(playerId) {
  for (const store of [browserStore, tabStore]) for (const key of store.keys(prefixOf(playerId))) store.set(key, null);
}
