// Links that hold a board and its rules. docs/web.md gives the format, which must keep opening.

export const DEFAULT_LEVEL = "easy";

const VERSION = "1";
const OWN = "*"; // the list that the server was given, which has no name that travels

/**
 * @param {string} view
 * @param {BoardRequest & Partial<RoundSetup>} shared
 */
export function linkTo(view, shared) {
  const { board, bonuses, rules, dictionary, level, seconds } = shared;
  const named = typeof rules === "string" ? rules : JSON.stringify(rules);
  const parts = {
    v: VERSION,
    board,
    bonuses,
    rules: named,
    dictionary: dictionary ?? OWN,
    level,
    seconds,
  };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(parts)) if (value) query.set(key, `${value}`);
  return `#/${view}?${query.toString().replaceAll("%2F", "/")}`;
}

/**
 * What a link's query holds, if it holds a board.
 * @param {string} text
 * @param {string | null} usual the list, if it names none
 * @returns {RoundSetup | null}
 */
export function readLink(text, usual) {
  const query = new URLSearchParams(text);
  const version = query.get("v") ?? VERSION;
  if (version !== VERSION) {
    throw new Error(`this link has version ${version}, and this page reads version ${VERSION}`);
  }
  const board = query.get("board");
  if (!board) return null;
  const dictionary = query.get("dictionary");
  return {
    board,
    bonuses: query.get("bonuses"),
    wildcard: true,
    rules: readRules(query.get("rules") ?? "course"),
    dictionary: dictionary === OWN ? null : (dictionary ?? usual),
    level: query.get("level") ?? DEFAULT_LEVEL,
    seconds: Math.max(0, Number(query.get("seconds"))) || null,
  };
}

/**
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
