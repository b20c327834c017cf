// Pages live after the # of the address, so the server needs no route for each.
import { ApiError } from "./api/http.js";
import { t } from "./i18n/i18n.js";
import { go } from "./navigation.js";
import { SITE_NAME } from "./site.js";
import { closeDialog, overlayView } from "./ui/dialog.js";
import { failureView } from "./ui/form.js";
import { html, keyed, nothing } from "./ui/lit.js";
import { focus, redraw } from "./ui/screen.js";
import { ignoreSecondTap } from "./ui/second-tap.js";

/** @typedef {Record<string, ((visit: Visit) => Promise<Page>) | undefined>} Routes */

/**
 * Wraps the opening of every page, and may return another page instead, such as the sign-in form.
 * @typedef {(open: () => Promise<Page>, section: string) => Promise<Page>} Gate
 */

/**
 * The open page, and the first part of its address.
 * @type {{ page: Page | null, section: string, loading: boolean }}
 */
export const routerState = { page: null, section: "", loading: true };

let visit = new AbortController();

/**
 * @param {Routes} routes the pages by address, in which ":id" stands for the second segment
 * @param {Gate} gate
 */
export function startRouter(routes, gate) {
  addEventListener("hashchange", () => open(routes, gate));
  return open(routes, gate);
}

/**
 * @param {Routes} routes
 * @param {string} hash
 */
export function routeOf(routes, hash) {
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  const [section, id = ""] = path.split("/");
  return { route: routes[id ? `/${section}/:id` : `/${section}`], section, id, query };
}

/** The open page, with the loading bar and whatever lies over the page. */
export function pageView() {
  const { page, loading } = routerState;
  return html`<main tabindex="-1" ?inert=${loading}>${keyed(page, page?.view())}</main>
    ${loading ? html`<div class="loading" role="progressbar" aria-label=${t("loading")}></div>` : nothing}
    ${overlayView()}`;
}

/**
 * @param {Routes} routes
 * @param {Gate} gate
 */
async function open(routes, gate) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { route, section, id, query } = routeOf(routes, location.hash);
  routerState.loading = true;
  closeDialog();
  redraw();

  const page = await gate(async () => {
    if (!route) throw new ApiError("not-found");
    return route({ id: encodeURIComponent(id), query: new URLSearchParams(query), signal });
  }, section);
  if (signal.aborted) return;
  Object.assign(routerState, { page, section, loading: false });
  document.title = section ? `${page.title} · ${SITE_NAME}` : SITE_NAME;
  redraw();
  if (page.game) ignoreSecondTap();
  scrollTo(0, 0);
  focus(document.querySelector("[data-first-focus]") ? "[data-first-focus]" : "main", { preventScroll: true });
  page.opened?.();
}

/**
 * @param {unknown} error
 * @returns {Page}
 */
export const failedPage = (error) => ({
  title: t("failed.title"),
  failed: true,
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
