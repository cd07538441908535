import * as z from "zod";
import { idSchema } from "#core/compiler/ids.ts";
import { citing, conditionSchema, doubtSchema, toolSchemaBase } from "#core/compiler/tools/schema.ts";
import { textSchema, wordsSchema } from "#core/compiler/yaml/words.ts";
import { ROSTER_LIMITS } from "#core/records/saved-roster.ts";

const NEEDS_ENTRIES = "needs at least one entry";
const positive = z.int().min(1, "must be 1 or more");
const figuresSchema = z.record(z.string(), z.number()).default({});

/** Names by which conditions can tell the unit. */
const tags = z.array(idSchema).default([]);

/** Without a `label`, the quoted passage gives the words: a paragraph, or a row's first cell. */
const citedLabelSchema = z.strictObject({ ...citing, label: wordsSchema.optional() });

const unitSchema = citedLabelSchema.extend({
  /** Players' rosters store it, so keep it. */
  id: idSchema,
  /** The first cell of the rule's table rows from which its profile and price are read. */
  row: textSchema.optional(),
  /** In place of the row's: a figure that the `quote` gives, nothing, or whatever the player enters. */
  cost: z.union([z.number(), z.enum(["free", "asked"])]).optional(),
  /** Shown with the unit, in place of its list's. */
  note: citedLabelSchema.optional(),
  tags,
});

const adjustmentSchema = citedLabelSchema.extend({
  /** Players' rosters store an upgrade's id, so keep it. It is also a tag of the unit. */
  id: idSchema,
  /** The units to which it is offered, or applies. */
  when: conditionSchema.optional(),
  /** Replaces figures of the profile. */
  set: figuresSchema,
  /** Adds to figures of the profile, and to `cost`. */
  add: figuresSchema,
  /** The cost is paid for each part of the unit: always, or under this condition. */
  each: z.union([z.boolean(), conditionSchema]).optional(),
  tags,
});

const choiceSchema = z.strictObject({
  label: wordsSchema,
  /** What it is called to take none of the options. */
  none: wordsSchema,
  options: z.array(adjustmentSchema).min(1, NEEDS_ENTRIES),
});

const listSchema = z.strictObject({
  label: wordsSchema,
  /** The rule that its units and upgrades cite unless they name another. */
  rule: citing.rule,
  /** Its units are bought by the part, and this is what the parts are called. */
  parts: wordsSchema.optional(),
  /** Shown with each of its units. */
  note: citedLabelSchema.optional(),
  /** Every unit of the list has these. */
  tags,
  units: z.array(unitSchema).min(1, NEEDS_ENTRIES),
  /** A unit takes one option of each at most. */
  choices: z.array(choiceSchema).default([]),
  /** A unit takes any of these. */
  upgrades: z.array(adjustmentSchema).default([]),
});

const allowanceSchema = z.strictObject({
  ...citing,
  /** How many it allows. It is 1 unless given. */
  amount: z.number().positive("must be above 0").optional(),
  /** The amount is allowed for each unit that meets this. */
  of: conditionSchema.optional(),
  /** The amount is allowed for each whole group of this many such units. */
  every: positive.optional(),
  /** Allows this share of such units, in place of an amount. */
  percent: z.number().positive("must be above 0").optional(),
  /** While this holds of the doubts, a group that is not whole counts too. */
  roundUp: conditionSchema.optional(),
});

const limitSchema = citedLabelSchema.extend({
  /** The units that it counts. Without it, the limit is always listed as unchecked. */
  count: conditionSchema.optional(),
  /** Counts each type of unit apart. */
  perType: z.boolean().optional(),
  /** They are added up and rounded down. Without any, no such unit is allowed. */
  allows: z.array(allowanceSchema).default([]),
  /** Only the largest of the allowances holds. */
  largest: z.boolean().optional(),
  /** The source may allow more, so going beyond the limit is unchecked and no breach. */
  open: z.boolean().optional(),
  /** The id of the unit or upgrade that the limit gives for nothing. */
  grants: idSchema.optional(),
});

const abilitySchema = citedLabelSchema.extend({
  /** The units that have it. Without it, it is the whole army's. */
  when: conditionSchema.optional(),
  /** Takes all that stands under this heading of the rule, in place of a quoted passage. */
  heading: textSchema.optional(),
  /** Quotes the last passage of a run that starts at the `quote`. */
  through: textSchema.optional(),
});

const armySchema = z.strictObject({
  /** Players' rosters store it, so keep it. */
  id: idSchema,
  label: wordsSchema,
  lists: z.array(listSchema).min(1, NEEDS_ENTRIES),
  limits: z.array(limitSchema).default([]),
  /** Special rules, which are shown and printed with the units that have them. */
  abilities: z.array(abilitySchema).default([]),
});

const fillSideSchema = z.strictObject({
  label: wordsSchema,
  /** A unit can stand on this side if one of these gives it a value. */
  values: z
    .array(
      z.strictObject({
        when: conditionSchema.optional(),
        /** Gives the calculator's inputs these values. */
        set: z.record(z.string(), z.union([textSchema, z.int(), z.boolean()])).default({}),
        /** Gives the calculator's counts these figures of the unit's profile. */
        copy: z.record(z.string(), textSchema).default({}),
        /** Shown under the unit. */
        note: wordsSchema.optional(),
      }),
    )
    .min(1, NEEDS_ENTRIES),
});

/** A limit is checked under each value of a setting that is left unset. */
const MOST_SETTING_VALUES = 20;

export const rosterSchema = toolSchemaBase.extend({
  kind: z.literal("roster"),
  /** The heading of the column of prices in the rules' tables, and what follows an amount of points. */
  cost: z.strictObject({ column: textSchema, currency: wordsSchema }),
  /** The figures of a profile. */
  stats: z.array(
    z.strictObject({
      id: idSchema,
      label: wordsSchema,
      /** The heading of its column in the rules' tables, if that is not its label in the game's own language. */
      column: textSchema.optional(),
      /** It is this other figure with changes of its own, and is shown only where it has some. */
      base: idSchema.optional(),
      /** It stands in a line below the main figures. */
      minor: z.boolean().optional(),
      /** On paper it gets that many boxes to tick. */
      boxes: z.boolean().optional(),
    }),
  ),
  /** Numbers that hold for a whole army, such as the year. The player may leave them unset. */
  settings: z
    .array(
      z.strictObject({
        id: idSchema,
        label: wordsSchema,
        values: z
          .array(z.int())
          .min(1, NEEDS_ENTRIES)
          .max(MOST_SETTING_VALUES, `may hold ${MOST_SETTING_VALUES} at most`),
      }),
    )
    .max(ROSTER_LIMITS.settings, `may hold ${ROSTER_LIMITS.settings} at most`)
    .default([]),
  /** What the source leaves open. */
  doubts: z.array(doubtSchema.omit({ assumed: true })).default([]),
  /** The units whose own price is summed apart from the army's, under this label. */
  apart: z.strictObject({ when: conditionSchema, label: wordsSchema, reason: citedLabelSchema }).optional(),
  armies: z.array(armySchema).min(1, NEEDS_ENTRIES),
  /** Changes that are not bought, and apply to every unit of any army that meets their `when`. */
  adjustments: z.array(adjustmentSchema).default([]),
  /** They hold for every army, after its own. */
  limits: armySchema.shape.limits,
  abilities: armySchema.shape.abilities,
  /** How units fill a calculator: the first side is the one whose result it gives, and the second its enemy. */
  fills: z.strictObject({ tool: textSchema, sides: z.tuple([fillSideSchema, fillSideSchema]) }).optional(),
});

export type CitedLabelSource = z.infer<typeof citedLabelSchema>;
export type UnitSource = z.infer<typeof unitSchema>;
export type AdjustmentSource = z.infer<typeof adjustmentSchema>;
export type ListSource = z.infer<typeof listSchema>;
export type AllowanceSource = z.infer<typeof allowanceSchema>;
export type LimitSource = z.infer<typeof limitSchema>;
export type AbilitySource = z.infer<typeof abilitySchema>;
export type RosterSource = z.infer<typeof rosterSchema>;
