// Pages live after the # of the address, so the server needs no route for each.
import { hasCode, ApiError } from "./api/http.js";
import { signedOutPage } from "./account/sign-in.js";
import { t } from "./i18n/i18n.js";
import { go } from "./navigation.js";
import { knownProfile, loadProfile } from "./player.js";
import { closeDialog } from "./ui/dialog.js";
import { failureView } from "./ui/form.js";
import { html } from "./ui/lit.js";
import { focus, redraw } from "./ui/screen.js";
import { ignoreSecondTap } from "./ui/second-tap.js";

/** @typedef {Record<string, ((visit: Visit) => Promise<Page>) | undefined>} Routes */

/**
 * The open page, and the first part of its address.
 * @type {{ page: Page | null, section: string, loading: boolean }}
 */
export const place = { page: null, section: "", loading: true };

let visit = new AbortController();

/** @param {Routes} routes by address, with ":id" for its second part */
export function startRouter(routes) {
  addEventListener("hashchange", () => open(routes));
  return open(routes);
}

/** @param {Routes} routes */
async function open(routes) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [section, id = ""] = path.split("/");
  place.loading = true;
  closeDialog();
  redraw();

  const page = await load(routes[id ? `/${section}/:id` : `/${section}`], {
    id: encodeURIComponent(id),
    query: new URLSearchParams(query),
    signal,
  });
  if (signal.aborted) return;
  Object.assign(place, { page, section, loading: false });
  document.title = section ? `${page.title} · Gridhall` : "Gridhall";
  redraw();
  if (page.game) ignoreSecondTap();
  scrollTo(0, 0);
  focus(document.querySelector("[data-first-focus]") ? "[data-first-focus]" : "main", { preventScroll: true });
  page.opened?.();
}

/**
 * @param {Routes[string]} route
 * @param {Visit} request
 * @returns {Promise<Page>}
 */
async function load(route, request) {
  try {
    if (!knownProfile()) await loadProfile();
    if (!route) throw new ApiError("not-found");
    return await route(request);
  } catch (error) {
    return hasCode(error, "invalid-refresh-token") ? signedOutPage() : failedPage(error);
  }
}

/**
 * @param {unknown} error
 * @returns {Page}
 */
const failedPage = (error) => ({
  title: t("failed.title"),
  view: () =>
    html`<section class="card narrow stack">
      <h1>${t("failed.title")}</h1>
      ${failureView(error)}
      <div class="actions">
        <a class="button" href="#/">${t("toHome")}</a>
        <button class="button primary" @click=${() => go()}>${t("retry")}</button>
      </div>
    </section>`,
});
