import * as z from "zod";
import { idSchema } from "#core/compiler/ids.ts";
import { textSchema, wordListsSchema, wordsSchema } from "#core/compiler/yaml/words.ts";
import { COMPARATORS, type Comparator, TONES, TOTAL_SHOWN } from "#core/model/tool.ts";

const NEEDS_ENTRIES = "needs at least one entry";
const positive = z.int().min(1, "must be 1 or more");

const operandSchema = z.union([z.number(), textSchema, z.strictObject({ half: textSchema })]);

const comparisonsSchema = z.strictObject(
  Object.fromEntries(COMPARATORS.map((name) => [name, operandSchema.optional()])) as Record<
    Comparator,
    z.ZodOptional<typeof operandSchema>
  >,
);

const testSchema = z.union([textSchema, z.boolean(), z.array(textSchema), comparisonsSchema]);

export type TestSource = z.infer<typeof testSchema>;

/** Every other field is a name with its test. */
export interface ConditionSource {
  any?: ConditionSource[];
  not?: ConditionSource;
}

export const conditionSchema: z.ZodType<ConditionSource> = z.lazy(() =>
  z.object({ any: z.array(conditionSchema).optional(), not: conditionSchema.optional() }).catchall(testSchema),
);

export const citing = {
  /** The id of the rule that says so. It defaults to the group's or the tool's. */
  rule: textSchema.optional(),
  /** Words of one paragraph or table row of that rule, against which the figures are checked. */
  quote: textSchema.optional(),
  /** The figures that the quote writes as words, each with its value. */
  spelled: z.record(z.string(), z.number()).optional(),
};

const statementSchema = z.strictObject({
  ...citing,
  /** The entry counts, or is shown, only while this holds. */
  when: conditionSchema.optional(),
  /** The entry's words. Without a label, the quoted passage gives them. */
  label: wordsSchema.optional(),
  /** Which cells of a quoted table row give the words, counted from 1. */
  columns: z.array(positive).optional(),
  /** The names of the gaps that the entry warns of or counts, where its quote does not single them out. */
  gaps: z.array(idSchema).optional(),
});

const amountsSchema = z.record(z.string(), z.union([z.number(), textSchema, z.array(textSchema)])).optional();

const modifierSchema = statementSchema.extend({
  /** Sets totals. Like `add` and `subtract`, it maps each total to a figure, a name, a list of names or `gap`. */
  set: amountsSchema,
  /** Adds to totals, after `set`. */
  add: amountsSchema,
  /** Subtracts from totals, after `add`. */
  subtract: amountsSchema,
  /** The name of an input or total that multiplies the effects. */
  per: textSchema.optional(),
  /** The effects count once for each whole group of this many. */
  every: positive.optional(),
  /** The largest amount that an effect may come to. */
  most: z.number().optional(),
  /** The column of the quoted row to show under an input that is in use. */
  detail: positive.optional(),
});

const valueSchema = z.union([textSchema, z.int(), z.boolean()]);

const entrySchema = modifierSchema.extend({
  /** Makes the entry a switch with this id. */
  toggle: idSchema.optional(),
  /** Makes the entry a number with this id. Its effects count that many times. */
  count: idSchema.optional(),
  /** Makes the entry a choice among its `options`, with this id. */
  choice: idSchema.optional(),
  /** Makes the entry something that one side holds at most, with this id. Conditions test it as a switch. */
  claim: idSchema.optional(),
  /** In a battle, shows those of these earlier inputs that are in use, with their `detail`. */
  recall: z.array(textSchema).min(1, NEEDS_ENTRIES).optional(),
  /** In a battle, lets these earlier inputs be changed here too. */
  again: z.array(textSchema).min(1, NEEDS_ENTRIES).optional(),
  /** The input, message or group is taken once, and not once for each side. */
  shared: z.boolean().optional(),
  /** In a battle's rounds, the input, or each of the group's, keeps its value until it is changed. */
  kept: z.boolean().optional(),
  /** Gives the entry's `when` this name, for later conditions to test. */
  flag: idSchema.optional(),
  /** Cuts this total down to `max`. */
  cap: textSchema.optional(),
  /** Makes the entry a message in this tone. */
  say: z.enum(TONES).optional(),
  /** What a choice offers. */
  options: z
    .array(modifierSchema.extend({ id: idSchema }))
    .min(1, NEEDS_ENTRIES)
    .optional(),
  /** An input's value before the player changes it. */
  initial: valueSchema.optional(),
  /** The lowest and highest value of a count. It is not checked against the quote. */
  range: z.tuple([z.int(), z.int()]).optional(),
  /** A limit that the rule sets on a count, or on a capped total. */
  max: z.int().optional(),
  /** Sets the line in bold. */
  sum: z.boolean().optional(),
  /** Makes the entry a group, whose entries share its `when` and `rule`. */
  get entries() {
    return z.array(entrySchema).optional();
  },
});

const stepSchema = z.strictObject({
  /** The id of the rule whose text the step shows. */
  rule: textSchema,
  /** Quotes the block with which the step starts. */
  from: textSchema.optional(),
  /** Quotes the block before which the step ends. */
  until: textSchema.optional(),
  /** Makes a step of each `##` heading of the rule. */
  split: z.boolean().optional(),
  /** The step repeats in the stepper's loop. If no step says so, all of them repeat. */
  looped: z.boolean().optional(),
  /** The id of another tool to which the step links. */
  tool: textSchema.optional(),
});

export const toolSchemaBase = z.strictObject({
  /** The heading of the tool's page. Search finds the tool by it. */
  title: wordsSchema,
  /** One line about what the tool does. */
  summary: wordsSchema.optional(),
  /** Other words by which search finds the tool. */
  aliases: wordListsSchema.optional(),
  /** The id of the level of play that the tool serves. */
  level: textSchema.optional(),
  /** Places the tool in the game's list. */
  order: z.number().optional(),
});

export const stepperSchema = toolSchemaBase.extend({
  kind: z.literal("stepper"),
  /** Repeats steps under a count, `times` in all or without end. */
  loop: z.strictObject({ ...citing, label: wordsSchema, times: positive.optional() }).optional(),
  /** The steps, in the order of play. */
  steps: z.array(stepSchema).min(1, NEEDS_ENTRIES),
});

export const doubtSchema = z.strictObject({
  ...citing,
  /** Conditions test the doubt by this name, as they test a choice. */
  id: idSchema,
  /** The id of the conflict that explains the doubt. Without one, `rule` and `quote` cite a note that does. */
  conflict: textSchema.optional(),
  /** The id of the one reading to work out until a ruling chooses another. */
  assumed: idSchema.optional(),
  /** Explains the doubt in place of the quoted note, where that says more than this. */
  label: wordsSchema.optional(),
  /** The ways to read the source. The result is worked out for each of them. */
  readings: z.array(z.strictObject({ id: idSchema, label: wordsSchema })).min(2, "needs at least two entries"),
});

const examplesSchema = z
  .array(z.strictObject({ label: wordsSchema, values: z.record(z.string(), valueSchema) }))
  .default([]);

export const calculatorSchema = toolSchemaBase.extend({
  kind: z.literal("calculator"),
  /** The rule that entries cite unless they name another. */
  rule: citing.rule,
  /** The two sides of a score sheet. Each has every input and total. */
  sides: z.tuple([wordsSchema, wordsSchema]).optional(),
  /** The numbers that the entries change and the result shows. */
  totals: z
    .array(
      z.strictObject({
        id: idSchema,
        label: wordsSchema.optional(),
        /** Follows the total's amounts in the lines of the result. */
        unit: wordsSchema.optional(),
        /** `used` waits until a line changes the total, `lines` keeps it to the lines, and `never` hides it. */
        shown: z.enum(TOTAL_SHOWN).optional(),
        /** The total has one value, and not one for each side. */
        shared: z.boolean().optional(),
      }),
    )
    .default([]),
  /** What the source leaves open. */
  doubts: z.array(doubtSchema).default([]),
  /** They are worked through from the top, and each sees only what stands above it. */
  entries: z.array(entrySchema).min(1, NEEDS_ENTRIES),
  /** Buttons that fill in the inputs with these values, without storing them. */
  examples: examplesSchema,
});

/** Each tap works out the score after every round so far. */
const MOST_ROUNDS = 50;

const battleStepSchema = stepSchema.omit({ split: true }).extend({
  ...statementSchema.pick({ when: true, quote: true, spelled: true }).shape,
  /** Names the step in addresses and in what players have stored. */
  id: idSchema,
  /** Without one, the step is named by its rule. */
  title: wordsSchema.optional(),
  /** Words by which search leads straight to the step. */
  aliases: wordListsSchema.optional(),
  /** The ids of tools that no longer exist, whose addresses lead to the step. */
  replaces: z.array(idSchema).optional(),
  /** The ids of further rules, to which the step links and which link to it. */
  see: z.array(textSchema).default([]),
  /** The totals that stay in sight during the step. */
  totals: z.array(textSchema).optional(),
  /** They see everything that stands in the steps above. */
  entries: z.array(entrySchema).default([]),
  examples: examplesSchema,
});

export const battleSchema = calculatorSchema.omit({ rule: true, entries: true, examples: true }).extend({
  kind: z.literal("battle"),
  sides: z.tuple([wordsSchema, wordsSchema]),
  /** What a side is called besides, once its flag is on. */
  roles: z.array(z.strictObject({ flag: textSchema, label: wordsSchema })).default([]),
  /** The id of the total that decides the battle. */
  score: textSchema,
  /** The rounds, in which the steps marked `looped` repeat. */
  loop: z.strictObject({
    ...citing,
    /** Conditions know the round's number by this name. */
    id: idSchema,
    label: wordsSchema,
    times: positive.max(MOST_ROUNDS, `must be ${MOST_ROUNDS} or less`),
    /** No further round is played once this holds for a side. */
    until: conditionSchema.optional(),
    /** The totals that are listed round by round beside the score. */
    tracks: z.array(textSchema).optional(),
  }),
  /** The steps, in the order of play. */
  steps: z.array(battleStepSchema).min(1, NEEDS_ENTRIES),
});

export type StatementSource = z.infer<typeof statementSchema>;
export type ModifierSource = z.infer<typeof modifierSchema>;
export type EntrySource = z.infer<typeof entrySchema>;
export type StepSource = z.infer<typeof stepSchema>;
export type StepperSource = z.infer<typeof stepperSchema>;
export type CalculatorSource = z.infer<typeof calculatorSchema>;
export type BattleStepSource = z.infer<typeof battleStepSchema>;
export type BattleSource = z.infer<typeof battleSchema>;
