/** The parts of the admin routes' replies that the console reads. */
declare namespace Admin {
  type Role = "operator" | "editor";
  type Style = "themed" | "mini";
  type Staff = { playerId: string | null; roles: Role[]; playersClient: boolean; backups: boolean };
  type Player = {
    id: string;
    username: string | null;
    displayName: string;
    banned: boolean;
    roles: Role[];
    points: number;
    verifiedPoints: number;
    createdAt: string;
    lastSeenAt: string;
  };
  type Game = { id: string; game: string; dailyDate: string | null; startTime: string };
  type Result = {
    id: string;
    game: string;
    variant: string | null;
    ranked: boolean;
    voided: boolean;
    dailyDate: string | null;
    score: number;
    timeSeconds: number;
    endTime: string;
  };
  type Report = {
    id: string;
    kind: "name" | "puzzle" | "clue";
    playerId: string | null;
    crosswordId: string | null;
    language: string | null;
    answer: string | null;
    text: string | null;
    hint: string | null;
    fromBank: boolean;
    reason: string;
    createdAt: string;
    closedAt: string | null;
  };
  type Correction = { id: string; language: string; word: string; wrong: string; right: string };
  type Proof = {
    title: string | null;
    author: string | null;
    notes: string | null;
    solution: string[][];
    words: { label: string; direction: Api.Direction; answer: string; clue: string; hint: string | null }[];
  };
  type Daily = {
    date: string;
    language: string;
    style: Style;
    crosswordId: string;
    title: string | null;
    begun: boolean;
    playedBy: number;
    warnings: ("already-played" | "other-language" | "scheduled-twice")[];
  };
  type Calendar = Api.Page<Daily> & { firstOpenDate: string; languages: string[] };
  type UsageDay = { date: string; activePlayers: number; newPlayers: number; games: Record<string, number> };
  type Usage = { players: number; registeredPlayers: number; days: UsageDay[] };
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
}
