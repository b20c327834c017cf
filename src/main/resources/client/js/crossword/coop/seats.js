// Each player of a shared crossword has a seat, and each seat a shape and a colour.
import { clock, playerName, t } from "../../i18n/i18n.js";
import { isMe } from "../../player.js";
import { html, nothing } from "../../ui/lit.js";
import { nameView } from "../../ui/tables.js";
import { isSame, placeIn } from "../geometry.js";

/** Eight SVG shapes in a 10 by 10 box. Seats use them in turn: eight filled, then eight hollow, and so on. */
const SHAPES = [
  "M5 1a4 4 0 100 8 4 4 0 000-8z",
  "M5 1l4.3 8H.7z",
  "M1.5 1.5h7v7h-7z",
  "M5 .5L9.5 5 5 9.5.5 5z",
  "M3.7 1h2.6v2.7H9v2.6H6.3V9H3.7V6.3H1V3.7h2.7z",
  "M5 9L.7 1h8.6z",
  "M1.5 1h7L5 5l3.5 4h-7L5 5z",
  "M.8 7.5V7a4.2 4.2 0 018.4 0v.5z",
];

/** @param {number} seat */
export const seatIcon = (seat) =>
  html`<svg
    class="seat ${Math.floor(seat / SHAPES.length) % 2 ? "hollow" : ""}"
    data-hue=${seat % SHAPES.length}
    viewBox="0 0 10 10"
    aria-hidden="true"
  >
    <path d=${SHAPES[seat % SHAPES.length]}></path>
  </svg>`;

/**
 * @param {Api.CrosswordGame} game
 * @param {Square} square
 */
export const writerOf = ({ coop }, { row, col }) => coop?.players.find(({ seat }) => seat === coop.writers[row][col]);

/**
 * The word that a partner is filling.
 * @param {Api.Crossword} crossword
 * @param {import("./partners.js").PartnerCursor} partner
 */
export const wordOf = ({ words }, { square, direction }) =>
  words.find((word) => word.direction === direction && placeIn(word, square) >= 0);

/**
 * What a square shows of the players: its letter's writer, and the partners whose word or cursor is on it.
 * @param {Api.CrosswordGame} game
 * @param {import("./partners.js").PartnerCursor[]} cursors
 * @returns {(square: Square, letter: string) => unknown} given the letter on screen
 */
export function seatMarks(game, cursors) {
  const { coop, userGrid } = game;
  if (!coop) return () => nothing;
  const me = coop.players.find(({ playerId }) => isMe(playerId));
  const visitors = cursors.map((partner) => ({ ...partner, word: wordOf(game.crossword, partner) }));
  return (square, letter) => {
    // A letter that the server does not have yet was typed here.
    const writer = letter === userGrid[square.row][square.col] ? writerOf(game, square) : me;
    const on = visitors.find((partner) => isSame(partner.square, square));
    const near = on ?? visitors.find(({ word }) => word && placeIn(word, square) >= 0);
    return html`${
      near
        ? html`<i
            class="visitor ${on ? "on" : ""}"
            data-hue=${near.seat % SHAPES.length}
            title=${playerName(near.displayName)}
          >
            ${on ? seatIcon(on.seat) : nothing}
          </i>`
        : nothing
    }${letter && writer ? html`<i class="writer" data-seat=${writer.seat} title=${playerName(writer.displayName)}>${seatIcon(writer.seat)}</i>` : nothing}`;
  };
}

/**
 * How many of a solved grid's letters each player wrote.
 * @param {Api.Coop} coop
 * @param {number} timeSeconds
 */
export function contributionsView({ players, writers }, timeSeconds) {
  const seats = writers.flat();
  const contributionView = (/** @type {Api.Seat} */ player) =>
    html`<li class="row">
      ${seatIcon(player.seat)}<span class="grow">${nameView(player)}</span>
      <b class="amount">${t("letters", { count: seats.filter((seat) => seat === player.seat).length })}</b>
    </li>`;
  return html`<p class="big-score"><b>${clock(timeSeconds)}</b></p>
    <ul class="rows shares">
      ${players.filter(({ present, seat }) => present || seats.includes(seat)).map(contributionView)}
    </ul>
    <p class="muted">${t("coop.noPoints")}</p>`;
}
