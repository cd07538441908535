/** Tools travel in every pack, so they point at the rules' words and do not copy them. */

/** A place in the tool's `rules`, and the anchor of a passage in that rule. */
export type ToolCitation = [rule: number, anchor?: string];

interface ToolBase {
  id: string;
  title: string;
  summary?: string;
  level?: string;
  /** The folded words of its titles and aliases in every language. */
  words: string;
  /** Every rule that it rests on. */
  rules: string[];
}

export interface Step {
  /** A place in the tool's `rules`. */
  rule: number;
  /** The rule's blocks from the first index up to the second; without it, the whole rule. */
  blocks?: [number, number];
  /** How many of the rule's opening blocks hold for this step too. */
  lead?: number;
  /** The id of a tool that helps with it. */
  tool?: string;
}

export interface Stepper extends ToolBase {
  kind: "stepper";
  steps: Step[];
  /** The steps from `first` to `last` repeat: `times` in all, or without end. */
  loop?: { label: string; first: number; last: number; times?: number };
}

export const COMPARATORS = ["is", "atLeast", "atMost", "above", "below"] as const;
export type Comparator = (typeof COMPARATORS)[number];

/** On a score sheet, a name that starts so is the other side's. */
export const OPPONENT = "opponent.";

/** A figure, or the name of an input or total. */
export type Operand = number | string | { half: string };

export type Clause =
  | { any: Condition[] }
  | { not: Condition }
  | { name: string; on: boolean }
  | { name: string; among: string[] }
  | { name: string; compare: Comparator; to: Operand };

/** Holds when all of its clauses do. */
export type Condition = Clause[];

export const OPERATIONS = ["set", "add", "subtract"] as const;

/** The amount is a figure, the name of an input or total, or null for a gap in the source. */
export type Effect = [operation: (typeof OPERATIONS)[number], total: string, amount: number | string | null];

/** Without a label, it is worded by the cited passage: a paragraph, or the `columns` of a row (by default the first). */
export interface Statement {
  when?: Condition;
  label?: string;
  cite?: ToolCitation;
  columns?: number[];
}

export interface Modifier extends Statement {
  effects?: Effect[];
  /** The effects count once for every `every` of this input or total, and come to `most` at most. */
  per?: string;
  every?: number;
  most?: number;
  /** A column of the cited row that is shown while the input is in use. */
  detail?: number;
}

export type Option = Modifier & { id: string };

export type Input =
  | (Modifier & { type: "toggle"; id: string; initial?: boolean })
  | (Modifier & { type: "count"; id: string; min: number; max: number; initial?: number })
  | (Statement & { type: "choice"; id: string; options: Option[]; initial?: string });

export const TONES = ["verdict", "illegal", "note", "gap", "reconstructed"] as const;
export type Message = Statement & { type: "message"; tone: (typeof TONES)[number] };

export type ToolEntry =
  | Input
  | Message
  | (Modifier & { type: "line"; sum?: boolean })
  | (Statement & { type: "cap"; total: string; max: number })
  | (Statement & { type: "flag"; id: string })
  | (Statement & { type: "group"; entries: ToolEntry[] });

/** In the result (`used`: only once a line has changed it), in the lines alone, or nowhere. */
export const TOTAL_SHOWN = ["always", "used", "lines", "never"] as const;

export interface Total {
  id: string;
  label: string;
  /** Follows its amounts in the lines, in place of the label before them. */
  unit?: string;
  shown?: (typeof TOTAL_SHOWN)[number];
}

/** A point that the source leaves open. It is never settled: the result is worked out for each reading. */
export interface Doubt extends Statement {
  id: string;
  conflict?: string;
  readings: { id: string; label: string }[];
}

export type InputValue = boolean | number | string;

/** What the player has entered, by name. */
export type InputValues = [name: string, value: InputValue][];

export interface Calculator extends ToolBase {
  kind: "calculator";
  /** Makes it a score sheet, whose every input and total each side has for itself. */
  sides?: [string, string];
  totals: Total[];
  /** Worked through from the top, so an entry sees only what stands above it. */
  entries: ToolEntry[];
  doubts?: Doubt[];
  examples?: { label: string; values: InputValues }[];
}

export type Tool = Stepper | Calculator;
