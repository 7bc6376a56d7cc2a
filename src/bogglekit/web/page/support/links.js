// Writes and reads links that hold a board and its rules. docs/reference/stored.md gives the
// format, which every later release must open.

export const DEFAULT_LEVEL = "easy";

const VERSION = "1";
const SERVER_LIST = "*"; // the list that the server was given, which other servers cannot name

/**
 * Returns the URL fragment that opens a board in a view.
 * @param {string} view
 * @param {BoardRequest & Partial<RoundSetup>} setup
 */
export function linkTo(view, setup) {
  const { board, bonuses, rules, dictionary, level, seconds } = setup;
  const rulesText = typeof rules === "string" ? rules : JSON.stringify(rules);
  const parts = {
    v: VERSION,
    board,
    bonuses,
    rules: rulesText,
    dictionary: dictionary ?? SERVER_LIST,
    level,
    seconds,
  };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(parts)) if (value) query.set(key, `${value}`);
  return `#/${view}?${query.toString().replaceAll("%2F", "/")}`;
}

/**
 * Returns the setup in a link's query, or null if it has no board. Throws if it cannot be read.
 * @param {string} text
 * @param {string | null} defaultList the word list to use if the link names none
 * @returns {RoundSetup | null}
 */
export function readLink(text, defaultList) {
  const query = new URLSearchParams(text);
  const version = query.get("v") ?? VERSION;
  if (version !== VERSION) {
    throw new Error(`this link has version ${version}, and this page reads version ${VERSION}`);
  }
  const board = query.get("board");
  if (!board) return null;
  const dictionary = query.get("dictionary");
  const seconds = Number(query.get("seconds"));
  return {
    board,
    bonuses: query.get("bonuses") || null,
    wildcard: true,
    rules: readRules(query.get("rules") || "course"),
    dictionary: dictionary === SERVER_LIST ? null : dictionary || defaultList,
    level: query.get("level") || DEFAULT_LEVEL,
    seconds: Number.isFinite(seconds) && seconds > 0 ? seconds : null,
  };
}

/**
 * Returns a built-in name as it is, or house rules parsed from JSON.
 * @param {string} text
 * @returns {RulesValue}
 */
function readRules(text) {
  try {
    return text.startsWith("{") ? JSON.parse(text) : text;
  } catch {
    throw new Error("the rules in this link are damaged");
  }
}

/**
 * Returns the URL fragment that opens a room.
 * @param {"rooms" | "projector"} view
 * @param {string} code
 */
export function linkToRoom(view, code) {
  return `#/${view}?code=${encodeURIComponent(code)}`;
}

/**
 * Returns a room's code as the server writes it. It may be typed with spaces, or be a whole link.
 * @param {string} text
 */
export function readRoomCode(text) {
  const typed = text.match(/code=([^&]*)/)?.[1] ?? text;
  return typed.replace(/%20|[^\p{L}\p{N}]/gu, "").toUpperCase();
}
