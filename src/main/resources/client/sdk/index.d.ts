import type * as Api from "./document.js";
import type {
  Body,
  BodyArguments,
  KeyedPath,
  ListItem,
  ListPath,
  Method,
  MoveRoute,
  ParamsArgument,
  Path,
  Reply,
} from "./routes.js";

/** Every schema of the API document, as in `Api.Profile`. */
export type { Api };

export function createClient(options: Options): Client;

export interface Options {
  /** The server's address, with its path prefix if it has one. In a page it may be relative. */
  url: string;
  /** Where the tokens are kept. The default is `localStorage`, or memory where there is none. */
  storage?: {
    getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
    setItem(key: string, text: string): unknown;
    removeItem(key: string): unknown;
  };
  /** The tokens' key in the storage. The default names the server. */
  storageKey?: string;
  /** Replaces the global `fetch`. Following a game needs one whose replies have a readable `body`. */
  fetch?: (url: string, init: any) => Promise<any>;
  /**
   * Whether a cookie also keeps the sign-in. It is on by default in a page of the server's own origin. "partitioned"
   * suits such a page in another site's frame.
   */
  cookie?: boolean | "partitioned";
  /** A new player's language, if the server offers it. */
  language?: string | (() => string);
  /** Called whenever the number of requests that are being retried changes. */
  onRetrying?(requests: number): void;
}

/** The first call that needs a player resumes the stored one, or creates a guest. */
export interface Client {
  /** Starts a game, or gives the one that the player already has on this daily, puzzle or challenge. */
  start<N extends keyof Games>(name: N, options?: Body<"post", Collections[N]>): Promise<Games[N]>;
  open<N extends keyof Games>(name: N, id: string): Promise<Games[N]>;

  /** Reads, with up to four tries. Parameters fill the path's `{places}`, and the rest make the query. */
  get<P extends Path<"get">>(path: P, ...params: ParamsArgument<"get", P>): Promise<Reply<"get", P>>;
  /** Reads every page of a list. */
  all<P extends ListPath>(path: P, ...params: ParamsArgument<"get", P>): Promise<ListItem<P>[]>;
  /** Reads the first `count` items of a list. Pass `nextCursor` as `cursor` to go on from there. */
  first<P extends ListPath>(
    count: number,
    path: P,
    ...params: ParamsArgument<"get", P>
  ): Promise<{ items: ListItem<P>[]; nextCursor: string | null }>;
  /** Downloads a reply that is not JSON, in the media type that `accept` names. */
  file<P extends Path<"get">>(path: P, accept: string | undefined, ...params: ParamsArgument<"get", P>): Promise<Blob>;
  /** Posts with an idempotency key, with up to four tries. */
  create<P extends KeyedPath>(path: P, ...rest: BodyArguments<"post", P>): Promise<Reply<"post", P>>;
  /** Makes any call, and never retries it. */
  once<M extends Uppercase<Method>, P extends Path<Lowercase<M>>>(
    method: M,
    path: P,
    ...rest: BodyArguments<Lowercase<M>, P>
  ): Promise<Reply<Lowercase<M>, P>>;

  signInWithCode(signInCode: string): Promise<Api.Tokens>;
  signInWithPassword(username: string, password: string): Promise<Api.Tokens>;
  /** A guest keeps their progress, unless the provider's user already has a player. */
  signInWithIdToken(provider: string, idToken: string): Promise<Api.Tokens>;
  /** Ends this device's sign-in. The next call creates a guest. */
  signOut(): Promise<void>;
  session: {
    /** The stored sign-in, if there is one. */
    load(): Promise<{ playerId: string; guest?: boolean; refreshToken: string } | null>;
    /** Stores the tokens that another route gave, such as `/auth/register`. */
    keep(tokens: Api.Tokens): void;
    /** Calls back when another tab becomes a different player, registers or signs out. */
    onPlayerChange(listener: (playerId: string | undefined) => void): void;
  };
}

export interface Games {
  crossword: Crossword;
  hurdle: Hurdle;
  run: Run;
}

type Collections = { crossword: "/crossword-games"; hurdle: "/hurdle-sessions"; run: "/runs" };
type MoveReply<Collection extends string, Route extends string> = Promise<Reply<"post", `${Collection}/{id}/${Route}`>>;
type MoveBody<Collection extends string, Route extends string> = Body<"post", `${Collection}/{id}/${Route}`>;

/** Sends moves one at a time, and retries each until it is answered. While it has a listener, it follows its events. */
export interface Game<Collection extends string, Event = Api.GameEvent> {
  /** The latest that is known. Each change replaces the object. */
  readonly state: Reply<"get", `${Collection}/{id}`>;
  readonly active: boolean;
  /** Whether its event stream has broken off, so that moves made elsewhere may be missing. */
  readonly disconnected: boolean;
  /** When the state's timer was read, by `performance.now()`. */
  readonly receivedAt: number;

  /** Calls back with the state at once, and after each change. It gives the function that unsubscribes. */
  subscribe(listener: (state: this["state"]) => unknown): () => void;
  on(name: "change", listener: (state: this["state"], cause: "move" | "event") => unknown): () => void;
  /** Each event of the stream, before it changes the state. */
  on(name: "event", listener: (event: Event) => unknown): () => void;
  on(name: "presence", listener: (event: Api.PresenceEvent) => unknown): () => void;
  on(name: "connection", listener: (connected: boolean) => unknown): () => void;
  /** The player has been signed out or banned, or the game is no longer theirs. */
  on(name: "lost", listener: (error: ApiError) => unknown): () => void;
  /** Removes every listener, and gives up on the moves that are being retried or have not been sent. */
  close(): void;

  /** Any move, by the last part of its route. */
  move<R extends MoveRoute<Collection>>(route: R, body?: MoveBody<Collection, R>): MoveReply<Collection, R>;
  /** A move whose body is made when its turn comes. It gives null if `bodyOf` does, or if the move is out of date. */
  moveLazily<R extends MoveRoute<Collection>>(
    route: R,
    bodyOf: () => MoveBody<Collection, R> | null,
    stopRetrying?: AbortSignal,
  ): Promise<Awaited<MoveReply<Collection, R>> | null>;
  end(): MoveReply<Collection, "end">;
}

export interface Hurdle extends Game<"/hurdle-sessions"> {
  guess(word: string): MoveReply<"/hurdle-sessions", "guesses">;
}

export interface Run extends Game<"/runs">, Record<Api.Action, (tile: Api.Tile) => MoveReply<"/runs", "moves">> {
  buy(item: Api.Item): MoveReply<"/runs", "purchases">;
  /** Once every slot is full, `replace` names the rune to give up. */
  buyRune(rune: Api.Rune, replace?: Api.Rune): MoveReply<"/runs", "runes">;
  reroll(): MoveReply<"/runs", "rerolls">;
  nextFloor(): MoveReply<"/runs", "next-floor">;
}

export interface Crossword
  extends
    Game<"/crossword-games", Api.CrosswordEvent>,
    Record<Api.CellAction, (cells: Api.MovedCell[]) => MoveReply<"/crossword-games", "moves">> {
  hint(wordIndex: number, type: Api.HintType): MoveReply<"/crossword-games", "hints">;
  pause(): MoveReply<"/crossword-games", "pause">;
  resume(): MoveReply<"/crossword-games", "resume">;
  /** Tells the other players of a shared game where this one is. */
  showPresence(presence: Api.Presence): void;
}

/**
 * The document's codes, "offline" for when no answer came, and "player-changed" for when another player has signed in
 * since the call was made or its game was opened. A newer server may send others.
 */
export type ErrorCode = Api.ErrorCode | "offline" | "player-changed";

/** Its `message` is the problem's `detail`, which names the cause in English. */
export class ApiError extends Error {
  constructor(code: ErrorCode, detail?: string, retryAfter?: number, facts?: Api.ProblemFacts);
  code: ErrorCode;
  facts: Api.ProblemFacts;
  /** The HTTP status, or 0 if there was no reply. */
  status: number;
  /** Seconds to wait before trying again, or 0. */
  retryAfter: number;
  requestId: string;
}

export function hasCode<C extends ErrorCode>(error: unknown, ...codes: C[]): error is ApiError & { code: C };
/** Whether the same request may succeed later. */
export function isTransient(error: unknown): boolean;
/**
 * Whether the call's player has been replaced by another, signed out or banned. In the last two cases, calls fail until
 * they sign in or out, or a signed-out guest starts a game.
 */
export function isSignedOut(error: unknown): boolean;
