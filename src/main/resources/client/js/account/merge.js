// The offer to bring in the progress of a guest who played on this device. Every player on this device sees the offer,
// until one of them accepts or declines it.
import { api } from "../api/api.js";
import { hasCode } from "../api/http.js";
import { currentSession } from "../api/session.js";
import { waitingGuests } from "../api/stored-tokens.js";
import { playerName, t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { confirmed } from "../ui/dialog.js";
import { html } from "../ui/lit.js";
import { action, notify } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { forgetUnsent, takeOverUnsent } from "../unsent.js";
import { leaveBehind, loadWaitingGuests } from "./waiting-guests.js";

waitingGuests.watch(redraw);

/** @param {string} guestId */
async function merge(guestId) {
  try {
    await api.once("POST", "/me/merge", { refreshToken: waitingGuests.get(guestId)?.refreshToken ?? "" });
    notify(t("merge.done"), "good");
  } catch (error) {
    // Either the guest is gone, as after a merge whose reply was lost, or the account itself was signed out.
    if (!hasCode(error, "invalid-refresh-token") || currentSession()?.revoked) throw error;
    notify(t("merge.gone"));
  }
  takeOverUnsent(guestId);
  waitingGuests.remove(guestId);
  go();
}

/** @param {string} guestId */
async function decline(guestId) {
  if (!(await confirmed(t("merge.declineTitle"), t("merge.declineWarning"), t("merge.decline")))) return;
  await leaveBehind(guestId);
  forgetUnsent(guestId);
  go();
}

/**
 * Gives the view of the offers, one for each waiting guest.
 * @param {Api.Profile} player
 */
export async function loadMergeOffers(player) {
  const guests = await loadWaitingGuests(player.id);
  return () =>
    guests
      .filter(({ id }) => waitingGuests.get(id))
      .map(
        ({ id, displayName, stats }) =>
          html`<section class="card stack merge-offer">
            <h2>${t("merge.title")}</h2>
            <p>
              <b><bdi>${playerName(displayName)}</bdi></b> · ${t("merge.points", { points: stats.points })}
            </p>
            <p>${t("merge.text")} ${t("merge.overlap")}</p>
            <div class="actions">
              <button class="button primary" @click=${action(() => merge(id))}>
                ${t(player.guest ? "merge.acceptAsGuest" : "merge.accept")}
              </button>
              <button class="button" @click=${action(() => decline(id))}>${t("merge.decline")}</button>
            </div>
          </section>`,
      );
}
