import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient, type Games, hasCode } from "gridhall";
import { Network, SERVER } from "./network.js";

// React Native lacks these, so the SDK must do without them.
for (const name of ["crypto", "TextDecoderStream", "CustomEvent"]) Reflect.deleteProperty(globalThis, name);
for (const name of ["any", "timeout"]) Reflect.deleteProperty(AbortSignal, name);

function memory() {
  const texts = new Map<string, string>();
  return {
    getItem: (key: string) => texts.get(key),
    setItem: (key: string, text: string) => texts.set(key, text),
    removeItem: (key: string) => texts.delete(key),
  };
}

async function until(condition: () => unknown) {
  for (let waited = 0; !condition(); waited += 20) {
    assert(waited < 30_000, `Still waiting for ${condition}`);
    await sleep(20);
  }
}

async function secondDeviceOf(player: Client) {
  const device = createClient({ url: SERVER });
  await device.signInWithCode((await player.once("POST", "/me/sign-in-code")).signInCode);
  return device;
}

/** `move` makes a game's nth move, and `movesIn` counts those that its state shows. */
function playsThroughFaults<N extends keyof Games>(
  name: N,
  collection: "/hurdle-sessions" | "/runs" | "/crossword-games",
  start: (client: Client) => Promise<Games[N]>,
  move: (game: Games[N], n: number) => Promise<unknown>,
  movesIn: (game: Games[N]) => number,
) {
  it(`plays ${name} through lost replies, an expired token and a cut stream`, async () => {
    const network = await Network.open();
    const storage = memory();
    const client = createClient({ url: network.url, storage, storageKey: "player" });
    const aMove = /^POST \S+\/(moves|guesses) 200/;

    network.loseReplyTo(/^POST \/auth\/guest/);
    network.loseReplyTo(new RegExp(`^POST ${collection} 201`));
    const game = await start(client);
    assert.equal((await client.all(collection)).length, 1);
    const { id, version } = game.state;

    // The second move is queued behind one that has to be sent three times.
    network.loseReplyTo(aMove);
    network.loseReplyTo(aMove);
    await Promise.all([move(game, 0), move(game, 1)]);
    const answers = network.log.filter((line) => aMove.test(line)).map((line) => line.endsWith("replayed"));
    assert.deepEqual(answers, [false, true, true, false]);
    assert.deepEqual([game.state.version, movesIn(game)], [version + 2, 2]);

    // The device's clock is wrong, so it finds out from the server that its token has expired.
    const session = JSON.parse(storage.getItem("player")!);
    storage.setItem("player", JSON.stringify({ ...session, renewAt: Date.now() + 3_600_000 }));
    const headers = { Authorization: `Bearer ${session.accessToken}` };
    while ((await fetch(`${SERVER}/api/v1/me`, { method: "HEAD", headers })).ok) await sleep(300);
    network.loseReplyTo(/^POST \/auth\/refresh/);
    network.log = [];
    await move(game, 2);
    assert.deepEqual(
      network.log.map((line) => line.replace(/^.*\//, "").replace("guesses", "moves")),
      ["moves 401", "refresh 200", "refresh 200", "moves 200"],
    );
    assert.equal((await client.get("/me")).id, session.playerId);

    const seen: number[] = [];
    game.subscribe((state) => seen.push(state.version));
    const elsewhere = await (await secondDeviceOf(client)).open(name, id);
    await until(() => network.count(/events 200/));
    await move(elsewhere, 3);
    await until(() => movesIn(game) === 4);

    const mend = network.cutStreams();
    await until(() => game.disconnected);
    await move(elsewhere, 4);
    assert.equal(movesIn(game), 4);
    mend();
    await until(() => movesIn(game) === 5 && !game.disconnected);

    network.loseReplyTo(/^POST \S+\/end 200/);
    await game.end();
    assert.deepEqual([game.active, game.state.endReason], [false, "manual-stop"]);
    assert.deepEqual(
      [...new Set(seen)],
      [3, 4, 5, 6].map((moves) => version + moves),
    );
    await assert.rejects(move(game, 5), { code: "game-ended" });
  });
}

// Plurals are never the answer.
const WORDS = ["trams", "boats", "lions", "ducks", "frogs", "mules"];

const squaresOf = ({ state }: Games["crossword"]) =>
  state.crossword.cells.flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? [{ row, col }] : [])));

describe("the packed SDK", { concurrency: true }, () => {
  playsThroughFaults(
    "hurdle",
    "/hurdle-sessions",
    (client) => client.start("hurdle", { language: "en", maxGuesses: 6 }),
    (game, n) => game.guess(WORDS[n]),
    (game) => game.state.guesses.length,
  );
  playsThroughFaults(
    "run",
    "/runs",
    (client) => client.start("run"),
    (game, n) => game.flag({ row: 0, col: n }),
    (game) => game.state.board[0].split("F").length - 1,
  );
  playsThroughFaults(
    "crossword",
    "/crossword-games",
    (client) => client.start("crossword", { style: "mini" }),
    (game, n) => game.pencil([{ ...squaresOf(game)[n], value: "A" }]),
    (game) => game.state.userGrid.flat().filter(Boolean).length,
  );

  it("refuses moves that were meant for a board which has changed, and catches up", async () => {
    const client = createClient({ url: SERVER });
    const game = await client.start("hurdle", { language: "en" });
    await (await client.open("hurdle", game.state.id)).guess(WORDS[0]);

    const stale = { code: "stale-version" };
    await Promise.all([assert.rejects(game.guess(WORDS[1]), stale), assert.rejects(game.guess(WORDS[2]), stale)]);

    assert.deepEqual(
      game.state.guesses.map(({ word }) => word),
      ["TRAMS"],
    );
    const refusal = await game.guess("zzzzz").catch((error: unknown) => error);
    assert(hasCode(refusal, "not-a-word"));
    assert.equal(refusal.status, 422);
    assert.match(refusal.requestId, /\w/);
  });

  it("shares a crossword, with a partner's presence, letters and last move", async () => {
    const [host, guest] = [createClient({ url: SERVER }), createClient({ url: SERVER })];
    const game = await host.start("crossword", { style: "mini" });
    const { id } = game.state;
    await guest.once(
      "POST",
      "/crossword-games/join",
      await host.once("POST", "/crossword-games/{id}/invitation", undefined, { id }),
    );
    const partner = await guest.open("crossword", id);
    const [square] = squaresOf(game);
    let presentAt: number | undefined;
    game.on("presence", ({ col }) => (presentAt = col));
    await until(() => game.state.coop?.players.length === 2);

    const repeat = setInterval(() => partner.showPresence(square), 200);
    await until(() => presentAt === square.col).finally(() => clearInterval(repeat));
    await partner.pencil([{ ...square, value: "Q" }]);
    await until(() => game.state.version === partner.state.version);
    const { coop, userGrid, markedCells } = await host.get("/crossword-games/{id}", { id });
    for (const { state } of [game, partner])
      assert.deepEqual([state.coop, state.userGrid, state.markedCells], [coop, userGrid, markedCells]);

    await partner.reveal(squaresOf(game));
    await until(() => !game.active);
    assert.deepEqual(game.state.userGrid, partner.state.userGrid);
  });

  it("keeps its player in an asynchronous storage, and never replaces one that it could not read", async () => {
    const { getItem, setItem, removeItem } = memory();
    const storage = {
      getItem: async (key: string) => getItem(key),
      setItem: async (key: string, text: string) => setItem(key, text),
      removeItem: async (key: string) => removeItem(key),
    };
    const requests: string[] = [];
    const spy = (url: string, init: RequestInit) => (requests.push(url), fetch(url, init));
    const launch = () => createClient({ url: SERVER, storage, fetch: spy });

    const app = launch();
    const [{ id }] = await Promise.all([app.get("/me"), app.get("/daily")]);
    const unreadable = { ...storage, getItem: () => Promise.reject(new Error("The keychain is locked")) };
    await assert.rejects(createClient({ url: SERVER, storage: unreadable }).get("/me"), /keychain/);

    assert.equal((await launch().get("/me")).id, id);
    assert.equal(requests.filter((url) => url.endsWith("/auth/guest")).length, 1);
    await launch().signOut();
    assert.notEqual((await launch().get("/me")).id, id);
  });

  it("signs in with a password, and reads a list page by page", async () => {
    const client = createClient({ url: SERVER });
    const ids = [];
    for (let i = 0; i < 3; i++) ids.push((await client.start("run")).state.id);
    const login = { username: `sdk-${Date.now()}`, password: "a long enough password" };
    client.session.keep(await client.once("POST", "/auth/register", login));

    const device = createClient({ url: `${SERVER}/api/v1/` });
    await device.signInWithPassword(login.username, login.password);
    const { items, nextCursor } = await device.first(2, "/runs", { status: "active" });
    const rest = await device.all("/runs", { status: "active", cursor: nextCursor! });

    assert.deepEqual([...items, ...rest].map(({ id }) => id).sort(), ids.sort());
  });

  it("stops retrying a move once its game is closed", async () => {
    let online = true;
    const client = createClient({
      url: SERVER,
      fetch: (url, init) => (online ? fetch(url, init) : Promise.reject(new TypeError("fetch failed"))),
      onRetrying: (requests) => requests > 0 && game.close(),
    });
    const game = await client.start("run");
    online = false;

    await assert.rejects(game.flag({ row: 0, col: 0 }), { code: "offline", message: `No answer came from ${SERVER}.` });
  });

  it("declares each move that a game has", async () => {
    const declared: { [N in keyof Games]: (keyof Games[N])[] } = {
      hurdle: ["guess"],
      run: ["reveal", "flag", "unflag", "chord", "peek", "buy", "buyRune", "reroll", "nextFloor"],
      crossword: ["write", "pencil", "check", "reveal", "hint", "pause", "resume", "showPresence"],
    };
    const client = createClient({ url: SERVER });
    for (const name of ["hurdle", "run", "crossword"] as const) {
      const members = Object.entries(await client.start(name));
      const moves = members.filter(([key, value]) => typeof value === "function" && key !== "stateAfterEvent");
      assert.deepEqual(new Set(moves.map(([key]) => key)), new Set(declared[name]));
    }
  });

  it("makes no call, and shows no reply, for a player who has been replaced", async () => {
    const network = await Network.open();
    const client = createClient({ url: network.url });
    const run = await client.start("run");
    const other = createClient({ url: SERVER });
    const { signInCode } = await other.once("POST", "/me/sign-in-code");

    for (let attempt = 0; attempt < 3; attempt++) network.loseReplyTo(/^POST \/groups/);
    const creating = assert.rejects(client.create("/groups", { name: "Otters" }), { code: "player-changed" });
    await until(() => network.count(/^POST \/groups/));
    await client.signOut();
    await client.signInWithCode(signInCode);

    await creating;
    await assert.rejects(run.flag({ row: 0, col: 0 }), { code: "player-changed" });
    assert.deepEqual(await client.all("/groups"), []);
    assert.equal(network.count(/moves/), 0);
  });

  it("names what is wrong with an address or a game", async () => {
    assert.throws(() => createClient({ url: "localhost:8080" }), /must start with http/);
    // @ts-expect-error There is no such game.
    await assert.rejects(createClient({ url: SERVER }).start("chess"), /crossword, hurdle, run/);
  });
});

/** Never called: the compiler must accept the plain lines and refuse each of the others. */
export async function types(client: Client, { hurdle, run, crossword }: Games, error: unknown) {
  const rank: number = (await client.get("/leaderboards/{game}", { game: "run", period: "weekly" })).items[0].rank;
  for (const row of await client.all("/me/history")) if (row.game === "hurdle") row.details.completedCount.toFixed();
  await client.create("/crosswords/import", new Blob([]));
  await run.move("purchases", { item: "shield" });
  crossword.on("event", (event) => event.cells?.[0].value.length);
  if (hasCode(error, "hard-mode")) error.facts.letter?.length;
  // @ts-expect-error There is no such route.
  await client.get("/leaderboard");
  // @ts-expect-error The path's parameter is missing.
  await client.get("/groups/{id}");
  // @ts-expect-error There is no such period.
  await client.get("/leaderboards/{game}", { game: "run", period: "hourly" });
  // @ts-expect-error This route takes no idempotency key, so it is not safe to retry.
  await client.create("/me/sign-in-code");
  // @ts-expect-error The body is missing.
  await client.create("/groups");
  // @ts-expect-error A profile is not a list.
  await client.all("/me");
  // @ts-expect-error This option is another game's.
  await client.start("run", { hardMode: true });
  // @ts-expect-error This move is another game's.
  await hurdle.move("next-floor");
  // @ts-expect-error Only a crossword's events have cells.
  hurdle.on("event", (event) => event.cells);
  // @ts-expect-error Only a run has gold.
  hurdle.subscribe((state) => state.gold);
  // @ts-expect-error There is no such code.
  hasCode(error, "not-a-wrod");
  return rank;
}
