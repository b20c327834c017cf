import { switchPlayer } from "../account/enter.js";
import { usernameField } from "../account/sign-in.js";
import { hasCode, send } from "../api/http.js";
import { currentSession } from "../api/session.js";
import { t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { loadProfile } from "../player.js";
import { field, form } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { notify } from "../ui/notices.js";
import { enterWithToken, forgetToken } from "./desk.js";
import { say } from "./texts.js";

/** Other characters cannot travel in a header. */
const PRINTABLE_ASCII = /^[ -~]+$/;

/** @param {Record<string, string>} fields */
async function withToken({ token }) {
  try {
    if (!PRINTABLE_ASCII.test(token.trim())) return notify(say("wrongToken"), "bad");
    await enterWithToken(token.trim());
    go();
  } catch (error) {
    if (!hasCode(error, "unauthenticated", "forbidden")) throw error;
    notify(say("wrongToken"), "bad");
  }
}

/** @param {Record<string, string>} body */
async function withPassword(body) {
  // So that a guest who has played in this browser is offered for merging rather than left behind.
  if (currentSession()) await loadProfile().catch(() => {});
  await switchPlayer(() => send({ method: "POST", path: "/auth/login", body }));
  forgetToken();
  go();
}

/**
 * @param {unknown} [refusal] of whoever this browser was
 * @returns {Page}
 */
export function signInPage(refusal) {
  const tokenForm = form(withToken);
  const passwordForm = form(withPassword);
  return {
    title: say("console"),
    view: () =>
      html`<div class="stack loose">
        <h1>${say("console")}</h1>
        ${hasCode(refusal, "forbidden") ? html`<p class="callout">${say("noRole")}</p>` : nothing}
        <div class="columns">
          <section class="card stack">
            <h2>${say("byToken")}</h2>
            ${tokenForm(say("enter"), field(say("token"), "token", { type: "password", help: say("tokenHelp") }))}
          </section>
          <section class="card stack">
            <h2>${say("byAccount")}</h2>
            ${passwordForm(
              t("login.verb"),
              html`${usernameField()}
              ${field(t("password"), "password", { type: "password", autocomplete: "current-password", help: say("accountHelp") })}`,
            )}
          </section>
        </div>
      </div>`,
  };
}
