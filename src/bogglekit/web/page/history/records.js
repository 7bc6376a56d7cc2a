// Turns a finished round into the record that the history keeps, and checks records from a file.

const MAX_MISSED = 100;

/**
 * @param {SavedRound} saved
 * @param {Server.RoundState} scored with its summary
 * @returns {RoundRecord}
 */
export function soloRecord({ started, rules, dictionary, day }, scored) {
  const summary = /** @type {Server.RoundSummary} */ (scored.summary);
  const { board, bonuses, score, possible, hints } = summary;
  const found = scored.plays.filter(({ verdict }) => verdict === "valid");
  const missed = summary.missed.filter(({ common }) => common);
  return {
    kind: "solo",
    started,
    board,
    bonuses: bonuses ?? null,
    rules,
    dictionary,
    day: day ?? null,
    score,
    possible,
    hints,
    word_count: found.length,
    words: found.map(({ word, points }) => [word, points]),
    missed: missed.slice(0, MAX_MISSED).map(({ spellings }) => spellings[0]),
  };
}

/**
 * Returns the player's record of a room's round, or null if they had no words in it. Shared words
 * count, since the history is of what they found.
 * @param {Server.RoomState} room
 * @returns {RoundRecord | null}
 */
export function roomRecord({ round, results, you, real_dice }) {
  const list = results?.lists.find(({ player }) => player === you);
  const own = new Set(list?.words);
  if (!round || !results || own.size === 0) return null;
  const { started, board, bonuses, rules, dictionary } = round;
  const found = results.words
    .filter(({ word, status }) => own.has(word) && (status === "scores" || status === "shared"))
    .map((outcome) => ({ ...outcome, ...list?.paths[outcome.word] }));
  const score = found.reduce((sum, { worth }) => sum + (worth ?? 0), 0);
  const missed = Object.entries(results.common).filter(([word]) => !own.has(word));
  return {
    kind: real_dice ? "dice" : "room",
    started,
    board,
    bonuses: bonuses ?? null,
    rules,
    dictionary,
    day: null,
    score,
    possible: results.possible,
    hints: 0,
    word_count: found.length,
    words: found.map(({ spelling, worth }) => [spelling, worth ?? 0]),
    missed: missed
      .map(([, spelling]) => spelling)
      .sort((first, second) => second.length - first.length)
      .slice(0, MAX_MISSED),
  };
}

/**
 * @param {any} value
 * @returns {value is RoundRecord}
 */
export function isRecord(value) {
  const isText = (/** @type {unknown} */ each) => typeof each === "string";
  const isCount = (/** @type {any} */ each) => Number.isFinite(each) && each >= 0;
  const { kind, started, board, rules, dictionary, day, words, missed } = value ?? {};
  return (
    ["solo", "room", "dice"].includes(kind) &&
    [started, value.score, value.possible, value.hints, value.word_count].every(isCount) &&
    !Number.isNaN(new Date(started).getTime()) &&
    isText(board) &&
    (isText(rules) || (typeof rules === "object" && rules !== null)) &&
    (dictionary === null || isText(dictionary)) &&
    (day === null || (isText(day) && /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) >= 0)) &&
    Array.isArray(words) &&
    words.every((each) => Array.isArray(each) && isText(each[0]) && isCount(each[1])) &&
    Array.isArray(missed) &&
    missed.every(isText)
  );
}
