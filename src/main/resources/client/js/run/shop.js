import { number, t } from "../i18n/i18n.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { html, nothing } from "../ui/lit.js";
import { action } from "../ui/notices.js";
import { figures, icon } from "../ui/widgets.js";
import { heroView } from "./status.js";

const PICTURES = { shield: "shield", heal: "heart", "max-life": "heart-plus", peek: "eye", "gold-magnet": "magnet" };

/**
 * The dialog between floors: what the floor paid, and the shop. Resolves to true if the player goes on.
 * @param {import("../games.js").Match<Api.Run>} match
 * @param {Api.FloorCleared} [cleared] only the move that cleared the floor has these figures
 */
export async function openShop(match, cleared) {
  /**
   * An offer that cannot be taken keeps the focus, so it is not `disabled`.
   * @param {Api.Offer} offer
   */
  const offerView = ({ item, price, bought, available }) =>
    html`<li>
      <button
        class="offer"
        aria-disabled=${!available}
        @click=${action(async () => available && match.play("purchases", () => ({ item })))}
      >
        ${icon(PICTURES[item])}
        <span class="grow"><b>${t(`item.${item}`)}</b><small>${t(`item.${item}.help`)}</small></span>
        <span class="price"
          >${bought ? html`${icon("check")}${t("shop.bought")}` : html`${icon("coin")}${number(price)}`}</span
        >
      </button>
    </li>`;

  const answer = await openDialog(
    t("shop.cleared", { floor: match.game.floorNumber }),
    () =>
      html` <p class="big-score">${icon("coin")}<b>+${number(match.game.floor.goldBonus)}</b> ${t("shop.bonus")}</p>
        ${
          cleared
            ? figures([
                [t("shop.tileGold"), cleared.tileGold],
                [t("shop.hits"), cleared.monstersHit],
              ])
            : nothing
        }
        <div class="toolbar">
          <h3>${t("shop.title")}</h3>
          <div class="status">${heroView(match.game)}</div>
        </div>
        <ul class="offers">
          ${match.game.shop.map(offerView)}
        </ul>
        <button class="button primary" autofocus @click=${() => closeDialog("next")}>${t("shop.next")}</button>`,
  );
  return answer === "next";
}
