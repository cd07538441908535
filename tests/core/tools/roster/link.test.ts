import fc from "fast-check";
import { expect, test } from "vitest";
import { ROSTER_LIMITS } from "#core/records/saved-roster.ts";
import { findFragment, isFragmentOf, packFragment } from "#core/text/packed-link.ts";
import { ROSTER_LINK, readRosterFragment, rosterFragment } from "#core/tools/roster/link.ts";
import { designOf, times } from "./armies.ts";

const DESIGN = designOf("piraci", ["galera taran", "barka x3", "admiral $0"], {
  name: "<b>Żółć</b> & #1.2 🏴",
  limit: 300,
  settings: [["rok", 1600]],
});
const FRAGMENT = rosterFragment(DESIGN);

test("a link carries a roster whole, whatever its names", () => {
  expect(readRosterFragment(FRAGMENT)).toEqual({ design: DESIGN });
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 30 }), (name) => {
      const design = { ...DESIGN, name, units: DESIGN.units.map((unit) => ({ ...unit, name })) };
      expect(readRosterFragment(rosterFragment(design))).toEqual({ design });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a link of the first format opens", () => {
  const link = "#roster1.i1YqyCxKTM5U0lFyy8kvSVTSySvNydGJjtWJjlZKSizKBoooKelEK5UkFiXmKcXqGIIVxMbGAgA.ab3418f27b1a";
  expect(readRosterFragment(link)).toEqual({ design: designOf("piraci", ["barka taran"], { name: "Flota" }) });
});

test("the most units, with the longest names, fit in a link", () => {
  const letters = fc.sample(fc.integer({ min: 0x4e00, max: 0x9fff }), {
    seed: 1,
    numRuns: ROSTER_LIMITS.units * ROSTER_LIMITS.name,
  });
  const design = designOf("piraci", times(ROSTER_LIMITS.units, "galera taran"));
  for (const unit of design.units) unit.name = String.fromCharCode(...letters.splice(0, ROSTER_LIMITS.name));
  expect(readRosterFragment(rosterFragment(design))).toEqual({ design });
});

test("a link that is cut anywhere says so", () => {
  for (let length = 2; length < FRAGMENT.length; length++) {
    const cut = FRAGMENT.slice(0, length);
    expect([isFragmentOf(ROSTER_LINK, cut), readRosterFragment(cut)]).toEqual([true, { fault: "cut" }]);
  }
});

test("a link with any one character changed gives no roster", () => {
  for (let place = "#roster".length; place < FRAGMENT.length; place++) {
    const changed = FRAGMENT.slice(0, place) + (FRAGMENT[place] === "7" ? "8" : "7") + FRAGMENT.slice(place + 1);
    expect(readRosterFragment(changed)).toHaveProperty("fault");
  }
});

test("punctuation that stuck to a link's end does no harm", () => {
  expect(readRosterFragment(`${FRAGMENT}).`)).toEqual({ design: DESIGN });
});

test.each(["\r\n", "\n> ", "\u200b", "\u00ad", "%0A", "%E2%80%8B"])(
  "a link that was wrapped with %j is read",
  (mark) => {
    const wrapped = FRAGMENT.replace(/.{20}/g, `$&${mark}`);
    expect(readRosterFragment(wrapped)).toEqual({ design: DESIGN });
    expect(findFragment(ROSTER_LINK, `My army #1: https://example.org/${wrapped} See you!`)).toBe(FRAGMENT);
  },
);

test.each([
  ["a later format", FRAGMENT.replace("roster1.", "roster2."), "newer"],
  ["too many characters", FRAGMENT + "a".repeat(ROSTER_LINK.mostBytes), "too-large"],
  ["data that unpacks to too much", packFragment(ROSTER_LINK, " ".repeat(ROSTER_LINK.mostBytes)), "too-large"],
  ["too many units", rosterFragment(designOf("piraci", times(ROSTER_LIMITS.units + 1, "barka"))), "damaged"],
  ["a negative price", rosterFragment({ ...DESIGN, units: [{ ...DESIGN.units[0], price: -5 }] }), "damaged"],
  ["no list of units", packFragment(ROSTER_LINK, { length: 1 }), "damaged"],
])("a link with %s is refused", (_, fragment, fault) => {
  expect(readRosterFragment(fragment)).toEqual({ fault });
});

test.each(["", "#", "#main", "#roster-checks"])("the fragment %j is no roster", (fragment) => {
  expect(isFragmentOf(ROSTER_LINK, fragment)).toBe(false);
});
