import { expect, test } from "vitest";
import { usualErratum } from "#core/model/rulebook.ts";

test.each([
  [["amended", "amended", "changed"], "amended"],
  [["added", "added", undefined], "added"],
  [["amended", "amended", "changed", undefined], undefined],
  [["removed", "removed", "changed"], undefined],
  [[], undefined],
])("among rules of the kinds %j, the label that says nothing is %s", (kinds, usual) => {
  expect(usualErratum(kinds.map((erratum) => ({ erratum })))).toBe(usual);
});
