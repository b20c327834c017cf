import { hasCode } from "../api/http.js";
import { goInstead } from "../navigation.js";
import { failedPage, startRouter } from "../router.js";
import { applyTheme } from "../theme.js";
import { mount } from "../ui/screen.js";
import { auditPage } from "./audit.js";
import { calendarPage } from "./calendar.js";
import { identify, isOperator } from "./desk.js";
import { namesPage } from "./names.js";
import { playerPage } from "./player.js";
import { playersPage } from "./players.js";
import { reportsPage } from "./reports.js";
import { shellView } from "./shell.js";
import { signInPage } from "./sign-in.js";
import { usagePage } from "./usage.js";

/** @returns {Promise<Page>} */
async function firstPage() {
  goInstead(isOperator() ? "#/players" : "#/calendar");
  return { title: "", view: () => null };
}

applyTheme();
mount(shellView);
await startRouter(
  {
    "/": firstPage,
    "/players": playersPage,
    "/players/:id": playerPage,
    "/reports": reportsPage,
    "/calendar": calendarPage,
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
