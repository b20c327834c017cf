// Signing in through an OpenID Connect provider. The browser goes there and comes back with a code, and the server
// exchanges that code, so this page calls no other site.
import { api } from "../api/api.js";
import { ApiError, hasCode, send } from "../api/http.js";
import { currentSession, needsSignIn, reissueTokens } from "../api/session.js";
import { language, t } from "../i18n/i18n.js";
import { go, linkTo } from "../navigation.js";
import { forgetProfile, loadProfile } from "../player.js";
import { tabStore } from "../storage.js";
import { confirmed } from "../ui/dialog.js";
import { html, nothing } from "../ui/lit.js";
import { action, notify } from "../ui/notices.js";
import { withPassword } from "./ask-password.js";
import { maySignInOverGuest } from "./sign-in-code.js";
import { showRecoveryCode } from "./recovery-code.js";

const KEY = "gridhall.provider-visit";

/**
 * What this tab remembers while the browser is at the provider.
 * @typedef {{ provider: Api.Provider, state: string, codeVerifier: string, playerId?: string, hash: string }} ProviderVisit
 */

/** @returns {Promise<Api.Provider[]>} */
export const loadProviders = async () =>
  (await send({ method: "GET", path: "/auth/providers", retry: "briefly" })).items;

/** @param {Api.Provider} provider */
async function leaveFor(provider) {
  if (!(await maySignInOverGuest())) return;
  const body = { provider: provider.id, redirectUri: linkTo("") };
  const { authorizationUrl, state, codeVerifier } = await send({ method: "POST", path: "/auth/oidc/authorize", body });
  tabStore.set(KEY, { provider, state, codeVerifier, playerId: currentSession()?.playerId, hash: location.hash });
  location.assign(authorizationUrl);
}

/** Finishes the sign-in, if a provider has just sent the browser back here. */
export async function returnFromProvider() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has("state")) return;
  /** @type {ProviderVisit | null} */
  const visit = tabStore.get(KEY);
  tabStore.set(KEY, null);
  history.replaceState(null, "", linkTo(visit?.hash ?? "#/account"));

  if (!visit || !isAnswerTo(visit, answer)) throw new ApiError("invalid-authorization-code");
  const authorizationCode = answer.get("code");
  if (!authorizationCode) throw new ApiError("provider-declined");
  const { provider, codeVerifier } = visit;
  const body = { provider: provider.id, authorizationCode, codeVerifier, redirectUri: linkTo("") };
  const { idToken } = await send({ method: "POST", path: "/auth/oidc/exchange", body });

  const player = await loadProfile().catch((error) => (needsSignIn(error) ? null : Promise.reject(error)));
  await (player && !player.guest ? link(provider, idToken) : api.signInWithIdToken(provider.id, idToken));
  forgetProfile();
}

/**
 * Whether the redirect answers the sign-in that this tab began. A link from someone else must not sign the player in,
 * and one provider must not answer for another.
 * @param {ProviderVisit} visit
 * @param {URLSearchParams} answer
 */
const isAnswerTo = ({ state, provider, playerId }, answer) =>
  answer.get("state") === state &&
  (answer.get("iss") ?? provider.issuer) === provider.issuer &&
  currentSession()?.playerId === playerId;

/**
 * @param {Api.Provider} provider
 * @param {string} idToken
 */
async function link({ id, name }, idToken) {
  /** @type {(password?: string) => Promise<Api.Tokens>} */
  const request = (password) =>
    reissueTokens(() => api.once("POST", "/auth/oidc", { provider: id, idToken, password }));
  const tokens = await request().catch(async (error) => {
    if (!hasCode(error, "reauthentication-required") || !(await api.get("/me/identities")).hasPassword) throw error;
    return withPassword(t("provider.linkTitle", { name }), request);
  });
  if (!tokens) return;
  if (tokens.recoveryCode) await showRecoveryCode(tokens.recoveryCode);
  notify(t("provider.linked", { name }), "good");
}

/** @param {Api.Identity} identity */
async function unlink({ provider, name }) {
  if (!(await confirmed(t("provider.unlinkTitle", { name }), t("provider.unlinkWarning"), t("provider.unlink"))))
    return;
  await api.once("DELETE", `/me/identities/${encodeURIComponent(provider)}`);
  go();
}

/** @param {Api.Identity[]} identities */
export const namesOf = (identities) => new Intl.ListFormat(language()).format(identities.map(({ name }) => name));

/** @param {Api.Provider[]} providers */
export const providerButtons = (providers) =>
  providers.map(
    (provider) =>
      html`<button class="button" @click=${action(() => leaveFor(provider))}>
        ${t("provider.continue", { name: provider.name })}
      </button>`,
  );

/**
 * @param {Api.Provider[]} providers
 * @param {Api.Identity[]} identities
 */
export function linkedProvidersView(providers, identities) {
  const unlinked = providers.filter(({ issuer }) => identities.every((identity) => identity.issuer !== issuer));
  if (identities.length + unlinked.length === 0) return nothing;
  return html`<section class="card stack">
    <h2>${t("provider.title")}</h2>
    <ul class="rows providers">
      ${identities.map((identity) => providerRow(identity.name, t("provider.unlink"), () => unlink(identity)))}
      ${unlinked.map((provider) => providerRow(provider.name, t("provider.link"), () => leaveFor(provider)))}
    </ul>
  </section>`;
}

/**
 * @param {string} name
 * @param {string} verb
 * @param {() => Promise<void>} work
 */
const providerRow = (name, verb, work) =>
  html`<li class="row">
    <b class="grow">${name}</b>
    <button class="button small" aria-label="${verb} ${name}" @click=${action(work)}>${verb}</button>
  </li>`;
