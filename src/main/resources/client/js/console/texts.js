// The console's own texts, which players never download.
import { filled, language } from "../i18n/i18n.js";

export const CONSOLE_TEXTS = {
  console: { en: "Console", ru: "Консоль" },

  noRole: {
    en: "The player in this browser has no role here.",
    ru: "У игрока в этом браузере нет прав на работу с консолью.",
  },
  byToken: { en: "With the admin token", ru: "По токену администратора" },
  token: { en: "Admin token", ru: "Токен администратора" },
  tokenHelp: {
    en: "The value of gridhall.admin.token. It is kept until this tab closes.",
    ru: "Значение gridhall.admin.token. Хранится, пока открыта вкладка.",
  },
  wrongToken: {
    en: "That is not this server's admin token, or none is set.",
    ru: "Токен не подошёл или не задан на сервере.",
  },
  enter: { en: "Open the console", ru: "Открыть консоль" },
  byAccount: { en: "With an account", ru: "Под своим аккаунтом" },
  accountHelp: {
    en: "For a player who has been made an operator or an editor.",
    ru: "Для игроков с ролью оператора или редактора.",
  },
  embed: { en: "Embed", ru: "Вставка" },
  "embed.origins": { en: "These sites may show it: {origins}", ru: "Вставка разрешена на этих сайтах: {origins}" },
  "embed.noOrigins": {
    en: "No other site may show it yet. Add yours to gridhall.embed.origins, as in https://news.example.com, and restart the server.",
    ru: "Пока вставка не разрешена ни на одном сайте. Добавьте свой в gridhall.embed.origins, например https://news.example.com, и перезапустите сервер.",
  },
  "embed.daily": { en: "Daily puzzle", ru: "Головоломка дня" },
  "embed.dateHelp": {
    en: "Leave it empty for a new puzzle every day.",
    ru: "Без даты головоломка меняется каждый день.",
  },
  "embed.puzzle": { en: "Or the link of a shared puzzle", ru: "Или ссылка на готовую головоломку" },
  "embed.notAPuzzle": { en: "That is not the link of a puzzle.", ru: "Это не ссылка на головоломку." },
  "embed.language": { en: "Language", ru: "Язык" },
  "embed.languageHelp": {
    en: "A code such as en or ru. Leave it empty for the reader’s own.",
    ru: "Код языка, например ru или en. Если не указать, будет язык читателя.",
  },
  "embed.theme": { en: "Theme", ru: "Тема" },
  "embed.theme.system": { en: "As on the reader’s device", ru: "Как на устройстве читателя" },
  "embed.theme.light": { en: "Light", ru: "Светлая" },
  "embed.theme.dark": { en: "Dark", ru: "Тёмная" },
  "embed.script": { en: "Paste this into your page", ru: "Вставьте этот код на страницу" },
  "embed.iframe": { en: "Or this, where scripts are not allowed", ru: "Или этот, если скрипты запрещены" },
  "embed.frameTitle": { en: "Puzzle", ru: "Головоломка" },
  "embed.preview": { en: "Preview", ru: "Предпросмотр" },
  nothing: { en: "Nothing here.", ru: "Здесь пусто." },
  reason: { en: "Reason", ru: "Причина" },
  shownReasonHelp: {
    en: "The player will see it. It also goes in the audit log.",
    ru: "Её увидит игрок. Она также попадёт в журнал.",
  },
  reasonHelp: {
    en: "For the audit log. A player whom it concerns can read it in their export.",
    ru: "Попадёт в журнал. Игрок, которого это касается, увидит её в выгрузке своих данных.",
  },
  players: { en: "Players", ru: "Игроки" },
  query: { en: "Name, username or id", ru: "Имя, логин или идентификатор" },
  among: { en: "Among", ru: "Где искать" },
  "only.any": { en: "Everyone", ru: "Среди всех" },
  "only.banned": { en: "The banned", ru: "Среди заблокированных" },
  "only.staff": { en: "The staff", ru: "Среди операторов и редакторов" },
  find: { en: "Find", ru: "Найти" },
  guest: { en: "Guest", ru: "Гость" },
  noUsername: { en: "No username", ru: "Без логина" },
  seen: { en: "last seen {time}", ru: "последний визит: {time}" },
  operator: { en: "Operator", ru: "Оператор" },
  operatorHelp: { en: "Can do everything here.", ru: "Может всё." },
  editor: { en: "Editor", ru: "Редактор" },
  editorHelp: { en: "The calendar, and reports of wrong clues.", ru: "Календарь и жалобы на вопросы." },
  banned: { en: "Banned", ru: "Заблокирован" },
  points: { en: "Points", ru: "Очки" },
  verifiedPoints: { en: "From ranked games", ru: "Из них за зачётные игры" },
  joined: { en: "Joined", ru: "Первый визит" },
  lastSeen: { en: "Last seen", ru: "Последний визит" },
  rename: { en: "Rename", ru: "Переименовать" },
  renameText: {
    en: "The nicknames that they chose in groups go too.",
    ru: "Имена, которые игрок выбрал себе в группах, тоже сбросятся.",
  },
  displayName: { en: "Name", ru: "Имя" },
  roles: { en: "Set roles", ru: "Назначить роли" },
  newCode: { en: "New recovery code", ru: "Новый код восстановления" },
  newCodeText: {
    en: "Whoever has the code can take over the account, so be sure who is asking. The old code stops working.",
    ru: "С этим кодом можно завладеть аккаунтом, поэтому убедитесь, что его просит владелец. Прежний код перестанет действовать.",
  },
  codeMade: {
    en: "Give this to the player. It is shown only now.",
    ru: "Передайте код игроку. Больше он показан не будет.",
  },
  ban: { en: "Ban", ru: "Заблокировать" },
  banText: {
    en: "They are signed out everywhere, shown the reason that you give, and taken off every board. Nothing is erased.",
    ru: "Игрок выйдет на всех устройствах, увидит указанную вами причину и исчезнет из всех таблиц. Его данные сохранятся.",
  },
  unban: { en: "Lift the ban", ru: "Разблокировать" },
  unbanText: { en: "Their places on the boards come back.", ru: "Игрок вернётся в таблицы на свои места." },
  deleteText: {
    en: "Their games, scores and puzzles are erased for good.",
    ru: "Игры, результаты и кроссворды игрока будут стёрты безвозвратно.",
  },
  theirLog: { en: "What the staff have done about this player", ru: "Записи журнала об этом игроке" },
  inPlay: { en: "Games in play", ru: "Незаконченные игры" },
  results: { en: "Results", ru: "Результаты" },
  dailyOf: { en: "daily of {day}", ru: "задание за {day}" },
  ranked: { en: "ranked", ru: "в зачёте" },
  void: { en: "Void", ru: "Аннулировать" },
  voidText: {
    en: "It will count in no figure but the streak. The player sees it marked in their history, with the reason that you give.",
    ru: "Результат будет учитываться только в серии дней. Игрок увидит в своей истории отметку и указанную вами причину.",
  },
  voided: { en: "Voided", ru: "Аннулирован" },
  restore: { en: "Restore", ru: "Восстановить" },
  reports: { en: "Reports", ru: "Жалобы" },
  "tab.open": { en: "Open", ru: "Новые" },
  "tab.closed": { en: "Closed", ru: "Закрытые" },
  "kind.name": { en: "A name", ru: "Имя" },
  "kind.puzzle": { en: "A puzzle", ru: "Кроссворд" },
  "kind.clue": { en: "A clue", ru: "Вопрос" },
  untitled: { en: "Untitled", ru: "Без названия" },
  toPlayer: { en: "Open the player", ru: "Перейти к игроку" },
  closeReport: { en: "Close the report", ru: "Закрыть жалобу" },
  closeText: {
    en: "Other reports of the same thing close with it.",
    ru: "Вместе с ней закроются остальные жалобы на то же самое.",
  },
  date: { en: "Date", ru: "Дата" },
  names: { en: "Names", ru: "Имена" },
  namesText: {
    en: "A built-in list already refuses slurs and staff-like names in English and Russian. Look-alike spellings are caught too. Names that players already have stay.",
    ru: "Встроенный список уже запрещает оскорбления и имена, похожие на служебные, на русском и английском. Замена букв похожими знаками не помогает его обойти. Уже выбранные имена не меняются.",
  },
  refused: { en: "Also refuse", ru: "Запретить также" },
  refusedHelp: {
    en: "One a line: word is a whole word, word* its start, *word* any part, =word the whole name.",
    ru: "По одному в строке: «слово» — слово целиком, «слово*» — его начало, «*слово*» — любая часть, «=слово» — всё имя.",
  },
  allowed: { en: "Let through", ru: "Разрешить" },
  allowedHelp: {
    en: "Innocent words that hold a refused one, written in the same way.",
    ru: "Безобидные слова, в которых встречается запрещённое. Записываются так же.",
  },
  usage: { en: "Usage", ru: "Статистика" },
  span: { en: "Period", ru: "Период" },
  "span.30": { en: "30 days", ru: "30 дней" },
  "span.90": { en: "90 days", ru: "90 дней" },
  "span.365": { en: "A year", ru: "Год" },
  allPlayers: { en: "Players, with guests", ru: "Игроков вместе с гостями" },
  registered: { en: "Registered", ru: "Зарегистрировано" },
  active: { en: "Active players", ru: "Активные игроки" },
  new: { en: "New players", ru: "Новые игроки" },
  games: { en: "Games finished", ru: "Завершённые игры" },
  peak: { en: "Most in a day: {count}", ru: "Максимум за день: {count}" },
  dailies: { en: "Dailies", ru: "Задания дня" },
  started: { en: "Started", ru: "Начали" },
  solved: { en: "Finished", ru: "Завершили" },
  median: { en: "Median time", ru: "Медианное время" },
  times: { en: "Times", ru: "Время прохождения" },
  peakBar: { en: "Tallest bar: {count}", ru: "Максимум: {count}" },
  noSolves: { en: "Nobody has solved it yet.", ru: "Это задание ещё никто не прошёл." },
  asTable: { en: "As a table", ru: "В виде таблицы" },
  backup: { en: "Download a backup", ru: "Скачать резервную копию" },
  backupText: {
    en: "The whole database, with the server's keys. Keep it safe.",
    ru: "Вся база данных вместе с ключами сервера. Храните её в надёжном месте.",
  },
  audit: { en: "Audit log", ru: "Журнал" },
  when: { en: "When", ru: "Когда" },
  who: { en: "Who", ru: "Кто" },
  what: { en: "What", ru: "Действие" },
  whom: { en: "Player", ru: "Игрок" },
  details: { en: "Details", ru: "Подробности" },
  deletedPlayer: { en: "A deleted player", ru: "Удалённый игрок" },
  "did.rename": { en: "Renamed", ru: "Переименование" },
  "did.ban": { en: "Banned", ru: "Блокировка" },
  "did.unban": { en: "Lifted a ban", ru: "Снятие блокировки" },
  "did.set-roles": { en: "Set roles", ru: "Назначение ролей" },
  "did.new-recovery-code": { en: "Gave a recovery code", ru: "Выдача кода восстановления" },
  "did.delete-player": { en: "Deleted a player", ru: "Удаление игрока" },
  "did.void-result": { en: "Voided a result", ru: "Аннулирование результата" },
  "did.restore-result": { en: "Restored a result", ru: "Восстановление результата" },
  "did.set-names": { en: "Changed the list of names", ru: "Изменение списка имён" },
  "did.close-report": { en: "Closed a report", ru: "Закрытие жалобы" },
  "did.take-down": { en: "Took a puzzle down", ru: "Снятие кроссворда" },
  "did.correct-clue": { en: "Corrected a clue", ru: "Исправление вопроса" },
  "did.drop-correction": { en: "Dropped a correction", ru: "Отмена исправления" },
  "did.schedule-daily": { en: "Scheduled a daily", ru: "Добавление в календарь" },
  "did.unschedule-daily": { en: "Removed a daily", ru: "Удаление из календаря" },
  "did.backup": { en: "Downloaded a backup", ru: "Скачивание резервной копии" },
};

/**
 * Makes the function that gives one of these texts in the interface's language, with its {placeholders} filled.
 * @template {string} Key
 * @param {Record<Key, { en: string, ru: string }>} texts
 * @returns {(key: Key, values?: Record<string, string | number>) => string}
 */
export const translator =
  (texts) =>
  (key, values = {}) =>
    filled(texts[key][language()], values);

export const say = translator(CONSOLE_TEXTS);

/**
 * @param {string} key
 * @returns {key is keyof typeof CONSOLE_TEXTS}
 */
export const hasConsoleText = (key) => key in CONSOLE_TEXTS;
