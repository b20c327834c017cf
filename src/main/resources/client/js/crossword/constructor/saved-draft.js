import { api } from "../../api/api.js";
import { hasCode } from "../../api/http.js";
import { t } from "../../i18n/i18n.js";
import { isMe, knownProfile } from "../../player.js";
import { notify } from "../../ui/notices.js";
import { redraw } from "../../ui/screen.js";
import { unsentEdits } from "../../unsent.js";
import { completed, isEqual, merged } from "./merge.js";

export const DRAFTS = "/crossword-drafts";

const QUIET_MS = 600;
const RETRY_MS = 5000;

/**
 * @typedef {object} Progress
 * @property {number} id
 * @property {number} version
 * @property {Api.DraftContent} base what the server had at that version
 * @property {Api.DraftContent} content what the screen shows
 * @property {Api.DraftContent | null} sent a save that the server has not answered, and so may have taken
 */

/**
 * A draft that saves itself. Changes also stay on the device until the server has them. Work done meanwhile on another
 * device is merged in; if the two clash, this device goes on in a copy, so that neither is lost.
 */
export class SavedDraft {
  #id;
  /** A save can outlast its page, and by then the device may belong to another player. */
  #authorId = knownProfile()?.id ?? "";
  /** @type {Progress} */
  #progress;
  #signal;
  #timer = 0;
  /** @type {Promise<void> | null} */
  #syncing = null;
  /** @type {unknown} */
  failure = null;
  /** Counts the times that another device's work has come in. */
  outsideChanges = 0;

  /**
   * @param {Api.Draft} draft
   * @param {AbortSignal} signal
   */
  constructor({ id, version, content, warnings }, signal) {
    this.#id = id;
    this.#signal = signal;
    this.warnings = warnings;
    const [left] = this.#unsent().all();
    const base = completed(content);
    this.#progress = { ...(left ?? { version, base, content: base, sent: null }), id: Math.random() };
    if (left) {
      this.#unsent().remove([left]);
      this.change({});
    }
    signal.addEventListener("abort", () => this.#sync());
    document.addEventListener("visibilitychange", () => this.#sync(!document.hidden), { signal });
  }

  get content() {
    return this.#progress.content;
  }

  get isSaved() {
    const { base, content, sent } = this.#progress;
    return !sent && isEqual(base, content);
  }

  /** @param {Partial<Api.DraftContent>} changes */
  change(changes) {
    this.#progress.content = completed({ ...this.content, ...changes });
    this.#keepOnDevice();
    this.#syncAfter(QUIET_MS);
  }

  /** Saves what is waiting, and takes in whatever has been done in another tab or on another device. */
  async refresh() {
    await this.#syncing;
    await this.#sync(true);
  }

  /** @returns {ReturnType<typeof unsentEdits<Progress>>} */
  #unsent() {
    return unsentEdits(this.#id, this.#authorId);
  }

  #keepOnDevice() {
    if (!isMe(this.#authorId)) return;
    this.#unsent().remove([this.#progress]);
    if (!this.isSaved) this.#unsent().add(this.#progress);
  }

  /** @param {number} millis */
  #syncAfter(millis) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sync(), millis);
  }

  #sync(lookForChanges = false) {
    if (isMe(this.#authorId)) this.#syncing ??= this.#exchange(lookForChanges).finally(() => (this.#syncing = null));
    return this.#syncing;
  }

  /** @param {boolean} lookForChanges */
  async #exchange(lookForChanges) {
    try {
      if (lookForChanges && this.isSaved) await this.#catchUp();
      if (!this.isSaved) await this.#save();
      this.failure = null;
    } catch (error) {
      this.failure = this.isSaved ? null : error;
    }
    // After the page is left a failed save is not repeated: it waits on the device for the next visit.
    if (!this.isSaved && !(this.failure && this.#signal.aborted)) this.#syncAfter(this.failure ? RETRY_MS : QUIET_MS);
    redraw();
  }

  async #save() {
    const progress = this.#progress;
    const content = (progress.sent ??= progress.content);
    this.#keepOnDevice();
    try {
      this.#accept(await api.once("PUT", `${DRAFTS}/${this.#id}`, { version: progress.version, content }));
    } catch (error) {
      if (hasCode(error, "draft-changed")) return await this.#catchUp();
      if (hasCode(error, "not-found") && !this.#signal.aborted) return await this.#goOnInCopy();
      if (hasCode(error, "invalid-field", "too-large")) progress.sent = null;
      throw error;
    }
  }

  async #catchUp() {
    /** @type {Api.Draft} */
    const draft = await api.get(`${DRAFTS}/${this.#id}`);
    const theirs = completed(draft.content);
    const { base, content, sent } = this.#progress;
    if (!isEqual(theirs, sent) && !isEqual(theirs, base)) {
      const both = merged(base, content, theirs);
      if (both.content !== content) this.outsideChanges++;
      this.#progress.content = both.content;
      if (both.clash) return this.#goOnInCopy();
    }
    this.#accept(draft);
  }

  async #goOnInCopy() {
    if (!isMe(this.#authorId)) return;
    /** @type {Api.Draft} */
    const copy = await api.create(DRAFTS, { content: this.content });
    this.#unsent().remove([this.#progress]);
    if (!this.#signal.aborted) history.replaceState(null, "", location.hash.replace(this.#id, copy.id));
    this.#id = copy.id;
    this.#accept(copy);
    notify(t("construct.copied"));
  }

  /** @param {Api.Draft} draft */
  #accept({ version, content, warnings }) {
    Object.assign(this.#progress, { version, base: completed(content), sent: null });
    this.warnings = warnings;
    this.#keepOnDevice();
  }
}
