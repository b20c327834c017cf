import { api } from "../api/api.js";
import { send } from "../api/http.js";
import { forgetSession, keepTokens } from "../api/session.js";
import { t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { forgetProfile } from "../player.js";
import { closeDialog, confirmed, openDialog } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { html, keyed } from "../ui/lit.js";
import { copy, download } from "../ui/share.js";
import { redraw } from "../ui/screen.js";
import { choice } from "../ui/widgets.js";

/** @typedef {"register" | "login" | "recover"} Way */

/**
 * Loads the page again as whoever the stored tokens now belong to.
 * @param {string} [hash]
 */
export function reopen(hash) {
  forgetProfile();
  go(hash);
}

/** @param {Api.Tokens} tokens */
async function enter(tokens) {
  keepTokens(tokens);
  if (tokens.recoveryCode) await showRecoveryCode(tokens.recoveryCode);
  reopen();
}

/** @param {string} code */
const showRecoveryCode = (code) =>
  openDialog(
    t("recovery.title"),
    () =>
      html`<p>${t("recovery.text")}</p>
        <code class="recovery-code">${code}</code>
        <div class="actions">
          <button class="button" autofocus @click=${() => copy(code)}>${t("copy")}</button>
          <button class="button" @click=${() => download(new Blob([code]), "gridhall-recovery-code.txt")}>
            ${t("download")}
          </button>
        </div>
        <button class="button primary" @click=${() => closeDialog()}>${t("recovery.kept")}</button>`,
  );

/** @param {string} name */
export const newPasswordField = (name) =>
  field(t(name === "password" ? "password" : "newPassword"), name, {
    type: "password",
    autocomplete: "new-password",
    help: t("passwordHelp"),
  });

/**
 * The forms for getting into an account, one at a time.
 * @param {Way[]} ways
 */
export function signInForms(ways) {
  let way = ways[0];
  const forms = {
    register: form(async (body) => enter(await api.once("POST", "/auth/register", body))),
    login: form(async (body) => enter(await send({ method: "POST", path: "/auth/login", body }))),
    recover: form(async (body) => enter(await send({ method: "POST", path: "/auth/recover", body }))),
  };
  const fields = {
    register: () => newPasswordField("password"),
    login: () => field(t("password"), "password", { type: "password", autocomplete: "current-password" }),
    recover: () => html`${field(t("recovery.title"), "recoveryCode")}${newPasswordField("newPassword")}`,
  };
  const choose = (/** @type {Way} */ chosen) => {
    way = chosen;
    redraw();
  };
  return () =>
    html`${choice(t("nav.account"), ways, way, (each) => t(`${each}.tab`), choose)}
      <p class="muted">${t(`${way}.help`)}</p>
      ${keyed(way, forms[way](t(`${way}.verb`), html`${field(t("username"), "username", { autocomplete: "username" })}${fields[way]()}`))}`;
}

/**
 * Shown when the server has revoked the session. Only the player decides to start afresh.
 * @returns {Page}
 */
export function signedOutPage() {
  forgetProfile();
  const formsView = signInForms(["login", "recover"]);
  async function startAfresh() {
    if (!(await confirmed(t("signedOut.guest"), t("signedOut.guestWarning"), t("play")))) return;
    forgetSession();
    reopen("#/");
  }
  return {
    title: t("signedOut.title"),
    view: () =>
      html`<section class="card narrow stack">
        <h1>${t("signedOut.title")}</h1>
        <p>${t("signedOut.text")}</p>
        ${formsView()}
        <button class="button" @click=${startAfresh}>${t("signedOut.guest")}</button>
      </section>`,
  };
}
