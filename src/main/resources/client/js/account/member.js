// The account page's sections for a registered player: the password, the recovery code and linked providers.
import { api } from "../api/api.js";
import { reissueTokens, signOut } from "../api/session.js";
import { t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { withPassword } from "./ask-password.js";
import { linkedProvidersView, namesOf } from "./providers.js";
import { showRecoveryCode } from "./recovery-code.js";
import { setPassword } from "./set-password.js";
import { newPasswordField, register, usernameField } from "./sign-in.js";
import { reloadAsCurrentPlayer } from "./switch-player.js";

/**
 * @param {string} username
 * @param {Api.Provider[]} providers
 */
export async function memberSections(username, providers) {
  /** @type {Api.WaysIn} */
  const { items, hasPassword } = await api.get("/me/identities");
  const passwordView = hasPassword ? changePasswordForm(username, items) : firstPasswordForm();
  return () =>
    html`<section class="card stack">
        <div class="toolbar">
          <h2>${t("account.signedIn", { username })}</h2>
          <button class="button small" @click=${action(leave)}>${t("account.signOut")}</button>
        </div>
        ${passwordView()}
      </section>
      ${linkedProvidersView(providers, items)}`;
}

async function leave() {
  await signOut();
  reloadAsCurrentPlayer("#/");
}

/** @param {Api.RemainingWaysIn} remaining */
const showWaysIn = ({ identities, hasRecoveryCode }) =>
  openDialog(
    t("waysIn.title"),
    () =>
      html`<p>${t("waysIn.signedOut")}</p>
        ${identities.length > 0 ? html`<p class="callout">${t("waysIn.providers", { names: namesOf(identities) })}</p>` : nothing}
        ${hasRecoveryCode ? html`<p class="callout">${t("waysIn.recoveryCode")}</p>` : nothing}
        <button class="button primary" autofocus @click=${() => closeDialog()}>${t("waysIn.understood")}</button>`,
  );

/**
 * @param {string} username
 * @param {Api.Identity[]} identities
 */
function changePasswordForm(username, identities) {
  const passwordForm = form(async (body) => {
    const request = () => api.once("PUT", "/me/password", body);
    const tokens = await reissueTokens(() => setPassword(request, { username, password: body.newPassword }));
    // If the reply was lost, so was its list of the remaining ways to sign in. The list that this page loaded is shown
    // instead.
    await showWaysIn(tokens.remaining ?? { identities, hasRecoveryCode: true });
    go();
  });
  return () =>
    html`${passwordForm(t("account.changePassword"), html`${field(t("currentPassword"), "currentPassword", { type: "password", autocomplete: "current-password" })} ${newPasswordField("newPassword")}`)}
      <button class="button" @click=${replaceRecoveryCode}>${t("recovery.new")}</button>`;
}

function firstPasswordForm() {
  const passwordForm = form(register);
  return () =>
    html`<p class="muted">${t("account.noPassword")}</p>
      ${passwordForm(t("account.addPassword"), html`${usernameField()}${newPasswordField("password")}`)}`;
}

async function replaceRecoveryCode() {
  const reply = await withPassword(t("recovery.new"), (password) =>
    api.once("POST", "/me/recovery-code", { password }),
  );
  if (reply) await showRecoveryCode(reply.recoveryCode);
}
