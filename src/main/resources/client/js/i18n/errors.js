import { ApiError } from "../api/http.js";
import { particularsOf } from "./facts.js";
import { afterWait, language, t } from "./i18n.js";

/**
 * What each of the API's error codes means to a player. Each game adds its own.
 * @type {ErrorMeanings}
 */
const MEANINGS = {
  unknown: { en: "Something went wrong. Please try again.", ru: "Что-то пошло не так. Попробуйте ещё раз." },
  offline: {
    en: "The server cannot be reached. Check your connection.",
    ru: "Нет связи с сервером. Проверьте подключение.",
  },
  "player-changed": {
    en: "Another player has signed in on this device.",
    ru: "На этом устройстве вошёл другой игрок.",
  },
  "database-unavailable": {
    en: "The server is briefly unavailable. Try again in a minute.",
    ru: "Сервер временно недоступен. Попробуйте через минуту.",
  },
  "rate-limited": {
    en: "Too many tries. Wait a little and try again.",
    ru: "Слишком много попыток. Немного подождите.",
  },
  conflict: { en: "Another request got in the way. Try again.", ru: "Помешал другой запрос. Попробуйте ещё раз." },
  "request-timeout": {
    en: "The connection is too slow. Try again.",
    ru: "Слишком медленное соединение. Попробуйте ещё раз.",
  },
  "malformed-request": { en: "The link or the request is not valid.", ru: "Ссылка или запрос содержит ошибку." },
  "invalid-field": { en: "One of the fields is not filled in correctly.", ru: "Одно из полей заполнено неверно." },
  "not-found": {
    en: "There is nothing here. It may have been deleted, or be another player’s.",
    ru: "Здесь ничего нет. Возможно, это удалено или принадлежит другому игроку.",
  },
  "wrong-embed": { en: "This puzzle has been embedded incorrectly.", ru: "В коде вставки этой головоломки ошибка." },
  "too-large": { en: "That file is too large.", ru: "Файл слишком большой." },
  unauthenticated: { en: "Please sign in again.", ru: "Войдите заново." },
  "invalid-refresh-token": { en: "You were signed out. Please sign in again.", ru: "Сеанс завершён. Войдите заново." },
  "wrong-credentials": { en: "The username, password or code is wrong.", ru: "Неверный логин, пароль или код." },
  "username-taken": {
    en: "That username is taken, or looks too like one that is.",
    ru: "Этот логин занят или слишком похож на чужой.",
  },
  "already-registered": { en: "You already have an account.", ru: "У вас уже есть аккаунт." },
  "not-a-guest": {
    en: "That progress now belongs to another account, so it cannot be added.",
    ru: "Этот прогресс уже принадлежит другому аккаунту, добавить его нельзя.",
  },
  "not-registered": { en: "A guest has no password.", ru: "У гостя нет пароля." },
  "reauthentication-required": {
    en: "To be safe, sign out and in again first.",
    ru: "Для безопасности сначала выйдите из аккаунта и войдите снова.",
  },
  "identity-taken": {
    en: "That account is already linked to another player.",
    ru: "Эта учётная запись уже привязана к другому игроку.",
  },
  "provider-already-linked": {
    en: "You have linked another account of that service. Unlink it first.",
    ru: "У вас уже привязана другая учётная запись этого сервиса. Сначала отвяжите её.",
  },
  "last-way-in": {
    en: "This is your only way to sign in. Add a password first.",
    ru: "Это ваш единственный способ входа. Сначала задайте пароль.",
  },
  "unknown-provider": { en: "That way to sign in is no longer offered.", ru: "Этот способ входа больше недоступен." },
  "provider-unavailable": {
    en: "The sign-in service is not answering. Try later, or sign in another way.",
    ru: "Сервис входа не отвечает. Попробуйте позже или войдите другим способом.",
  },
  "provider-declined": { en: "The sign-in was cancelled or refused.", ru: "Вход отменён или отклонён." },
  "invalid-authorization-code": {
    en: "That sign-in is no longer valid. Please start it again.",
    ru: "Эта попытка входа уже недействительна. Начните заново.",
  },
  "invalid-id-token": {
    en: "The sign-in could not be verified. Please start it again.",
    ru: "Не удалось подтвердить вход. Начните заново.",
  },
  "unknown-time-zone": { en: "The server does not know that time zone.", ru: "Сервер не знает такого часового пояса." },
  "unknown-language": { en: "This game is not offered in that language.", ru: "На этом языке такой игры нет." },
  "future-daily": { en: "That day has not begun yet.", ru: "Этот день ещё не наступил." },
  "too-many-games": {
    en: "You have too many unfinished games. End one first.",
    ru: "Слишком много начатых игр. Сначала завершите одну из них.",
  },
  banned: {
    en: "The people who run this server have banned this account.",
    ru: "Администрация сервера заблокировала этот аккаунт.",
  },
  "sign-ups-closed": {
    en: "This server takes no new players. Sign in if you have an account.",
    ru: "Сервер не принимает новых игроков. Если у вас есть аккаунт, войдите в него.",
  },
  "name-not-allowed": {
    en: "That name cannot be used here.",
    ru: "Это имя не подходит.",
  },
  "too-many-groups": {
    en: "That is one group too many for one player. Leave or delete one first.",
    ru: "У одного игрока не может быть столько групп. Сначала выйдите из какой-нибудь или удалите её.",
  },
  "group-full": { en: "This group has no room for more members.", ru: "В этой группе больше нет мест." },
  "owner-cannot-leave": {
    en: "Hand the group over to someone else before you leave.",
    ru: "Прежде чем выйти, передайте группу другому участнику.",
  },
  "too-many-challenges": {
    en: "There are too many challenges. Delete an old one first.",
    ru: "Слишком много испытаний. Сначала удалите одно из старых.",
  },
  "challenge-full": { en: "This challenge has no room for more players.", ru: "В этом испытании больше нет мест." },
  "challenge-not-open": { en: "This challenge has not opened yet.", ru: "Это испытание ещё не началось." },
  "challenge-closed": { en: "This challenge has closed.", ru: "Это испытание уже завершилось." },
  "not-shareable": { en: "This game cannot be shared with others.", ru: "Этой игрой нельзя поделиться." },
  "too-many-streams": {
    en: "Too many games are open at once. Close a tab.",
    ru: "Открыто слишком много игр сразу. Закройте лишнюю вкладку.",
  },
  "unknown-code": {
    en: "That code does not work. Check it, or ask for a new one: it may have been replaced or closed.",
    ru: "Код не подошёл. Проверьте его или попросите новый: возможно, код сменили или вход уже закрыт.",
  },
  "nickname-taken": {
    en: "Someone in the group already has this name, or one that looks like it. Add a surname or an initial.",
    ru: "Такое или очень похожее имя в группе уже есть. Добавьте фамилию или её первую букву.",
  },
  "nickname-taken-on-joining": {
    en: "Someone in the group already has this name, or one that looks like it. If you have joined before, do not pick another name: sign in with your card or code. If you are new here, add a surname or an initial.",
    ru: "Такое или очень похожее имя в группе уже есть. Если вы уже вступали в неё, не придумывайте другое имя, а войдите по своей карточке или коду. Если вы здесь впервые, добавьте фамилию или её первую букву.",
  },
  "wrong-sign-in-code": {
    en: "That code does not work. Check it: it may have been replaced, or its player may have a password now.",
    ru: "Код не подошёл. Проверьте его: возможно, код заменили или у игрока уже есть пароль.",
  },
  "named-by-owner": {
    en: "The group’s owner chose this name, so only they can change it.",
    ru: "Это имя задал владелец группы, и сменить его может только он.",
  },
  "no-closing-time": {
    en: "Set a closing time, or the answers would never be shown.",
    ru: "Укажите время окончания, иначе ответы никогда не откроются.",
  },
  "closes-before-opening": {
    en: "The closing time is before the opening time.",
    ru: "Окончание получилось раньше начала.",
  },
  forbidden: { en: "You are not allowed to do that.", ru: "У вас нет на это прав." },
  "game-ended": { en: "This game is already over.", ru: "Эта игра уже закончилась." },
  "stale-version": {
    en: "The game had moved on elsewhere, so that move was not made.",
    ru: "Игру уже продолжили в другом месте, поэтому ход не сделан.",
  },
};

/** @param {ErrorMeanings} meanings of one game's own codes */
export const addMeanings = (meanings) => void Object.assign(MEANINGS, meanings);

/** @param {string} code */
export const meaningOf = (code) => (MEANINGS[code] ?? MEANINGS.unknown)[language()];

/**
 * @param {unknown} error
 * @param {string} [label] what the screen calls the field at fault
 */
export function explain(error, label) {
  if (!(error instanceof ApiError)) {
    // Anything but an ApiError is a bug in this client, so it is logged in the browser's console.
    reportError(error);
    return meaningOf("unknown");
  }
  if (error.code === "rate-limited" && error.retryAfter) return t("fact.retry", { when: afterWait(error.retryAfter) });
  const particulars = particularsOf(error);
  if (MEANINGS[error.code]?.factsSuffice && particulars) return particulars;
  // Only this code's meaning says less than the field's label does.
  const cause = label && error.code === "invalid-field" ? t("fact.field", { label }) : meaningOf(error.code);
  return `${cause} ${particulars}`.trim();
}

/**
 * The server's English `detail`, which is shown only if the facts name no rule and the interface is in English.
 * @param {unknown} error
 */
export const detailOf = (error) =>
  error instanceof ApiError && MEANINGS[error.code]?.showsDetail && !error.facts.rule && language() === "en"
    ? error.message
    : "";
