import { moment, t } from "../i18n/i18n.js";
import { go } from "../navigation.js";
import { field } from "../ui/form.js";
import { html, nothing } from "../ui/lit.js";
import { choice } from "../ui/widgets.js";
import { desk, isOperator } from "./desk.js";
import { askButton, listing, proofButton } from "./parts.js";
import { say } from "./texts.js";

const TABS = /** @type {const} */ (["open", "closed", "corrections"]);

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function reportsPage({ query }) {
  const tab = TABS.find((name) => name === query.get("tab")) ?? "open";
  const list = await (tab === "corrections"
    ? listing("/clues")
    : listing("/reports", { closed: String(tab === "closed") }));

  /**
   * @param {Admin.Report} report
   * @param {string} reason
   */
  const close = ({ id }, reason) => desk.send("POST", `/reports/${id}/close`, { reason }).then(list.reload);

  /** @param {Admin.Report} report */
  function correctButton(report) {
    const { language, answer: word, text, hint } = report;
    const fields = () => [
      field(say("clue"), "clue", { value: text ?? "" }),
      hint ? field(say("hint"), "hint", { value: hint }) : nothing,
    ];
    return askButton(say("correct"), { text: say("correctText"), fields }, async (values) => {
      const { reason } = values;
      for (const [wrong, right] of [
        [text, values.clue],
        [hint, values.hint],
      ]) {
        if (wrong && right !== wrong) await desk.send("PUT", "/clues", { language, word, wrong, right, reason });
      }
      await close(report, reason);
    });
  }

  /** @param {Admin.Report} report */
  function actionsView(report) {
    const puzzle = `/crosswords/${report.crosswordId}`;
    const uploaded = report.crosswordId && !report.fromBank && isOperator();
    return [
      report.playerId
        ? html`<a class="button small" href="#/players/${report.playerId}">${say("toPlayer")}</a>`
        : nothing,
      report.fromBank ? correctButton(report) : nothing,
      uploaded ? proofButton(puzzle) : nothing,
      uploaded
        ? askButton(say("takeDown"), { text: say("takeDownText"), danger: true }, (why) =>
            desk.remove(puzzle, why).then(list.reload),
          )
        : nothing,
      askButton(say("closeReport"), { text: say("closeText") }, ({ reason }) => close(report, reason)),
    ];
  }

  /** @param {Admin.Report} report */
  const reportView = (report) =>
    html`<li class="stack">
      <div class="grow">
        <small>${say(`kind.${report.kind}`)} · ${moment(report.createdAt)}</small>
        <b
          ><bdi>${report.text ?? say("untitled")}</bdi
          >${report.answer ? html` → <bdi>${report.answer}</bdi>` : nothing}</b
        >
        <p>
          <q><bdi>${report.reason}</bdi></q>
        </p>
      </div>
      ${report.closedAt ? nothing : html`<div class="actions">${actionsView(report)}</div>`}
    </li>`;

  /** @param {Admin.Correction} correction */
  const correctionView = ({ id, language, word, wrong, right }) =>
    html`<li class="row">
      <span class="grow"
        ><b><bdi>${word}</bdi></b> <bdi>${right}</bdi
        ><small
          >${language} · <s><bdi>${wrong}</bdi></s></small
        ></span
      >
      ${askButton(t("remove"), { text: say("dropText") }, (why) => desk.remove(`/clues/${id}`, why).then(list.reload))}
    </li>`;

  return {
    title: say("reports"),
    view: () =>
      html`<div class="stack loose narrow">
        <h1>${say("reports")}</h1>
        ${choice(
          say("reports"),
          TABS,
          tab,
          (name) => say(`tab.${name}`),
          (name) => go(`#/reports?tab=${name}`),
        )}
        <section class="card stack">
          <ul class="rows">
            ${tab === "corrections" ? list.items.map(correctionView) : list.items.map(reportView)}
          </ul>
          ${list.footView()}
        </section>
      </div>`,
  };
}
