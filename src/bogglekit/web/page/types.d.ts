// The page's own types. Those in the namespace `Server` are generated from the server's models, by
// `make page-types`.

type Cell = [row: number, column: number];

/** The name of built-in rules, or house rules. */
type RulesValue = Server.RulesOption["value"];

/**
 * A model of the server's, with narrower types for some fields. It is an error to list a field that
 * the model lacks, or a type that the model does not accept.
 */
type Narrowed<
  Model,
  Fields extends { [Key in keyof Fields]: Key extends keyof Model ? Model[Key] : never },
> = Omit<Model, keyof Fields> & Fields;

/** The rules and the word list. A null `dictionary` is the list that the server was given. */
type RulesAndList = { rules: RulesValue; dictionary: string | null };

/** A board and its bonuses. The server also takes rows, but the page always sends text. */
type BoardText = { board: string; bonuses?: string | null };

/** A board with its rules and word list, as Solve and Explore send it. */
type BoardRequest = Narrowed<Server.Question, BoardText & RulesAndList>;

/** What is chosen before a round starts. A link holds the same. */
type RoundSetup = BoardRequest & { level: string; seconds: number | null };

/** The setup of a round, with what it is for: a day's game, or some words to practise. */
type Setup = RoundSetup & { day?: string | null; practice?: string[] };

/** A round as the page stores it, and sends it to be scored. */
type SavedRound = Narrowed<
  Server.SavedRound,
  RoundSetup & { started: number; moves: Narrowed<Server.Move, { at: number }>[] }
>;

/** The server's reply to a question, or why it refused. */
type Answer<Question, Reply> = { question: Question; reply?: Reply; error?: string };

/**
 * The word that a player is entering. Text that the board cannot spell has part of a path. A path
 * that the player has traced, by a swipe or by taps, is the one that scores.
 */
type Entry = { text: string; path: Cell[]; isOnBoard: boolean; isTraced?: boolean };

/** Which word of a list the mouse is on, and which was last tapped or focused. */
type WordChoice = { pointedAt: string | null; chosen: string | null };

/** The line under the word box, as remarks that each have their own colour. */
type Feedback = { text: string; tone: "good" | "bad" | "plain" }[];

/**
 * A word in a list. Only those of a round's summary say whether the computer found them, and only
 * those of a room may have a reason for which they score nothing.
 */
type ListedWord = Server.Word & Partial<Server.SummaryWord> & { whyVoid?: string };

/** The last part of the path of a route that acts on a room. */
type RoomAction = {
  [Route in keyof Server.Routes]: Route extends `rooms/{code}/${infer Action}` ? Action : never;
}[keyof Server.Routes];

/** A finished round, as the history keeps it. docs/reference/stored.md gives the format. */
type RoundRecord = RulesAndList & {
  kind: "solo" | "room" | "dice";
  started: number;
  board: string;
  bonuses: string | null;
  day: string | null;
  score: number;
  possible: number;
  hints: number;
  word_count: number;
  words: [spelling: string, points: number][];
  missed: string[];
};
