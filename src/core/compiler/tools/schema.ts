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

const conditionSchema: z.ZodType<ConditionSource> = z.lazy(() =>
  z.object({ any: z.array(conditionSchema).optional(), not: conditionSchema.optional() }).catchall(testSchema),
);

const citing = {
  rule: textSchema.optional(),
  quote: textSchema.optional(),
  spelled: z.record(z.string(), z.number()).optional(),
};

const statementSchema = z.strictObject({
  ...citing,
  when: conditionSchema.optional(),
  label: wordsSchema.optional(),
  columns: z.array(positive).optional(),
});

const amountsSchema = z.record(z.string(), z.union([z.number(), textSchema, z.array(textSchema)])).optional();

const modifierSchema = statementSchema.extend({
  set: amountsSchema,
  add: amountsSchema,
  subtract: amountsSchema,
  per: textSchema.optional(),
  every: positive.optional(),
  most: z.number().optional(),
  detail: positive.optional(),
});

const valueSchema = z.union([textSchema, z.int(), z.boolean()]);

const entrySchema = modifierSchema.extend({
  toggle: idSchema.optional(),
  count: idSchema.optional(),
  choice: idSchema.optional(),
  flag: idSchema.optional(),
  cap: textSchema.optional(),
  say: z.enum(TONES).optional(),
  options: z
    .array(modifierSchema.extend({ id: idSchema }))
    .min(1, NEEDS_ENTRIES)
    .optional(),
  initial: valueSchema.optional(),
  range: z.tuple([z.int(), z.int()]).optional(),
  max: z.int().optional(),
  sum: z.boolean().optional(),
  get entries() {
    return z.array(entrySchema).optional();
  },
});

const stepSchema = z.strictObject({
  rule: textSchema,
  from: textSchema.optional(),
  until: textSchema.optional(),
  split: z.boolean().optional(),
  looped: z.boolean().optional(),
  tool: textSchema.optional(),
});

const toolSchemaBase = z.strictObject({
  title: wordsSchema,
  summary: wordsSchema.optional(),
  aliases: wordListsSchema.optional(),
  level: textSchema.optional(),
  order: z.number().optional(),
});

const stepperSchema = toolSchemaBase.extend({
  kind: z.literal("stepper"),
  loop: z.strictObject({ ...citing, label: wordsSchema, times: positive.optional() }).optional(),
  steps: z.array(stepSchema).min(1, NEEDS_ENTRIES),
});

const doubtSchema = z.strictObject({
  ...citing,
  id: idSchema,
  conflict: textSchema.optional(),
  readings: z.array(z.strictObject({ id: idSchema, label: wordsSchema })).min(2, "needs at least two entries"),
});

const calculatorSchema = toolSchemaBase.extend({
  kind: z.literal("calculator"),
  rule: citing.rule,
  sides: z.tuple([wordsSchema, wordsSchema]).optional(),
  totals: z
    .array(
      z.strictObject({
        id: idSchema,
        label: wordsSchema.optional(),
        unit: wordsSchema.optional(),
        shown: z.enum(TOTAL_SHOWN).optional(),
      }),
    )
    .default([]),
  doubts: z.array(doubtSchema).default([]),
  entries: z.array(entrySchema).min(1, NEEDS_ENTRIES),
  examples: z.array(z.strictObject({ label: wordsSchema, values: z.record(z.string(), valueSchema) })).default([]),
});

export const toolSchema = z.discriminatedUnion("kind", [stepperSchema, calculatorSchema]);

export type StatementSource = z.infer<typeof statementSchema>;
export type ModifierSource = z.infer<typeof modifierSchema>;
export type EntrySource = z.infer<typeof entrySchema>;
export type StepSource = z.infer<typeof stepSchema>;
export type StepperSource = z.infer<typeof stepperSchema>;
export type CalculatorSource = z.infer<typeof calculatorSchema>;
export type ToolSource = z.infer<typeof toolSchema>;
