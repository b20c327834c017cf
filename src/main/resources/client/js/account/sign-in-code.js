// A sign-in code lets a guest in on any device. A link holds it after the #, which a browser never sends to the server.

import { api } from "../api/api.js";
import { ApiError, hasCode, send } from "../api/http.js";
import { t } from "../i18n/i18n.js";
import { go, linkTo } from "../navigation.js";
import { knownProfile, loadProfile } from "../player.js";
import { closeDialog, confirmed, openDialog } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { action, notify } from "../ui/notices.js";
import { qrView } from "../ui/qr.js";
import { copyShown } from "../ui/share.js";

/** @param {string} [value] */
export const signInCodeField = (value) => field(t("code.title"), "signInCode", { value });

/**
 * @param {string} signInCode
 * @param {boolean} [withoutCookie] for a guest who is not to become this device's player
 * @returns {Promise<Api.Tokens>}
 */
export const redeem = (signInCode, withoutCookie) =>
  send({ method: "POST", path: "/auth/code", body: { signInCode }, withoutCookie }).catch((error) => {
    throw hasCode(error, "wrong-credentials") ? new ApiError("wrong-sign-in-code") : error;
  });

/**
 * @param {string} code
 * @param {unknown} [heading]
 */
export const cardView = (code, heading) =>
  html`<div class="sign-in-card">
    ${qrView(linkTo(`#/card/${code}`))}
    <div>
      ${heading}
      <small>${t("code.howToUse")} <b>${linkTo("#/card").replace(/^https?:\/\//, "")}</b></small>
      <code translate="no">${code}</code>
    </div>
  </div>`;

/** Gets the current guest a new code, and shows it. */
export async function showNewCode() {
  const replaces = knownProfile()?.hasSignInCode;
  if (replaces && !(await confirmed(t("code.replaceTitle"), t("code.replaceWarning"), t("code.replace")))) return;
  const { signInCode } = await api.once("POST", "/me/sign-in-code");
  await loadProfile();
  await openDialog(
    t("code.title"),
    () =>
      html`<p>${t("code.keepIt")}</p>
        ${cardView(signInCode)}
        <button class="button" autofocus @click=${() => copyShown(".sign-in-card code")}>${t("copy")}</button>
        <button class="button primary" @click=${() => closeDialog()}>${t("recovery.kept")}</button>`,
  );
}

/** The section in which a guest gets or replaces their code. */
export function ownCodeView() {
  const has = knownProfile()?.hasSignInCode;
  return html`<section class="card toolbar own-code">
    <p class="grow"><b>${t("code.offer")}</b><small>${t(has ? "code.has" : "code.pitch")}</small></p>
    <button class="button" @click=${action(showNewCode)}>${t(has ? "code.replace" : "code.get")}</button>
  </section>`;
}

/** The same section, but only for a guest who has no code yet. */
export const codeOfferView = () => (knownProfile()?.guest && !knownProfile()?.hasSignInCode ? ownCodeView() : nothing);

/** Whether the current player is a guest whom only their code can bring back, once someone else signs in. */
export function needsCodeToMerge() {
  const profile = knownProfile();
  return Boolean(profile?.guest && profile.hasSignInCode);
}

/** Asks a guest who has a code whether they still have it, and resolves with whether to go on signing in. */
export const maySignInOverGuest = async () =>
  !needsCodeToMerge() || confirmed(t("code.leaveTitle"), t("code.leaveWarning"), t("code.leave"));

/** A guest who has a code is never offered to the device's next player, so merging one takes that code. */
export function mergeByCodeSection() {
  const mergeForm = form(async ({ signInCode }) => {
    const { refreshToken } = await redeem(signInCode, true);
    await api.once("POST", "/me/merge", { refreshToken });
    notify(t("merge.done"), "good");
    go();
  });
  const open = () =>
    openDialog(
      t("code.merge"),
      () =>
        html`<p>${t("code.mergeText")} ${t("merge.overlap")}</p>
          ${mergeForm(t("merge.accept"), signInCodeField())}`,
    );
  return () => html`<button class="button" @click=${open}>${t("code.merge")}</button>`;
}
