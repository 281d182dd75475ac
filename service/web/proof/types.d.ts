// What the replay and support's screens read of the answers in openapi.yaml.

interface Step extends Happening {
  turn: number;
  verified: boolean;
  hands: string[][];
  layout: Layout;
  ends: Record<End, number>;
  scores: number[];
  legal_moves: Move[];
  parts: Part[];
}

interface Verification {
  valid: boolean;
  complete: boolean;
  events: number;
  hands: number;
  entropy_seats: number[];
  failure: { seq: number; check: string; detail: string } | null;
}

type Sitting = Pick<Seat, "seat" | "kind" | "player_id" | "name" | "level"> & { seq: number };
type Sender = { seat: number; player_id: string | null; code: string | null };

/** One that is withheld has no `tile` or `end` yet. */
type RefusedMove = Sender & { at: string; turn: number; tile?: string; end?: End | null };

interface HandReport {
  hand: number;
  verified: boolean;
  steps: Step[];
  lines: Part[][];
  refused: RefusedMove[];
  withheld: RefusedMove[];
  sittings: Sitting[];
  verification: Verification;
}

interface TableSummary {
  verified_hands: number;
  refused: (Sender & { hand: number; count: number; last_at: string })[];
  sittings: Sitting[];
  verification: Verification;
}

interface Dispute {
  id: string;
  table_id: string;
  hand: number;
  player_id: string | null;
  reason: string | null;
  status: "open" | "upheld" | "rejected";
  created_at: string;
  resolution: { note: string | null } | null;
}

type Share = { id: string; hand: number | null; created_at: string };
