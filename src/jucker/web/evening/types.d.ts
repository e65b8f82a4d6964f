// The shapes of an evening's view. app/evenings/views.py makes them.

interface EveningPlayer {
  id: number;
  name: string;
  label: string;
  present: boolean;
  claimed: boolean;
  partner: number | null;
  kept_table: number | null;
  loners: number;
}

/** A table in one round. One that is only planned has no status. */
interface EveningTable {
  round: number;
  table: number;
  players: number[];
  status?: "playing" | "entered" | "confirmed" | "disputed";
  deals?: number;
  points?: number[] | null;
  loners?: number[] | null;
  code?: string | null;
}

interface EveningRound {
  round: number;
  tables: EveningTable[];
  byes: number[];
}

interface DealLine {
  id: string;
  maker: number | null;
  alone: boolean;
  bid: number | null;
  trump: string | null;
  tricks: number | null;
  outcome: string;
  points: number[];
}

interface Rival {
  id: string;
  number?: number;
  line?: DealLine;
  /** The deal on the card that `line` would replace. */
  against?: DealLine | null;
  totals?: { points: number[]; loners: number[] };
}

interface Scorecard extends EveningTable {
  lines: DealLine[];
  full: boolean;
  typed: boolean;
  entered_by: number | null;
  locked: boolean;
  revision: number;
  rivals: Rival[];
}

interface EveningStanding {
  rank: number;
  players: number[];
  played: number;
  figures: Record<string, number>;
}

interface Evening {
  code: string;
  name: string;
  format: "progressive" | "pairs" | "duplicate";
  online: boolean;
  rules: Rules;
  deals: number;
  form: Standings["form"];
  minutes: number;
  open: boolean;
  stage: "gathering" | "playing" | "finished";
  round: number;
  round_count: number;
  ending: boolean;
  waits_for_players: boolean;
  without_partner: number[];
  unkept_tables: number[];
  most_points: number;
  revision: number;
  tag: string;
  elapsed: number;
  players: EveningPlayer[];
  current: EveningRound | null;
  next: EveningRound | null;
  columns: string[];
  standings: EveningStanding[];
  me: number | null;
  /** Whether this round's online table knows this phone. */
  admitted: boolean;
  my_tables: (EveningTable | null)[];
  card: Scorecard | null;
  organiser: { key: string; others: number; earlier: EveningRound[] } | null;
}

type EveningRequest = { type: string } & Record<string, any>;
