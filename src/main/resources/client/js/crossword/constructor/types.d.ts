declare namespace Api {
  type Place = Square & { direction: Direction };
  type DraftTitle = { id: string; title: string | null; rows: number; cols: number; updatedAt: string };
  type Suggestion = { word: string; score: number; deadEnd: boolean; clues: string[] };
  type Fill = { status: "filled" | "impossible" | "gave-up"; grid: string[]; slot: Place | null };
  type GridWarning = Square & {
    kind: "short-word" | "repeated-word" | "unchecked-word" | "clue-holds-answer" | "disconnected";
    direction: Direction | null;
  };

  interface DraftContent {
    grid: string[];
    clues: (Place & { clue: string; hint: string; answer: string })[];
    title: string;
    author: string;
    language: string;
    difficulty: Difficulty;
    symmetry: "rotational" | "mirror" | "none";
    words: string[];
    exclude: string[];
    crosswordId: string | null;
  }

  type Draft = { id: string; version: number; content: DraftContent; warnings: GridWarning[] };
}
