// A player's work that the server does not have yet. Moves and drafts are stored on the device, so that closing the tab
// does not lose them. Text typed into a form is kept only by its tab.
import { knownProfile } from "./player.js";
import { browserStore, tabStore } from "./storage.js";
import { redraw } from "./ui/screen.js";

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
 * Gives the current player the unsent work of a guest who has become them.
 * @param {string} guestId
 */
export function takeOverUnsent(guestId) {
  const prefix = prefixOf(guestId);
  for (const key of browserStore.keys(prefix)) {
    const own = unsentEdits(key.slice(prefix.length));
    for (const edit of browserStore.get(key) ?? []) own.add(edit);
    browserStore.set(key, null);
  }
  passOnFormsInEveryTab({ from: guestId, to: knownProfile()?.id });
}

/** @param {string | undefined} playerId one who has been deleted or left behind */
export function forgetUnsent(playerId) {
  for (const key of browserStore.keys(prefixOf(playerId))) browserStore.set(key, null);
  passOnFormsInEveryTab({ from: playerId });
}

/** @typedef {{ from?: string, to?: string }} Handover */

const otherTabs = new BroadcastChannel("gridhall.unsent");
otherTabs.addEventListener("message", ({ data }) => passOnForms(data));

/** @param {Handover} handover */
function passOnFormsInEveryTab(handover) {
  passOnForms(handover);
  otherTabs.postMessage(handover);
}

/**
 * Adds the text of one player's forms in this tab to another player's, or erases it if there is no other.
 * @param {Handover} handover
 */
function passOnForms({ from, to }) {
  for (const key of tabStore.keys(prefixOf(from))) {
    const heirsKey = key.replace(prefixOf(from), prefixOf(to));
    if (to) tabStore.set(heirsKey, [tabStore.get(heirsKey), tabStore.get(key)].filter(Boolean).join("\n"));
    tabStore.set(key, null);
    redraw();
  }
}
