import { api } from "../api/api.js";
import { modeOf } from "../games/catalog.js";
import { offeredLanguages } from "../games/dailies.js";
import { t } from "../i18n/i18n.js";
import { challengeForm } from "./challenge/options.js";
import { wordsReport } from "./challenge/words.js";
import { confirmingOption, progressText } from "./confirming.js";
import { constructPage } from "./constructor/page.js";
import { newDraftPage } from "./constructor/start.js";
import { coopCard, coopJoinPage } from "./coop/join.js";
import { correctPage } from "./correct.js";
import { crosswordLobby } from "./lobby.js";
import { makePage } from "./maker/page.js";
import { miniLobby } from "./mini/lobby.js";
import { MINI, THEMED } from "./modes.js";
import { oldSavesCallout, oldSavesSection } from "./old-saves.js";
import { crosswordPage } from "./page.js";
import { printPage } from "./print.js";
import { puzzlePage } from "./puzzle.js";
import { helpOf } from "./result.js";
import { totalsView } from "./statistics.js";
import { en } from "./texts/en.js";
import { errors } from "./texts/errors.js";
import { ru } from "./texts/ru.js";

/** @type {GameDescriptor<Api.CrosswordGame>} */
export const crossword = {
  name: "crossword",
  collection: "/crossword-games",
  routes: {
    "/crossword": crosswordLobby,
    "/crossword/:id": crosswordPage,
    "/mini": miniLobby,
    "/make": makePage,
    "/construct": newDraftPage,
    "/construct/:id": constructPage,
    "/puzzle/:id": puzzlePage,
    "/correct/:id": correctPage,
    "/print/:id": printPage,
    "/coop": coopJoinPage,
    "/coop/:id": coopJoinPage,
  },
  stylesheets: ["crossword", "solving", "maker", "constructor", "print", "challenge", "coop"].map(
    (name) => new URL(`styles/${name}.css`, import.meta.url),
  ),
  texts: { en, ru },
  errors,
  modes: [MINI, THEMED],
  defaultMode: THEMED,
  sharedPuzzleField: "crosswordId",
  sharedTitlePath: (id) => `/crosswords/${encodeURIComponent(id)}/title`,
  async latestGameOn(id) {
    /** @type {{ items: Api.CrosswordGame[] }} */
    const { items } = await api.get(`/crossword-games?crosswordId=${encodeURIComponent(id)}`);
    return items.find((game) => !game.challengeId && !game.coop && !game.setAside);
  },
  startOptions: confirmingOption,
  summarise: (game) => ({
    mode: modeOf({ game: "crossword", style: game.crossword.style }),
    language: game.crossword.language,
    title: game.crossword.title,
    shared: Boolean(game.coop),
    showsAnswers: Boolean(game.solution),
    progress: [game.coop && t("coop.mark"), progressText(game)],
  }),
  scoreText: (count) => t("points", { count }),
  scoreUnit: (count) => t("pointsUnit", { count }),
  keepsScoreWhenStopped: false,
  betterThanText: (part) => t("crossword.betterThan", { part }),
  resultNotes: (details) => [...helpOf(details), details.coop && t("coop.mark")],
  challenge: { form: challengeForm, repeatable: true, ownerReport: wordsReport },
  profileLanguages: () => offeredLanguages(THEMED.id),
  panels: {
    home: oldSavesCallout,
    together: coopCard,
    statistics: totalsView,
    account: oldSavesSection,
  },
  console: async () => (await import("./console/descriptor.js")).crosswordConsole,
};
