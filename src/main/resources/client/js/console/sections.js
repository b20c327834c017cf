import { allGames } from "../games/catalog.js";
import { isOperator, knownStaff } from "./admin-api.js";
import { say } from "./texts.js";

/** @type {Admin.GameConsole[]} */
let loaded = [];

export async function loadGameConsoles() {
  loaded = await Promise.all(allGames().flatMap((game) => game.console?.() ?? []));
}

/** Each game's additions to the operator's console, once they have been loaded. */
export const gameConsoles = () => loaded;

export const gameSections = () => loaded.flatMap(({ sections }) => sections);

/** @param {"players" | "reports" | "dailies" | "embed" | "names" | "usage" | "audit"} id */
const section = (id) => ({ id, title: () => say(id) });

const embedSection = () => (knownStaff()?.playersClient ? [section("embed")] : []);

/** The sections that the signed-in member of staff may open, in the order of the navigation bar. */
export const permittedSections = () =>
  isOperator()
    ? [
        section("players"),
        section("reports"),
        ...gameSections(),
        section("dailies"),
        ...embedSection(),
        section("names"),
        section("usage"),
        section("audit"),
      ]
    : [...gameSections(), section("dailies"), section("reports"), ...embedSection()];
