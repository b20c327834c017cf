/** The parts of the admin routes' replies that the console reads. */
declare namespace Admin {
  type Role = "operator" | "editor";

  type Staff = { playerId: string | null; roles: Role[]; playersClient: boolean; backups: boolean };
  type Player = {
    id: string;
    username: string | null;
    guest: boolean;
    displayName: string;
    banned: boolean;
    roles: Role[];
    points: number;
    verifiedPoints: number;
    createdAt: string;
    lastSeenAt: string;
  };
  type Game = Api.ModeFields & { id: string; dailyDate: string | null; startTime: string };
  type Result = Api.ModeFields & {
    id: string;
    ranked: boolean;
    voided: boolean;
    dailyDate: string | null;
    score: number;
    timeSeconds: number;
    endTime: string;
  };
  interface Report {
    id: string;
    kind: "name" | "puzzle" | "clue";
    playerId: string | null;
    answer: string | null;
    text: string | null;

    reason: string;
    createdAt: string;
    closedAt: string | null;
  }
  type UsageDay = { date: string; activePlayers: number; newPlayers: number; games: Record<string, number> };
  type Usage = { players: number; registeredPlayers: number; days: UsageDay[] };
  type DailyReport = Api.ModeFields &
    Omit<Api.DailyStats, "betterThan"> & { times: { fromSeconds: number; solved: number }[] };
  type AuditEntry = {
    at: string;
    actorId: string | null;
    actorName: string | null;
    action: string;
    playerId: string | null;
    playerName: string | null;
    target: string | null;
    details: string | null;
    reason: string | null;
  };

  /** A tab of the Reports page, which lists what one admin route returns. */
  type ReportTab = {
    id: string;
    title: () => string;
    path: string;
    query?: Record<string, string>;
    rowView: (item: any, reload: () => Promise<void>) => unknown;
  };

  /** What a game adds to the console. */
  type GameConsole = {
    /** Pages that editors and operators may both open. */
    sections: { id: string; title: () => string; page: (visit: Visit) => Promise<Page> }[];
    reportTabs: ReportTab[];
    /** Reads the game's own figures for a daily and returns their view, or nothing if the daily is another game's. */
    dailyReport?: (daily: DailyReport, date: string) => Promise<unknown>;
    /** The game's buttons for an open report, if the report is about its content. */
    reportActions: (
      report: Report,
      list: { reload: () => Promise<void>; close: (reason: string) => Promise<unknown> },
    ) => unknown[];
  };
}
