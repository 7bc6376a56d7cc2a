// Takes rounds into the history: from a file, and from the saved rounds that it does not have yet.

import {
  endOf,
  isInProgress,
  migrated,
  ROUND_VERSION,
  storedRounds,
} from "../play/saved_rounds.js";
import { callApi } from "../support/api.js";
import { parseOrNull } from "../support/storage.js";
import { isRecord, soloRecord } from "./records.js";
import { addRecords, isMissing, recordsIn, remember } from "./stored_history.js";

const MAX_FILE_MB = 10;

/**
 * Adds the rounds of a history or a saved round, and returns how many it has and how many are new.
 * @param {File} file
 */
export async function importFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20)
    throw new Error(`it is over the limit of ${MAX_FILE_MB} MB`);
  let content = parseOrNull(await file.text());
  // The browser's own tools copy a stored value with quotes around it.
  if (typeof content === "string") content = parseOrNull(content);
  if (content === null) throw new Error("it is not JSON in UTF-8, or has been cut short");
  const incoming = Array.isArray(content.moves)
    ? [await scored(migrated(content))]
    : recordsIn(content);
  return { total: incoming.length, added: addRecords(incoming) };
}

/** Adds the saved rounds that ended unseen, or were played before there was a history. */
export async function catchUp() {
  for (const round of storedRounds().filter(
    (each) => !isInProgress(each) && isMissing(each, endOf(each)),
  )) {
    // A round that this server cannot score stays saved, for one that can.
    await scored(round).then(
      (record) => remember(record, endOf(round)),
      () => {},
    );
  }
}

/**
 * Has the server score a saved round as it stands.
 * @param {SavedRound} saved
 */
async function scored(saved) {
  if (saved.version !== ROUND_VERSION) {
    throw new Error(
      `it has version ${saved.version}, and this page reads up to version ${ROUND_VERSION}`,
    );
  }
  const finish = { action: /** @type {const} */ ("finish"), at: 0 };
  const state = await callApi("round", {
    round: { ...saved, moves: [...saved.moves, finish] },
  });
  const record = soloRecord({ ...saved, dictionary: saved.dictionary ?? null }, state);
  if (!isRecord(record)) throw new Error("it is not a whole saved round");
  return record;
}
