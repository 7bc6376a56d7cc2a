// What the server sends and takes. web/models.py and web/replies.py are its side of these.

type Cell = [row: number, column: number];
type RulesValue = string | Record<string, unknown>;

interface Tile {
  label: string;
  letters: string;
  bonus: "DL" | "TL" | "DW" | "TW" | null;
}

interface Words {
  rules: RulesValue;
  dictionary: string | null;
}

interface Question extends Words {
  board: string;
  bonuses?: string | null;
  wildcard?: boolean;
}

interface Word {
  word: string;
  points: number;
  path: Cell[];
  spellings: string[];
  wildcards?: { cell: Cell; letter: string }[];
  common?: boolean;
  computer?: boolean;
}

interface OfBoard {
  board: string;
  bonuses?: string;
  tiles: Tile[][];
}

interface Inspected extends OfBoard {
  score: number;
  words: Word[];
  worth: number[][] | null;
  notes: string[];
}

interface Step {
  event: "mark" | "word" | "prune" | "backtrack";
  letters: string;
  path: Cell[];
  word_count: number;
}

interface Standing {
  score: number;
  beats: number;
  rolls: number;
  mean: number;
  bins: [least: number, most: number, count: number][];
}

interface Leader extends OfBoard {
  score: number;
  word_count: number;
  runs: number;
}

interface Move {
  action: "word" | "hint" | "finish";
  word?: string;
  at: number;
}

interface Setup extends Question {
  level: string;
  seconds: number | null;
}

interface SavedRound extends Setup {
  version: number;
  started: number;
  moves: Move[];
}

interface Play {
  word: string;
  verdict: string;
  points: number;
  reason: string;
  path: Cell[];
}

interface Summary {
  result: "won" | "lost" | "tied";
  score: number;
  computer_score: number;
  possible: number;
  share: number;
  hints: number;
  found: Word[];
  missed: Word[];
}

interface RoundState extends OfBoard {
  diagonals: boolean;
  min_length: number;
  word_count: number;
  score: number;
  computer_score: number;
  plays: Play[];
  hint: { message: string; path: Cell[] } | null;
  summary: Summary | null;
}

interface Options {
  rules: { name: string; value: RulesValue; bonuses: boolean }[];
  dictionaries: { name: string; value: string | null }[];
  levels: { name: string; about: string }[];
}
