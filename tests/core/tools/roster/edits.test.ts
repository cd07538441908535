import fc from "fast-check";
import { expect, test } from "vitest";
import { ROSTER_LIMITS } from "#core/records/saved-roster.ts";
import { applyEdit, type RosterEdit, undoingEdit } from "#core/tools/roster/edits.ts";
import { designOf, times } from "./armies.ts";

const DESIGN = designOf("piraci", ["galera taran", "barka zapomniane", "tratwa"], {
  limit: 50,
  settings: [["rok", 1600]],
});
const NEW_UNIT = { ...DESIGN.units[0], key: "new" };

const key = fc.constantFrom("0", "1", "2", "gone");
const before = fc.option(key, { nil: undefined });
const figure = fc.option(fc.nat(9), { nil: undefined });
const ids = fc.subarray(["taran", "zagle"]);
const anyEdit: fc.Arbitrary<RosterEdit> = fc.oneof(
  fc.record({ kind: fc.constant("roster"), fields: fc.record({ limit: figure }) }),
  fc.record({ kind: fc.constant("setting"), id: fc.constantFrom("rok", "wiatr"), value: figure }),
  fc.record({ kind: fc.constant("add"), unit: fc.constant(NEW_UNIT), before }),
  fc.record({ kind: fc.constant("move"), key, before }),
  fc.record({ kind: fc.constant("remove"), key }),
  fc.record({ kind: fc.constant("unit"), key, fields: fc.record({ price: figure }) }),
  fc.record({ kind: fc.constant("upgrades"), key, drop: ids, take: ids }),
);

test("any edit can be taken back", () => {
  fc.assert(
    fc.property(anyEdit, (edit) => {
      const undoing = undoingEdit(DESIGN, edit);
      expect([edit, ...(undoing ? [undoing] : [])].reduce(applyEdit, DESIGN)).toEqual(DESIGN);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("an edit that is made twice counts once", () => {
  fc.assert(
    fc.property(anyEdit, (edit) => {
      expect([edit, edit].reduce(applyEdit, DESIGN)).toEqual(applyEdit(DESIGN, edit));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("an edit keeps an upgrade that it does not name", () => {
  const { units } = applyEdit(DESIGN, { kind: "upgrades", key: "1", drop: ["taran"], take: ["zagle"] });
  expect(units[1].upgrades).toEqual(["zapomniane", "zagle"]);
});

test("a full roster takes no further unit", () => {
  const full = designOf("piraci", times(ROSTER_LIMITS.units, "barka"));
  expect(applyEdit(full, { kind: "add", unit: NEW_UNIT })).toEqual(full);
});
