// What the history shows, worked out from its records, which are oldest first. No DOM is used here.

import { formatCount, formatPercent } from "../support/format.js";

const DAY_MS = 86400000;
const SQUARES = 10;

/**
 * Returns the round's score as a fraction of the possible. Accepted words could take it past 1.
 * @param {RoundRecord} record
 */
export function shareOf({ score, possible }) {
  return possible ? Math.min(1, score / possible) : 0;
}

/** @param {RoundRecord[]} records */
export function meanShare(records) {
  return records.reduce((sum, each) => sum + shareOf(each), 0) / (records.length || 1);
}

/**
 * Orders words by length, and then by points, since each game has its own scale of those.
 * @param {[string, number]} first
 * @param {[string, number]} second
 */
export function byMerit([word, points], [otherWord, otherPoints]) {
  return otherWord.length - word.length || otherPoints - points;
}

/**
 * Returns each word that was ever found, the best first.
 * @param {RoundRecord[]} records
 */
export function bestWords(records) {
  /** @type {Map<string, {word: string, points: number, record: RoundRecord}>} */
  const best = new Map();
  for (const record of records) {
    for (const [word, points] of record.words) {
      if (points >= (best.get(word)?.points ?? 0)) best.set(word, { word, points, record });
    }
  }
  return [...best.values()].sort((a, b) => byMerit([a.word, a.points], [b.word, b.points]));
}

/**
 * Returns how often each easy word has been missed since it was last found, the most first.
 * @param {RoundRecord[]} records
 */
export function mostMissed(records) {
  /** @type {Map<string, {word: string, count: number, record: RoundRecord}>} */
  const missed = new Map();
  for (const record of records) {
    for (const [word] of record.words) missed.delete(withoutAccents(word));
    for (const word of record.missed) {
      const key = withoutAccents(word);
      missed.set(key, { word, count: (missed.get(key)?.count ?? 0) + 1, record });
    }
  }
  return [...missed.values()].sort((a, b) => b.count - a.count || b.word.length - a.word.length);
}

/**
 * Returns a word as the tiles spell it. The tilde stays, since ñ is a letter of its own.
 * @param {string} word
 */
function withoutAccents(word) {
  return word.normalize("NFD").replace(/(?!\u0303)\p{M}/gu, "");
}

/**
 * Returns the days in a row on which the day's board was played, up to a day. A streak is alive
 * until the end of the first day that is missed.
 * @param {RoundRecord[]} records
 * @param {string} day as YYYY-MM-DD
 */
export function streaks(records, day) {
  const numberOf = (/** @type {string} */ each) => Date.parse(each) / DAY_MS;
  const days = new Set(records.flatMap((each) => (each.day ? numberOf(each.day) : [])));
  /** @type {Map<number, number>} */
  const upTo = new Map();
  for (const each of [...days].sort((a, b) => a - b)) upTo.set(each, (upTo.get(each - 1) ?? 0) + 1);
  const current = upTo.get(numberOf(day)) ?? upTo.get(numberOf(day) - 1) ?? 0;
  return { current, longest: Math.max(0, ...upTo.values()) };
}

/**
 * Returns the first round that was played as a day's game, on one board or on any language's.
 * @param {RoundRecord[]} records
 * @param {string | null} day
 * @param {string} [board]
 */
export function resultOn(records, day, board) {
  return records.find(
    (each) => each.day && each.day === day && each.board === (board ?? each.board),
  );
}

/**
 * Returns whether the player had not seen a round's board before, under any rules or in a room.
 * @param {RoundRecord[]} records
 * @param {RoundRecord} record
 */
export function isFirstTry(records, { board, started }) {
  return !records.some((each) => each.board === board && each.started < started);
}

/**
 * Returns a line about a round on the board of the day. It has no word and no tile.
 * @param {RoundRecord} record
 * @param {number} streak
 * @param {boolean} [isFirst] whether it was the first try
 */
export function resultLine(record, streak, isFirst = true) {
  const { day, score, word_count, hints, rules, dictionary } = record;
  const filled = Math.ceil(SQUARES * shareOf(record));
  const parts = [
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${formatPercent(shareOf(record))}`,
    `${formatCount(word_count, "word")}, ${formatCount(score, "point")}`,
    `${typeof rules === "string" ? rules : "house"} rules`,
    dictionary !== "family" && `${dictionary ?? "own"} list`,
    !isFirst && "not a first try",
    hints > 0 && formatCount(hints, "hint"),
    streak > 1 && `${streak} days in a row`,
  ];
  return `bogglekit ${day} ${parts.filter(Boolean).join(" · ")}`;
}
