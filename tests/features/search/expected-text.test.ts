import { expect, test } from "vitest";
import { expectedText } from "#features/search/expected-text.ts";

/** Brackets stand for the selection. */
const field = (text) => ({
  value: text.replace(/[[\]]/g, ""),
  selectionStart: text.indexOf("["),
  selectionEnd: text.indexOf("]") - 1,
});

test.each([
  ["raj[]", "insertText", "d", "rajd"],
  ["[rajd] ii", "insertFromPaste", "szarża", "szarża ii"],
  ["rajd kaw[]ii", "insertCompositionText", "kawaler", "rajd kawalerii"],
  ["rajd[] ii", "deleteContentBackward", null, "raj ii"],
  ["ra[jd]", "deleteContentBackward", null, "ra"],
])("%s after %s", (before, inputType, data, after) => {
  expect(expectedText({ inputType, data }, field(before))).toBe(after);
});
