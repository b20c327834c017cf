import { keyOf, mapSquares, split } from "./layout.js";

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A draft's content with every field present and in one order, so that two can be compared.
 * @param {Partial<Api.DraftContent> & { grid: string[] }} content
 * @returns {Api.DraftContent}
 */
export const completed = ({
  grid,
  clues,
  title,
  author,
  language,
  difficulty,
  symmetry,
  words,
  exclude,
  crosswordId,
}) => ({
  grid,
  clues: (clues ?? []).map(({ row, col, direction, clue, hint, answer }) => ({
    row,
    col,
    direction,
    clue,
    hint: hint ?? "",
    answer: answer ?? "",
  })),
  title: title ?? "",
  author: author ?? "",
  language: language ?? "en",
  difficulty: difficulty ?? "medium",
  symmetry: symmetry ?? "rotational",
  words: words ?? [],
  exclude: exclude ?? [],
  crosswordId: crosswordId ?? null,
});

/**
 * Joins what two devices did to one draft, square by square and clue by clue. Where both changed the same thing
 * differently, mine stands and `clash` is true, so theirs must be kept elsewhere.
 * @param {Api.DraftContent} base
 * @param {Api.DraftContent} mine
 * @param {Api.DraftContent} theirs
 * @returns {{ content: Api.DraftContent, clash: boolean }}
 */
export function merged(base, mine, theirs) {
  let clash = false;
  /**
   * @template T
   * @param {(content: Api.DraftContent) => T} partOf
   */
  function pick(partOf) {
    const [was, here, there] = [base, mine, theirs].map(partOf);
    if (isEqual(here, was)) return there;
    clash ||= !isEqual(there, was) && !isEqual(there, here);
    return here;
  }

  const sized = pick(({ grid }) => mapSquares(grid, () => "."));
  const grid = mapSquares(sized, (_, { row, col }) => pick(({ grid }) => split(grid[row] ?? "")[col]) ?? ".");
  // Two different fills would mix into nonsense, and their clues would be for words that are not here.
  if (clash) return { content: mine, clash };
  const places = new Set([...theirs.clues, ...mine.clues].map(keyOf));
  const content = {
    grid,
    clues: [...places].flatMap((key) => pick(({ clues }) => clues.find((clue) => keyOf(clue) === key)) ?? []),
    title: pick(({ title }) => title),
    author: pick(({ author }) => author),
    language: pick(({ language }) => language),
    difficulty: pick(({ difficulty }) => difficulty),
    symmetry: pick(({ symmetry }) => symmetry),
    words: pick(({ words }) => words),
    exclude: pick(({ exclude }) => exclude),
    crosswordId: pick(({ crosswordId }) => crosswordId),
  };
  return { content, clash };
}
