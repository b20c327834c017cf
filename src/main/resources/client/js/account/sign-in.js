import { api } from "../api/api.js";
import { hasCode, send } from "../api/http.js";
import { currentSession, forgetSession, reissueTokens, signInBy, signOutBanned } from "../api/session.js";
import { wasGuestWithoutCode } from "../api/stored-tokens.js";
import { explain } from "../i18n/errors.js";
import { language, t } from "../i18n/i18n.js";
import { changeProfile, forgetProfile, loadProfile } from "../player.js";
import { confirmed } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { html, keyed, nothing } from "../ui/lit.js";
import { action, report } from "../ui/notices.js";
import { redraw } from "../ui/screen.js";
import { choice } from "../ui/widgets.js";
import { loadProviders, namesOf, providerButtons } from "./providers.js";
import { showRecoveryCode } from "./recovery-code.js";
import { setPasswordAndCode } from "./set-password.js";
import { maySignInOverGuest, needsCodeToMerge, redeem, signInCodeField } from "./sign-in-code.js";
import { reloadAsCurrentPlayer } from "./switch-player.js";
import { loadWaitingGuests } from "./waiting-guests.js";

/** @typedef {"register" | "login" | "code" | "recover"} Way */

export const usernameField = () => field(t("username"), "username", { autocomplete: "username" });

/** @param {string} name */
export const newPasswordField = (name) =>
  field(t(name === "password" ? "password" : "newPassword"), name, {
    type: "password",
    autocomplete: "new-password",
    help: t("passwordHelp"),
  });

/** @param {Record<string, string>} fields */
export async function register({ username, password }) {
  const body = { username, password };
  const request = () => api.once("POST", "/auth/register", body);
  const { recoveryCode } = await reissueTokens(() => setPasswordAndCode(request, body));
  if (recoveryCode) await showRecoveryCode(recoveryCode);
  reloadAsCurrentPlayer();
}

/**
 * A device with no cookie shares one rate limit with all others like it at its IP address. The refusal sets a cookie,
 * which gives the device a limit of its own, so one retry is worth making.
 * @param {Record<string, string>} body
 */
export async function signInWithPassword(body) {
  const request = () => send({ method: "POST", path: "/auth/login", body });
  await signInBy(() =>
    request().catch((error) => (hasCode(error, "rate-limited") ? request() : Promise.reject(error))),
  );
}

/** @param {Record<string, string>} body */
export async function signInWithCode({ signInCode }) {
  const { playerId } = await signInBy(async () => {
    const tokens = await redeem(signInCode);
    const before = currentSession();
    // An account that was left signed in here must not stay so. A guest waits instead, unless they have a code.
    if (before?.guest === false)
      await send({ method: "POST", path: "/auth/logout", body: { refreshToken: before.refreshToken } }).catch(() => {});
    return tokens;
  });
  await keepDeviceLanguage().catch(report);
  await loadWaitingGuests(playerId);
}

/** The interface follows the profile's language, and a pupil's profile begins in the language of their teacher. */
async function keepDeviceLanguage() {
  const onDevice = language();
  await loadProfile();
  if (language() !== onDevice) await changeProfile({ language: onDevice });
}

/** @param {Record<string, string>} body */
async function recover(body) {
  const request = () => send({ method: "POST", path: "/auth/recover", body });
  const tokens = await signInBy(() =>
    setPasswordAndCode(request, { username: body.username, password: body.newPassword }),
  );
  const unlinked = tokens.removed?.identities ?? [];
  const named = unlinked.length > 0 ? t("recover.unlinked", { names: namesOf(unlinked) }) : "";
  if (tokens.recoveryCode) await showRecoveryCode(tokens.recoveryCode, `${t("recover.done")} ${named}`);
}

/**
 * The forms for getting into an account, one at a time.
 * @param {Way[]} ways
 * @param {Api.Provider[]} providers
 * @param {{ code?: string, next?: string }} [options] the code from a card's link, and the page to open afterwards
 */
export function signInForms(ways, providers, { code, next } = {}) {
  let way = ways[0];
  /** @param {(values: Record<string, string>) => Promise<void>} signIn */
  const formFor = (signIn) =>
    form(async (values) => {
      // Pupils take turns by card all day, and each has their card at hand.
      if (way !== "code" && !(await maySignInOverGuest())) return;
      await signIn(values);
      reloadAsCurrentPlayer(next);
    });
  const forms = {
    register: form(register),
    login: formFor(signInWithPassword),
    code: formFor(signInWithCode),
    recover: formFor(recover),
  };
  const fields = {
    register: () => newPasswordField("password"),
    login: () => field(t("password"), "password", { type: "password", autocomplete: "current-password" }),
    code: () => signInCodeField(code),
    recover: () => html`${field(t("recovery.title"), "recoveryCode")}${newPasswordField("newPassword")}`,
  };
  const choose = (/** @type {Way} */ chosen) => {
    way = chosen;
    redraw();
  };
  return () =>
    html`${choice(t("nav.account"), ways, way, (each) => t(`${each}.tab`), choose)}
      <p class="muted">${t(way === "login" && needsCodeToMerge() ? "code.loginHelp" : `${way}.help`)}</p>
      ${keyed(way, forms[way](t(`${way}.verb`), html`${way === "code" ? nothing : usernameField()}${fields[way]()}`))}
      ${providerButtons(providers)}`;
}

/**
 * Shown when the server has revoked the session or will not begin one. A new guest is never created without the player
 * asking for one.
 * @param {unknown} refusal
 * @returns {Promise<Page>}
 */
export async function signedOutPage(refusal) {
  const revoked = hasCode(refusal, "invalid-refresh-token");
  const playerId = currentSession()?.playerId;
  const withoutCode = wasGuestWithoutCode(playerId);
  const title = t(revoked ? "signedOut.title" : "login.tab");
  forgetProfile();
  const formsView = signInForms(
    currentSession()?.guest && !withoutCode ? ["code", "login", "recover"] : ["login", "code", "recover"],
    await loadProviders().catch(() => []),
  );
  async function startAfresh() {
    if (!(await confirmed(t("signedOut.guest"), t("signedOut.guestWarning"), t("play")))) return;
    forgetSession(playerId);
    reloadAsCurrentPlayer("#/");
  }
  async function leave() {
    await signOutBanned();
    reloadAsCurrentPlayer("#/");
  }
  return {
    title,
    view: () =>
      html`<section class="card narrow stack">
        <h1>${title}</h1>
        ${revoked ? html`<p>${t(withoutCode ? "signedOut.maybeMerged" : "signedOut.text")}</p>` : html`<p class="callout">${explain(refusal)}</p>`}
        ${hasCode(refusal, "banned") ? html`<button class="button" @click=${action(leave)}>${t("account.signOut")}</button>` : nothing}
        ${formsView()}
        ${revoked ? html`<button class="button" @click=${startAfresh}>${t("signedOut.guest")}</button>` : nothing}
      </section>`,
  };
}

/**
 * Where a card's link leads, and where the next player at a shared computer signs in. It opens without a player, so that
 * no guest is made for nothing, and works where sign-ups are closed.
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function cardPage({ id: code, query }) {
  if (code) history.replaceState(null, "", "#/card");
  const next = query.get("next")?.match(/^#\/.*/)?.[0] ?? "#/";
  const formsView = signInForms(["code", "login"], await loadProviders().catch(() => []), { code, next });
  return {
    title: t("who.title"),
    view: () =>
      html`<section class="card narrow stack">
        <h1>${t("who.title")}</h1>
        ${formsView()}
        ${code || currentSession() ? nothing : html`<a class="button" href=${next}>${t("who.newGuest")}</a>`}
      </section>`,
  };
}
