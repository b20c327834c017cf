// The page that other sites frame. It shows the client's own game pages, and none of its account pages.
import { reloadAsCurrentPlayer } from "../account/switch-player.js";
import { needsSignIn, onPlayerChange } from "../api/session.js";
import { allGames, loadGameStyles } from "../games/catalog.js";
import { matches } from "../games/match.js";
import { registerGames } from "../games/registry.js";
import { pinLanguage, t } from "../i18n/i18n.js";
import { go, linkTo } from "../navigation.js";
import { archivePage } from "../pages/archive.js";
import { leaderboardsPage } from "../pages/leaderboards.js";
import { isMe, knownProfile, loadProfile } from "../player.js";
import { failedPage, pageView, routeOf, routerState, startRouter } from "../router.js";
import { brandView } from "../site.js";
import { html, nothing } from "../ui/lit.js";
import { report } from "../ui/notices.js";
import { mount, redraw } from "../ui/screen.js";
import { icon, iconButton } from "../ui/widgets.js";
import { coverPage } from "./cover.js";
import { onReader, parameters, reportGame, reportHeight, tellError, tellHost } from "./host.js";
import { followReader, openCodeDialog, signedOutPage } from "./reader.js";

registerGames();

/** @type {import("../router.js").Routes} */
const ROUTES = {
  "/": coverPage,
  // The gate shows the sign-in form in this page's place if the server refuses the reader.
  "/sign-in": () => loadProfile().then(coverPage),
  "/archive": archivePage,
  "/leaderboards": leaderboardsPage,
  ...Object.fromEntries(allGames().map(({ name, routes }) => [`/${name}/:id`, routes[`/${name}/:id`]])),
};

/** @type {import("../router.js").Gate} */
async function gate(open) {
  try {
    return await open();
  } catch (error) {
    tellError(error);
    return needsSignIn(error) ? signedOutPage(error) : failedPage(error);
  }
}

/**
 * Opens the embed's own pages without adding to the browser's history, and any other page of the client in a new tab.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const hash = event.target instanceof Element && event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!hash) return;
  event.preventDefault();
  if (routeOf(ROUTES, hash).route) go(hash);
  else window.open(linkTo(hash), "_blank", "noopener");
}

/** @param {MouseEvent} event */
function notePress({ target }) {
  // Safari gives a frame no focus when a button in it is pressed.
  if (!document.hasFocus()) window.focus();
  if (target instanceof Element && !target.closest("dialog"))
    document.documentElement.style.setProperty("--pressed-at", `${target.getBoundingClientRect().top}px`);
}

function shellView() {
  const { page, section } = routerState;
  const profile = knownProfile();
  const streak = profile?.stats.streak;
  return html`<div class="shell ${page?.game ? "playing" : ""}" data-game=${page?.game ?? nothing} @click=${followLink}>
    ${pageView()}
    <footer>
      ${section && !page?.game ? html`<a class="icon-button" href="#/" aria-label=${t("toHome")}>${icon("back")}</a>` : nothing}
      <a class="brand" href="#/">${brandView()}</a>
      ${streak ? html`<span>${t("streak", { count: streak })}</span>` : nothing}
      ${profile?.guest === false ? nothing : iconButton("user", t("code.offer"), openCodeDialog)}
    </footer>
  </div>`;
}

// The host's own load event waits for this frame's, which Chromium may never fire if the frame is drawn before it.
if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
// A browser restores a frame's last address on Back, and a game must not open, and start its clock, untouched.
history.replaceState(null, "", "#/");
document.documentElement.dataset.theme = parameters.get("theme") ?? "system";
pinLanguage(parameters.get("language"));
addEventListener("click", notePress, { capture: true });
matches.addEventListener("open", (event) =>
  reportGame(/** @type {CustomEvent} */ (event).detail, () => loadProfile().then(redraw, report)),
);
onPlayerChange((playerId) => {
  if (playerId && !isMe(playerId)) reloadAsCurrentPlayer("#/");
});
onReader((provider, idToken) =>
  followReader(provider, idToken).then(redraw, (error) => {
    tellError(error);
    report(error);
  }),
);
mount(shellView);
await loadGameStyles();
await startRouter(ROUTES, gate);
reportHeight();
tellHost("ready", { title: routerState.page?.title });
