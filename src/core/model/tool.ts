/** Tools travel in every pack, so they point at the rules' words and do not copy them. */

import type { Roster } from "./roster.ts";

/** A place in the tool's `rules`, and the anchor of a passage in that rule. */
export type ToolCitation = [rule: number, anchor?: string];

export interface ToolBase {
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

/** The steps from `first` to `last` repeat: `times` in all, or without end. */
export interface Loop {
  label: string;
  first: number;
  last: number;
  times?: number;
}

export interface Stepper extends ToolBase {
  kind: "stepper";
  steps: Step[];
  loop?: Loop;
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
  /** The names of the gaps that a message warns of or, in their order, those that amounts of null stand for. */
  gaps?: string[];
}

export interface Modifier extends Statement {
  effects?: Effect[];
  /** Set by `fillTool`: the names of the values that have gone into the effects. */
  counted?: string[];
  /** The effects count once for every `every` of this input or total, and come to `most` at most. */
  per?: string;
  every?: number;
  most?: number;
  /** A column of the cited row that is shown while the input is in use. */
  detail?: number;
}

export type Option = Modifier & { id: string };

/** Who holds a claim, as it is stored: the first side, neither, or the second. */
export const HOLDERS = ["own", "nobody", "opponent"] as const;

interface InputBase {
  id: string;
  /** It is asked once, and both sides see its value. */
  shared?: boolean;
  /** In a battle's rounds it keeps its value until it is changed. Any other input starts afresh in each round. */
  kept?: boolean;
}

export type Input =
  | (Modifier & InputBase & { type: "toggle"; initial?: boolean })
  | (Modifier & InputBase & { type: "count"; min: number; max: number; initial?: number })
  | (Statement & InputBase & { type: "choice"; options: Option[]; initial?: string })
  /** A switch that is on for one side at most. */
  | (Modifier & InputBase & { type: "claim" });

export const TONES = ["verdict", "illegal", "note", "gap", "reconstructed"] as const;
/** A `shared` message is about both sides, so it names neither. */
export type Message = Statement & {
  type: "message";
  tone: (typeof TONES)[number];
  shared?: boolean;
  /** Set by `fillTool` once all that it warns of has a value. */
  answered?: boolean;
};

export type ToolEntry =
  | Input
  | Message
  | (Modifier & { type: "line"; sum?: boolean })
  | (Statement & { type: "cap"; total: string; max: number })
  | (Statement & { type: "flag"; id: string })
  /** Shows inputs of earlier steps: `recall` those in use, to be read, and `again` all of them, to be changed. */
  | (Statement & { type: "recall" | "again"; inputs: string[] })
  /** A `shared` group is taken once, by the first side for which its condition holds. */
  | (Statement & { type: "group"; shared?: boolean; entries: ToolEntry[] });

/** In the result (`used`: only once a line has changed it), in the lines alone, or nowhere. */
export const TOTAL_SHOWN = ["always", "used", "lines", "never"] as const;

export interface Total {
  id: string;
  label: string;
  /** Follows its amounts in the lines, in place of the label before them. */
  unit?: string;
  shown?: (typeof TOTAL_SHOWN)[number];
  /** It has one value, and not one for each side. */
  shared?: boolean;
}

/** A point that the source leaves open. Until a ruling settles it, the result is worked out for each reading. */
export interface Doubt extends Statement {
  id: string;
  conflict?: string;
  /** The one reading that is worked out while nobody has ruled. */
  assumed?: string;
  readings: { id: string; label: string }[];
}

export type InputValue = boolean | number | string;

/** What the player has entered, by name. */
export type InputValues = [name: string, value: InputValue][];

export interface ToolExample {
  label: string;
  values: InputValues;
}

export interface Calculator extends ToolBase {
  kind: "calculator";
  /** Makes it a score sheet, whose every input and total each side has for itself. */
  sides?: [string, string];
  totals: Total[];
  /** Worked through from the top, so an entry sees only what stands above it. */
  entries: ToolEntry[];
  doubts?: Doubt[];
  examples?: ToolExample[];
}

export interface BattleStep extends Step {
  id: string;
  title: string;
  /** The folded words by which search leads to this step. */
  words?: string;
  /** The ids of tools that this step took the place of. Their addresses lead to it. */
  replaces?: string[];
  /** Places in the tool's `rules` of further rules to link. */
  see?: number[];
  /** The step is played only while this holds for a side. */
  when?: Condition;
  /** The totals that stay in sight during the step. */
  totals?: string[];
  entries: ToolEntry[];
  examples?: ToolExample[];
}

/** A score sheet that is filled in step by step, so that each step sees all that was entered before it. */
export interface Battle extends ToolBase {
  kind: "battle";
  sides: [string, string];
  /** What a side is called besides, once its flag is on. */
  roles?: { flag: string; label: string }[];
  totals: Total[];
  /** The total that decides the battle. */
  score: string;
  doubts?: Doubt[];
  steps: BattleStep[];
  /** For each of the tool's `rules`, the place of the step to which that rule links. */
  ruleSteps: number[];
  loop: Loop & {
    /** Conditions know the round's number by this name. */
    id: string;
    times: number;
    /** No further round is played once this holds for a side. */
    until?: Condition;
    /** The totals that are listed round by round beside the score. */
    tracks?: string[];
  };
}

/** A tool that has inputs and totals. */
export type CalculatingTool = Calculator | Battle;

export type Tool = Stepper | Calculator | Battle | Roster;
