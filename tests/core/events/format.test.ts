import { toBase64url } from "@exodus/bytes/base64.js";
import fc from "fast-check";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { contentHash } from "#core/compiler/content-hash.ts";
import { EventError, eventFileText, eventFragment, readEventFile, readEventText } from "#core/events/format.ts";
import { EVENT_LIMITS } from "#core/model/event.ts";
import { sampleEvent } from "./sample-event.ts";

const SEEDED = { seed: 20, numRuns: 150 };
const event = sampleEvent();
const linkOf = (pack) => `https://klub.example/pl/notes/events/${eventFragment(pack)}`;
const linkWith = (bytes) => `#event1.${toBase64url(bytes)}.${contentHash(bytes)}`;
const [link, file] = [linkOf(event), eventFileText(event)];

function outcomeOf(text) {
  try {
    return readEventText(text);
  } catch (error) {
    if (!(error instanceof EventError)) throw error;
    return error.failure;
  }
}

const id = fc.constantFrom("brod", "constructor", "a-2");
const words = fc
  .oneof(fc.string({ unit: "binary", maxLength: 30 }), fc.constantFrom('"rozjemca-event"', "#event1.a.b", "} > {"))
  .map((text) => `ż${text}`.normalize());
const setup = { paper: "a4", orientation: "portrait", columns: 2 };
const events = fc
  .record({
    name: words,
    author: words,
    version: fc.integer({ min: 1, max: 99 }),
    rulings: fc.array(fc.record({ rule: id, text: words }), { maxLength: 5 }),
    readings: fc.uniqueArray(fc.record({ conflict: id, reading: id }), { selector: ({ conflict }) => conflict }),
    values: fc.uniqueArray(
      fc.record({ gap: id, text: words, colour: fc.constant("red") }, { requiredKeys: ["gap", "text"] }),
      {
        selector: ({ gap }) => gap,
      },
    ),
    sheets: fc.array(
      fc.record({
        title: words,
        setup: fc.constant(setup),
        items: fc.array(id.map((rule) => ({ kind: "rule", game: "brody", rule }))),
      }),
      { maxLength: 2 },
    ),
  })
  .map(sampleEvent);
const writer = fc.constantFrom(linkOf, eventFileText);

test("any event pack comes back whole from its link and from its file", () => {
  fc.assert(
    fc.property(events, writer, (pack, write) => void expect(readEventText(write(pack))).toEqual(pack)),
    SEEDED,
  );
});

test("a link or file cut anywhere is refused", () => {
  for (const whole of [link, file.trimEnd()])
    for (let end = 0; end < whole.length; end++) expect(outcomeOf(whole.slice(0, end))).toHaveProperty("code");
});

test("a link or file with any character changed, dropped or doubled is refused or reads the same", () => {
  const slip = fc.oneof(fc.string({ unit: "binary-ascii", maxLength: 1 }), fc.constant(undefined));
  fc.assert(
    fc.property(events, writer, fc.nat(), slip, (pack, write, number, other) => {
      const whole = write(pack);
      const place = number % whole.length;
      const outcome = outcomeOf(whole.slice(0, place) + (other ?? whole[place].repeat(2)) + whole.slice(place + 1));
      if (!("code" in outcome)) expect(outcome).toEqual(pack);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each([
  ["wrapped at 72 columns", link.replace(/.{72}/g, "$&\r\n")],
  ["quoted in a reply", `> ${link.replace(/.{60}/g, "$&\n> ")}`],
  ["given places to break", link.replace(/.{20}/g, "$&\u200b")],
  ["wrapped and then opened", link.replace(/(?<=#.{50})/, "%0D%0A")],
  ["inside a sentence", `Tu są rozstrzygnięcia (${link}). Dobrej gry!`],
  ["followed by letters that a checksum has too", `${link} a dalej`],
  ["in angle brackets", `<${link}>`],
])("a link %s reads the same", (_, text) => expect(readEventText(text)).toEqual(event));

test.each([
  ["a byte order mark", `\uFEFF${file}`],
  ["indentation and CRLF", JSON.stringify(JSON.parse(file), undefined, 2).replaceAll("\n", "\r\n")],
  ["decomposed accents", file.normalize("NFD")],
  ["a title on top", `Turniej\n\n${file}`],
  ["a link in place of JSON", `${link}\r\n`],
])("a file with %s reads the same", async (_, text) => expect(await readEventFile(new Blob([text]))).toEqual(event));

test.each([
  ["nothing", " \n", { code: "empty" }],
  ["other text", "Dzień dobry", { code: "foreign" }],
  ["a backup", '{"type":"rozjemca-backup"}', { code: "foreign" }],
  ["a link without its end", link.slice(0, -30), { code: "cut" }],
  ["a link without its fragment", link.split("#")[0], { code: "cut" }],
  ["a file without its end", file.slice(0, -30), { code: "cut" }],
  ["a file with an edited ruling", file.replace("2 cale", "3 cale"), { code: "damaged" }],
  ["a newer link", link.replace("#event1", "#event2"), { code: "newer" }],
  ["a newer file", file.replace('"format":1', '"format":2'), { code: "newer" }],
  [
    "a rule id that is an address",
    file.replace('"brod"', '"//x.example"'),
    { code: "bad-field", field: "rulings.0.rule" },
  ],
  ["a link to something that is no JSON", linkWith(deflateSync(strToU8("{"))), { code: "damaged" }],
])("%s is refused with its cause", (_, text, failure) => expect(outcomeOf(text)).toEqual(failure));

test("two readings of one conflict are refused", () => {
  const readings = ["a", "b"].map((reading) => ({ conflict: "mur", reading }));
  const text = linkWith(deflateSync(strToU8(JSON.stringify({ ...event, readings }))));
  expect(outcomeOf(text)).toEqual({ code: "bad-field", field: "readings" });
});

test("unpacking a link stops at the size limit", () => {
  const bytes = deflateSync(new Uint8Array(20 * EVENT_LIMITS.bytes).fill(32));
  const push = vi.spyOn(Inflate.prototype, "push");
  onTestFinished(() => push.mockRestore());
  expect(outcomeOf(linkWith(bytes))).toEqual({ code: "too-large" });
  expect(push).toHaveBeenCalled();
  expect(push.mock.calls.reduce((sum, [piece]) => sum + piece.length, 0)).toBeLessThan(bytes.length / 10);
});

test("a file past the size limit is neither written nor read", async () => {
  const rulings = Array.from({ length: 101 }, () => ({ rule: "brod", text: "x".repeat(10_000) }));
  expect(() => eventFileText({ ...event, rulings })).toThrow(/too-large/);
  await expect(readEventFile({ size: EVENT_LIMITS.bytes + 1 })).rejects.toThrow(/too-large/);
});

// Players hold links like this one, and posters show it. Never edit it: add one for each new format.
test("a format 1 link opens", () => {
  expect(
    readEventText(
      "#event1.NY5NDoIwEIWvMpm1MVEXRpbGG2jiQl1UOoEqtFoKao0bEw_hOTwCcC-niLv33jc_745KYoTHSTW7jvPpeYQD1CInzlal1YoOoIUE6-nYvJiJ0qXGMl02b-mVgKR91p-LvjGryBbKaIxGA0x-N_bWyICCXSmXhWweMlCQm8IFZstM6aTAaHMP-r_GxNHVsVvwn_YpgNvAiZvEqZG-eXXaw97WHznc6rXxNzjxXMxoDLHIaIiPHd8nIfsH7CqRldTrIiVynX58AQ.0d02e68dbb04",
    ),
  ).toEqual(event);
});
