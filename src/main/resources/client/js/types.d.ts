/** The parts of the API's replies that the shared pages read. Each game adds its own, and api-spec/openapi.yaml has them all. */
declare namespace Api {
  /** The fields by which a reply says which kind of game it is about. A game may add more. */
  type ModeFields = { game: GameName; language?: string | null; style?: string | null; mode?: string | null };
  type EndReason = "completed" | "failure" | "manual-stop";
  type Period = "daily" | "weekly" | "all-time";
  type Page<T> = { items: T[]; nextCursor: string | null };
  type Tokens = {
    playerId: string;
    accessToken: string;
    refreshToken: string;
    expiresIn: number;
    guest: boolean;
    recoveryCode?: string;
    removed?: { identities: Identity[] };
    remaining?: RemainingWaysIn;
  };
  type RemainingWaysIn = { identities: Identity[]; hasRecoveryCode: boolean };
  type Provider = { id: string; name: string; issuer: string };
  type Identity = { provider: string; name: string; issuer: string };
  type WaysIn = { items: Identity[]; hasPassword: boolean };
  type Progress = {
    streak: number;
    newMilestone: number | null;
    level: number;
    leveledUp: boolean;
    newAchievements: Achievement[];
  };
  type Achievement = {
    id: string;
    game: string | null;
    title: Record<"en" | "ru", string>;
    description: Record<"en" | "ru", string>;
    rankedOnly: boolean;
    progress: number;
    goal: number;
    earnedAt: string | null;
  };
  type Facts = {
    rule?: string;
    field?: string;
    min?: number;
    max?: number;
    actual?: number;
    letter?: string;
    position?: number;
    row?: number;
    col?: number;
    line?: number;
    skipReason?: string;
    time?: string;
    banReason?: string;
  };

  interface Profile {
    id: string;
    username: string | null;
    displayName: string;
    timeZone: string;
    language: string;

    guest: boolean;
    hasProgress: boolean;
    hasSignInCode: boolean;

    hiddenFromBoards: boolean;
    stats: ProfileStats;
  }

  interface ProfileStats {
    points: number;
    level: number;
    levelTitle: { en: string; ru: string };
    streak: number;
    maxStreak: number;
    nextStreakMilestone: number | null;
  }

  interface Game {
    id: string;
    version: number;
    status: "active" | "ended";
    endReason: EndReason | null;
    ranked: boolean;
    voided: boolean;
    setAside: boolean;
    standing: { score: number; timeSeconds: number } | null;
    dailyDate: string | null;
    startTime: string;
    endTime: string | null;
    shareText: string | null;
    challengeId?: string | null;
    answersAt?: string | null;
  }

  type Daily = DailyEntry & { status: "not-started" | "active" | "ended" };
  type Today = { date: string; nextAt: string; dailies: Daily[] };
  /** What a result records beside its score. Each game adds its own fields. */
  interface Details {
    title?: string | null;
    timeSeconds?: number;
  }
  type Rank = { rank: number; playerId: string; displayName: string; score: number; details: Details | null };
  type DailyStats = { started: number; solved: number; medianSeconds: number | null; betterThan: number | null };
  type Share = { id: string; url: string; game: GameName; gameId: string; createdAt: string };
  type Leaderboard = Page<Rank> & { me: Rank | null };
  type Result = ModeFields & {
    gameId: string | null;
    endReason: EndReason;
    dailyDate: string | null;
    voided: boolean;
    voidReason: string | null;
    score: number;
    date: string;
    details: Details;
  };

  interface Group {
    id: string;
    name: string;
    ownerId: string;
    joinCode: string | null;
    joinOpen: boolean;
    memberCount: number;
    nickname: string;
  }

  type Member = { playerId: string; displayName: string; owner: boolean; enrolled: boolean; joinedAt: string };

  interface Challenge extends ModeFields {
    id: string;
    rules: Details;
    title: string | null;
    groupId: string | null;
    groupName: string | null;
    ownerId: string;
    opensAt: string | null;
    closesAt: string | null;
    answersAfterClose: boolean;
    phase: "upcoming" | "open" | "closed";
    createdAt: string;
    status: Daily["status"];
    granted: boolean;
    gameId: string | null;
  }

  type Standing = {
    status: Daily["status"];
    rank: number | null;
    score: number | null;
    timeSeconds: number | null;
    earlier: { score: number; timeSeconds: number } | null;
  };

  interface Attempt extends Standing {
    playerId: string;
    displayName: string;
    endReason: EndReason | null;
    details: Details | null;
    attempt: number;
    knewAnswers: boolean;
    late: boolean;
    voided: boolean;
  }

  type GroupResults = Page<{ playerId: string; displayName: string; results: Standing[] }> & {
    challenges: (ModeFields & Pick<Challenge, "id" | "title">)[];
  };

  type DailyEntry = ModeFields & { gameId: string | null };
  type ArchivedDaily = Daily & { solved: boolean };
  type Archive = { month: string; today: string; days: { date: string; dailies: ArchivedDaily[] }[] };

  interface Statistics {
    daysPlayed: string[];
  }
}

/** What a page is opened with. The signal fires when the player leaves it. */
type Visit = { id: string; query: URLSearchParams; signal: AbortSignal };

/** An open page. A game's page takes the whole of a phone's screen. */
type Page = { title: string; view: () => unknown; game?: GameName; failed?: boolean; opened?: () => void };

type Square = { row: number; col: number };

/** What error codes mean to a player. */
type ErrorMeanings = Record<
  string,
  {
    en: string;
    ru: string;
    /** Whether the server's English detail is shown too, because a file can have more faults than there are rules. */
    showsDetail?: boolean;
    /** Whether the refusal's facts, when it has any, are shown in place of this text. */
    factsSuffice?: boolean;
  }
>;
