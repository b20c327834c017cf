import { api } from "../api/api.js";
import { forgetSession, keepTokens, signOut } from "../api/session.js";
import { t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { changeProfile, loadProfile } from "../player.js";
import { confirmed } from "../ui/dialog.js";
import { field, form, select } from "../ui/form.js";
import { html } from "../ui/lit.js";
import { action, notify } from "../ui/notices.js";
import { download } from "../ui/share.js";
import { oldSavesSection } from "./old-saves.js";
import { newPasswordField, reopen, signInForms } from "./sign-in.js";

/** @returns {Promise<Page>} */
export async function accountPage() {
  const profile = await loadProfile();
  const accessView = profile.username ? memberSection(profile.username) : guestSection();
  const profileView = profileSection(profile);
  const oldSavesView = oldSavesSection(profile);
  return {
    title: t("nav.account"),
    view: () =>
      html`<div class="stack loose">
        <h1><bdi>${profile.displayName}</bdi></h1>
        <div class="columns">
          <div class="stack">${accessView()} ${dataView()}</div>
          <div class="stack">${profileView()} ${oldSavesView()}</div>
        </div>
      </div>`,
  };
}

function guestSection() {
  const formsView = signInForms(["register", "login", "recover"]);
  return () =>
    html`<section class="card stack">
      <h2>${t("account.guest")}</h2>
      ${formsView()}
    </section>`;
}

/** @param {string} username */
function memberSection(username) {
  const passwordForm = form(async (body) => {
    keepTokens(await api.once("PUT", "/me/password", body));
    notify(t("account.passwordChanged"), "good");
    go();
  });
  const leave = async () => {
    await signOut();
    reopen("#/");
  };
  return () =>
    html`<section class="card stack">
      <div class="toolbar">
        <h2>${t("account.signedIn", { username })}</h2>
        <button class="button small" @click=${action(leave)}>${t("account.signOut")}</button>
      </div>
      ${passwordForm(t("account.changePassword"), html`${field(t("currentPassword"), "currentPassword", { type: "password", autocomplete: "current-password" })} ${newPasswordField("newPassword")}`)}
    </section>`;
}

/** @param {Api.Profile} profile */
function profileSection({ displayName, timeZone, language }) {
  const zones = [...new Set([timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const languages = new Map([
    [language, language],
    ["en", "English"],
    ["ru", "Русский"],
  ]);
  const profileForm = form(async (change) => {
    await changeProfile(change);
    notify(t("saved"), "good");
    go();
  });
  return () =>
    html`<section class="card stack">
      <h2>${t("account.profile")}</h2>
      ${profileForm(
        t("save"),
        html`${field(t("account.displayName"), "displayName", { value: displayName, autocomplete: "nickname" })}
        ${select(
          t("account.timeZone"),
          "timeZone",
          zones.map((zone) => [zone, zone.replaceAll("_", " ")]),
          timeZone,
        )}
        ${select(t("account.language"), "language", [...languages], language)}`,
      )}
    </section>`;
}

async function deleteAccount() {
  if (!(await confirmed(t("account.delete"), t("account.deleteWarning"), t("delete")))) return;
  await api.once("DELETE", "/me");
  forgetSession();
  notify(t("account.deleted"));
  reopen("#/");
}

const exportAccount = async () => download(await api.file("/me/export"), "gridhall-account.json");

const dataView = () =>
  html`<section class="card stack">
    <h2>${t("account.data")}</h2>
    <p class="muted">${t("account.dataText")}</p>
    <div class="actions">
      <button class="button" @click=${action(exportAccount)}>${t("account.export")}</button>
      <button class="button danger" @click=${action(deleteAccount)}>${t("account.delete")}</button>
    </div>
  </section>`;
