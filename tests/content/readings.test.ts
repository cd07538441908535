import { expect, test } from "vitest";
import { inlineText } from "#core/model/passages.ts";
import { walk } from "#core/model/walk.ts";
import { textsOf } from "./compiled.ts";

const games = { lee: await textsOf("lee"), meg: await textsOf("meg"), napoleon: await textsOf("napoleon") };

/** The words of a rule that a chosen reading strikes, in each language. */
const struckWords = (game: string, id: string, conflict: string, reading: string) =>
  games[game].map(({ rules }) => {
    const struck: string[] = [];
    walk(rules.find((rule) => rule.id === id).body, {
      inline(node) {
        if (node.type === "conflict" && node.conflict === conflict && node.readings?.includes(reading) === false)
          struck.push(inlineText(node.children));
      },
    });
    return struck.join(" ");
  });

// The compiler knows that a mark's reading exists, but cannot tell which words the reading makes false.
test.each([
  ["meg", "rodzaje-dowodcow", "przekazywanie-kart", "kazdemu", /po jednej karcie/, /one card to each/],
  ["meg", "test-zap-powody", "rusznice-i-armaty", "bez-testu", /Test wywołuje też/, /also causes a test/],
  ["napoleon", "odzyskiwanie-zwartosci", "pierwszy-poziom-zwartosci", "wraca", /1\sbaterii/, /1\sbattery/],
])("in %s, %s loses the limit that settling %s as %s lifts", (game, rule, conflict, reading, ...limits) => {
  expect(struckWords(game, rule, conflict, reading)).toEqual(limits.map((limit) => expect.stringMatching(limit)));
});

test("a general is safe on his own base under either reading of capture", () => {
  expect(struckWords("lee", "general-w-niewoli", "warunek-niewoli", "lub")).toEqual(["", ""]);
  for (const words of struckWords("lee", "general-w-niewoli", "warunek-niewoli", "oraz"))
    expect(words).toMatch(/^(lub poza własną podstawą operacyjną|or off his own base of operations)$/);
});
