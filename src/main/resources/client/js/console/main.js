import { hasCode } from "../api/http.js";
import { onPlayerChange } from "../api/session.js";
import { registerGames } from "../games/registry.js";
import { go, goInstead } from "../navigation.js";
import { failedPage, startRouter } from "../router.js";
import { applyTheme } from "../theme.js";
import { mount } from "../ui/screen.js";
import { hasToken, identify } from "./admin-api.js";
import { auditPage } from "./audit.js";
import { dailiesPage } from "./dailies.js";
import { embedPage } from "./embed.js";
import { namesPage } from "./names.js";
import { playerPage } from "./player.js";
import { playersPage } from "./players.js";
import { reportsPage } from "./reports.js";
import { gameSections, loadGameConsoles, permittedSections } from "./sections.js";
import { shellView } from "./shell.js";
import { signInPage } from "./sign-in.js";
import { usagePage } from "./usage.js";

/** @returns {Promise<Page>} */
async function firstPage() {
  goInstead(`#/${permittedSections()[0].id}`);
  return { title: "", view: () => null };
}

registerGames();
applyTheme();
mount(shellView);
onPlayerChange(() => hasToken() || go());
await loadGameConsoles();
await startRouter(
  {
    "/": firstPage,
    "/players": playersPage,
    "/players/:id": playerPage,
    "/reports": reportsPage,
    ...Object.fromEntries(gameSections().map(({ id, page }) => [`/${id}`, page])),
    "/dailies": dailiesPage,
    "/embed": embedPage,
    "/names": namesPage,
    "/usage": usagePage,
    "/audit": auditPage,
  },
  async (open) => {
    try {
      if (!(await identify())) return signInPage();
    } catch (error) {
      return hasCode(error, "forbidden", "unauthenticated", "invalid-refresh-token", "banned")
        ? signInPage(error)
        : failedPage(error);
    }
    return open().catch(failedPage);
  },
);
