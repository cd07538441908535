import { expect, test } from "vitest";
import { ignoreDoubleTaps } from "#app/double-taps.ts";

const BUTTON = { closest: () => ({ closest: () => null }) };
const COUNTER = { closest: () => ({ closest: () => ({}) }) };
const TEXT = { closest: () => null };

/** Whether each click gets through. Taps are numbered 1, as Safari numbers them all. */
function passing(...clicks) {
  const listeners = {};
  ignoreDoubleTaps({ addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }) });
  return clicks.map((click) => {
    let passes = true;
    const stop = () => {
      passes = false;
    };
    const usual = { timeStamp: 0, clientX: 0, clientY: 0, detail: 1, pointerType: "touch", target: BUTTON };
    for (const type of click.detail === 0 ? ["click"] : ["pointerdown", "mousedown", "click"]) {
      listeners[type]({ ...usual, ...click, type, preventDefault: stop, stopImmediatePropagation: stop });
    }
    return passes;
  });
}

test.each([
  ["a double tap acts once, and a later tap again", [{}, { timeStamp: 200 }, { timeStamp: 900 }], [true, false, true]],
  ["a double click acts once", [{ pointerType: "mouse" }, { pointerType: "mouse", detail: 2 }], [true, false]],
  ["a second tap does not hit what took the button's place", [{}, { timeStamp: 200, target: TEXT }], [true, false]],
  ["a quick tap elsewhere acts", [{}, { timeStamp: 200, clientY: 60 }], [true, true]],
  ["a counter counts every tap", [{ target: COUNTER }, { target: COUNTER, timeStamp: 90, detail: 2 }], [true, true]],
  ["text can still be selected by a double click", [{ target: TEXT }, { target: TEXT, detail: 2 }], [true, true]],
  ["a key acts straight after a double tap", [{}, { timeStamp: 90 }, { detail: 0 }], [true, false, true]],
])("%s", (_, clicks, expected) => {
  expect(passing(...clicks)).toEqual(expected);
});
