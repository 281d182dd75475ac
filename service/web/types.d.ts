// What the page reads of the answers in openapi.yaml, for the type checker alone.

type Arm = "left" | "right" | "top" | "bottom";
/** An arm of a line, a train or a toe. */
type End = string;
type Laid = { tile: string; outer: number };
type Branch = { end: End; parent: End | null; seat: number | null; marked: boolean; tiles: Laid[] };
type Layout = { centre: string | null; branches: Branch[] } & Record<Arm, Laid[]>;
type Move = { tile: string; end: End | null; points: number };
type Receipt = { table_id: string; seq: number; hash: string };
type Listing<Item> = { items: Item[]; next: string | null };
type Part = { text: string; seats: number[] | null; tile: string | null };
type Child = Node | string | number | false | null | undefined;

/** The tiles on the table: a line, or branches. `offer` shows a ghost for each move. */
interface Surface {
  element: HTMLElement;
  draw(picture: Picture): void;
  offer(moves: Move[], play: (move: Move) => unknown): HTMLElement[];
}

/** What a surface draws, for the player at `seat`. One that `isPast` keeps no room for another tile. */
interface Picture {
  layout: Layout;
  ends: Record<End, number>;
  names: string[];
  seat?: number;
  isAsked?: boolean;
  spinner: boolean;
  latest?: string | null;
  isPast?: boolean;
}

interface Seat {
  seat: number;
  kind: string;
  player_id: string | null;
  name: string | null;
  level: number | null;
  reserved_for: string | null;
  tiles: number;
}

interface HandResult {
  hand: number;
  reason: string;
  winners: number[];
  pips: number[];
  points: number[];
  scores: number[];
  awards: { seat: number; kind: string }[];
  hands: string[][];
}

interface SentMove {
  turn: number;
  tile: string;
  end: End | null;
}

/** A player who left a match, by choice or after three turns that the clock played. */
interface Departure {
  seat: number;
  name: string;
  isYou: boolean;
  byClock: boolean;
}

/** What a result leads with. */
interface Outcome {
  isWon: boolean;
  headline: Child;
  details: Child[];
}

interface Standing {
  player_id: string;
  seat: number;
  place: number | null;
  left: boolean;
  rating_before: number | null;
  rating_after: number | null;
}

interface View {
  id: string;
  seq: number;
  status: string;
  ruleset: string;
  code: string | null;
  options: { target?: number; hands?: number };
  creator: string | null;
  origin: string;
  visibility: string;
  auto_start: boolean;
  turn_seconds: number | null;
  rated: boolean;
  practice: boolean;
  commitment: string;
  created_at: string;
  started_at: string | null;
  rematch_id: string | null;
  seats: Seat[];
  scores: number[];
  bonus: number[];
  stake: number;
  hand_number: number;
  boneyard: number;
  ends: Record<End, number>;
  layout: Layout;
  actions: { seat: number; kind: string; tile: string | null }[];
  turn: { number: number; seat: number; deadline: string | null } | null;
  you: { seat: number; tiles: string[]; legal_moves: Move[] } | null;
  last_hand: HandResult | null;
  winners: number[] | null;
  standings: Standing[] | null;
  receipt: Receipt;
}

interface Happening {
  seq: number;
  type: string;
  at: string;
  data: any;
  private?: { tiles: string[] };
}

interface Lesson {
  step: number;
  steps: number;
  title: string;
  text: string;
  expects: { action: string; tile?: string; end?: End | null } | null;
  table: View;
}

interface OptionSchema {
  type: string;
  minimum?: number;
  maximum?: number;
  enum?: string[];
  items?: OptionSchema;
  maxItems?: number;
  properties?: Record<string, OptionSchema>;
}

interface OptionText {
  option: string;
  name: { text: string };
  choices: Record<string, { text: string }>;
}

interface Ruleset {
  ruleset: string;
  name: { text: string };
  summary: string;
  how_to_play: { text: string };
  seats: number;
  layout: string;
  has_boneyard: boolean;
  lowest_wins: boolean;
  options: Record<string, OptionSchema>;
  defaults: Record<string, any>;
  option_texts: OptionText[];
  sides: number[][];
  awards: { kind: string; name: { text: string } }[];
}

/** What a view and an invitation both say of a table. */
interface TableRules {
  ruleset: string;
  options: object;
  turn_seconds: number | null;
  practice: boolean;
  rated?: boolean;
}

type NamedSeat = Pick<Seat, "seat" | "kind" | "name" | "level">;
type RoomSeat = NamedSeat & { reserved: boolean };

interface Room extends TableRules {
  code: string;
  table_id: string;
  status: "waiting" | "playing" | "finished" | "cancelled";
  host_name: string | null;
  commitment: string;
  seats: RoomSeat[];
  your_seat: number | null;
}

interface PlayedMatch {
  table_id: string;
  ruleset: string;
  origin: string;
  practice: boolean;
  ended_at: string;
  seats: NamedSeat[];
  scores: number[];
  standing: Standing;
}

interface Stats {
  ruleset: string;
  matches: number;
  wins: number;
  rating: number | null;
  awards: Record<string, number>;
}

type Career = { ruleset: string; level: number; completed: boolean };
type Ranking = { rank: number; player_id: string; name: string; rating: number; matches: number };

/** The page, lent to one screen until `signal` says that another has it. */
interface Visit {
  signal: AbortSignal;
  place: URLSearchParams;
  show(title: string, content: Node, ...tools: Child[]): void;
}
