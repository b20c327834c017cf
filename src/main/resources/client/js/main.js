import { accountPage } from "./account/account.js";
import { returnFromProvider } from "./account/providers.js";
import { cardPage, signedOutPage } from "./account/sign-in.js";
import { reloadAsCurrentPlayer } from "./account/switch-player.js";
import { hasCode } from "./api/http.js";
import { needsSignIn, onPlayerChange } from "./api/session.js";
import { waitingGuests } from "./api/stored-tokens.js";
import { newChallengePage } from "./challenges/new.js";
import { challengePage } from "./challenges/page.js";
import { allGames, loadGameStyles } from "./games/catalog.js";
import { registerGames } from "./games/registry.js";
import { cardsPage } from "./groups/cards.js";
import { groupJoinPage } from "./groups/join.js";
import { membersOnly } from "./groups/outsider.js";
import { groupPage } from "./groups/page.js";
import { t } from "./i18n/i18n.js";
import { go } from "./navigation.js";
import { achievementsPage } from "./pages/achievements.js";
import { archivePage } from "./pages/archive.js";
import { dailyLinkPage } from "./pages/daily-link.js";
import { homePage } from "./pages/home.js";
import { leaderboardsPage } from "./pages/leaderboards.js";
import { sharesPage } from "./pages/shares.js";
import { statsPage } from "./pages/stats.js";
import { togetherPage } from "./pages/together.js";
import { isMe, knownProfile, loadProfile } from "./player.js";
import { failedPage, routerState, startRouter } from "./router.js";
import { shellView } from "./shell.js";
import { applyTheme } from "./theme.js";
import { openDialog } from "./ui/dialog.js";
import { failureView } from "./ui/form.js";
import { report } from "./ui/notices.js";
import { mount, redraw } from "./ui/screen.js";

const ROUTES = {
  "/": homePage,
  "/archive": archivePage,
  "/daily": dailyLinkPage,
  "/groups": togetherPage,
  "/groups/:id": membersOnly(groupPage),
  "/cards/:id": membersOnly(cardsPage),
  "/card": cardPage,
  "/card/:id": cardPage,
  "/join": groupJoinPage,
  "/join/:id": groupJoinPage,
  "/new-challenge": newChallengePage,
  "/challenges/:id": membersOnly(challengePage),
  "/leaderboards": leaderboardsPage,
  "/stats": statsPage,
  "/achievements": achievementsPage,
  "/account": accountPage,
  "/shares": sharesPage,
};

/** @type {import("./router.js").Gate} */
async function asPlayer(open, section) {
  try {
    // The first request may finish a sign-out that the last visit began, and is then made again for the new guest.
    if (!knownProfile() && section !== "card")
      await loadProfile().catch((error) => (hasCode(error, "player-changed") ? loadProfile() : Promise.reject(error)));
    return await open();
  } catch (error) {
    return needsSignIn(error) ? signedOutPage(error) : failedPage(error);
  }
}

registerGames();
const gameStyles = loadGameStyles();
applyTheme();
mount(shellView);
onPlayerChange((playerId) => {
  // Opening a page with no player would create a guest, while the other tab is asking who is playing.
  if (!playerId) return;
  // A registration leaves the player the same, so it does not interrupt their game.
  if (isMe(playerId) && routerState.section !== "account") return void loadProfile().then(redraw, report);
  reloadAsCurrentPlayer();
});
// A merge in another tab gives this player the guest's game, which this tab may have just failed to open.
waitingGuests.watch(() => routerState.page?.failed && go());
const providerFailure = await returnFromProvider().catch((error) => error);
await gameStyles;
await startRouter(Object.assign(ROUTES, ...allGames().map(({ routes }) => routes)), asPlayer);
// The reason for a ban may be too long to read before a notice disappears, so it gets a dialog.
if (hasCode(providerFailure, "banned")) openDialog(t("login.tab"), () => failureView(providerFailure));
else if (providerFailure) report(providerFailure);
