import { modeOf } from "../games/catalog.js";
import { clock, day, moment, number, playerName, t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, field } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { copyShown } from "../ui/share.js";
import { figures, joinNotes } from "../ui/widgets.js";
import { adminApi } from "./admin-api.js";
import { actionWithReasonButton, listing } from "./parts.js";
import { tagsView, usernameOf } from "./players.js";
import { say } from "./texts.js";

const ROLES = /** @type {const} */ (["operator", "editor"]);

/** @param {string} code */
const showCode = (code) =>
  openDialog(
    t("recovery.title"),
    () =>
      html`<p>${say("codeMade")}</p>
        <code class="recovery-code">${code}</code>
        <button class="button" @click=${() => copyShown(".recovery-code")}>${t("copy")}</button>`,
  );

/** @param {string | null} date */
const dailyNote = (date) => (date ? say("dailyOf", { day: day(date) }) : "");

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function playerPage({ id }) {
  const path = `/players/${id}`;
  /** @type {Admin.Player} */
  let player = await adminApi.get(path);
  const [games, results] = await Promise.all([listing(`${path}/games`), listing(`${path}/results`)]);

  const change = async (/** @type {object} */ body) => void (player = await adminApi.send("PATCH", path, body));

  const actionsView = () => [
    actionWithReasonButton(
      say("rename"),
      {
        text: say("renameText"),
        fields: () => field(say("displayName"), "displayName", { value: player.displayName }),
      },
      change,
    ),
    actionWithReasonButton(
      say("roles"),
      {
        fields: () =>
          ROLES.map((role) =>
            checkbox(say(role), role, { checked: player.roles.includes(role), help: say(`${role}Help`) }),
          ),
      },
      (values) => change({ roles: ROLES.filter((role) => values[role]), reason: values.reason }),
    ),
    player.username
      ? actionWithReasonButton(say("newCode"), { text: say("newCodeText") }, async (values) => {
          const { recoveryCode } = await adminApi.send("POST", `${path}/recovery-code`, values);
          return () => showCode(recoveryCode);
        })
      : nothing,
    player.banned
      ? actionWithReasonButton(say("unban"), { text: say("unbanText") }, (values) =>
          change({ ...values, banned: false }),
        )
      : actionWithReasonButton(
          say("ban"),
          { text: say("banText"), reasonHelp: say("shownReasonHelp"), danger: true },
          (values) => change({ ...values, banned: true }),
        ),
    actionWithReasonButton(t("delete"), { text: say("deleteText"), danger: true }, async (values) => {
      await adminApi.remove(path, values);
      go("#/players");
    }),
  ];

  /** @param {Admin.Result} result */
  function resultView(result) {
    const { id: resultId, language, ranked, voided, dailyDate, score, timeSeconds, endTime } = result;
    const voiding = `/results/${resultId}/void`;
    const refresh = async () => {
      [player] = await Promise.all([adminApi.get(path), results.reload()]);
    };
    const notes = [moment(endTime), clock(timeSeconds), dailyNote(dailyDate), ranked ? say("ranked") : ""];
    return html`<li class="row">
      <span class="grow">
        <b>${joinNotes([t(`${modeOf(result).id}.name`), language, number(score)])}</b>
        ${voided ? html`<span class="tag bad">${say("voided")}</span>` : nothing}
        <small>${joinNotes(notes)}</small>
      </span>
      ${
        voided
          ? actionWithReasonButton(say("restore"), {}, (values) => adminApi.remove(voiding, values).then(refresh))
          : actionWithReasonButton(
              say("void"),
              { text: say("voidText"), reasonHelp: say("shownReasonHelp"), danger: true },
              (values) => adminApi.send("POST", voiding, values).then(refresh),
            )
      }
    </li>`;
  }

  /** @param {Admin.Game} game */
  const gameView = (game) =>
    html`<li>
      <b>${t(`${modeOf(game).id}.name`)}</b
      ><small>${joinNotes([moment(game.startTime), dailyNote(game.dailyDate)])}</small>
    </li>`;

  return {
    title: playerName(player.displayName),
    view: () =>
      html`<div class="columns">
        <div class="stack">
          <section class="card stack">
            <h1><bdi>${playerName(player.displayName)}</bdi></h1>
            <p>${tagsView(player)}<small>${player.id}</small></p>
            ${figures(
              [
                [t("username"), usernameOf(player)],
                [say("points"), player.points],
                [say("verifiedPoints"), player.verifiedPoints],
                [say("joined"), moment(player.createdAt)],
                [say("lastSeen"), moment(player.lastSeenAt)],
              ],
              "ledger",
            )}
            <div class="actions">${actionsView()}</div>
            <a href="#/audit?playerId=${player.id}">${say("theirLog")}</a>
          </section>
          <section class="card stack">
            <h2>${say("inPlay")}</h2>
            <ul class="rows">
              ${games.items.map(gameView)}
            </ul>
            ${games.footView()}
          </section>
        </div>
        <section class="card stack">
          <h2>${say("results")}</h2>
          <ul class="rows">
            ${results.items.map(resultView)}
          </ul>
          ${results.footView()}
        </section>
      </div>`,
  };
}
