import fc from "fast-check";
import { expect, test } from "vitest";
import { loadRepair } from "#cli/import/load-repair.ts";
import { bodyOf, importText } from "./importing.ts";

const repair = loadRepair();
const RUNS = { seed: 11, numRuns: 100 };
const DAMAGED = "Kazdy wéz, ktéry stoi przy moscie, moze ruszy¢ pdzniej.\n";

/** What becomes of a passage in a document that is plainly damaged. */
const amidDamage = (text) => repair(DAMAGED + text).text.replace(/^.*\n/, "");
const flagged = (text) => repair(text).doubtfulFigures.map(({ text }) => text);

test.each([
  ["oddziatéw", "oddziałów"],
  ["od\u00ADdzia\u00ADtéw", "od\u00ADdzia\u00ADłów"],
  ["szeroko$¢ i dtugo§é", "szerokość i długość"],
  ["piesi strzelajq, a ogieri stabnie", "piesi strzelają, a ogień słabnie"],
  ["odwr6t 2awsze budzi pogori", "odwrót zawsze budzi pogoń"],
  ["ktoérego trzeba ming¢é", "którego trzeba minąć"],
  ["Zotnierze i ODLEGtOSC", "Żołnierze i ODLEGŁOŚĆ"],
  ["najblizsze] przeprawy", "najbliższej przeprawy"],
  ["[most zwodzony]", "[most zwodzony]"],
])("repair reads %s as %s", (printed, meant) => {
  expect(amidDamage(printed)).toBe(meant);
});

test("repair mends a hyphenated word as a whole, and lists each half on its own line", () => {
  expect(repair("Ruch pot-\n  nocnych oddzia-\ntéw")).toMatchObject({
    text: "Ruch pół-\n  nocnych oddzia-\nłów",
    repairs: [
      { line: 1, from: "pot", to: "pół" },
      { line: 3, from: "téw", to: "łów" },
    ],
  });
});

test("repair chooses between two words only if the document has one of them elsewhere", () => {
  expect(amidDamage("Oto jezyk.")).toBe("Oto jezyk.");
  expect(amidDamage("Oto jezyk. Nie znam tego języka.")).toContain("Oto język.");
  expect(amidDamage("Oto jezyk. Nie znam tego jeżyka.")).toContain("Oto jeżyk.");
});

test("repair takes a word's ending from the words around it", () => {
  expect(amidDamage("Gracz musi wykonal zwrot. Gracz wykonal zwrot.")).toBe(
    "Gracz musi wykonać zwrot. Gracz wykonał zwrot.",
  );
  expect(amidDamage("Ciezka jazda stoi przed ciezka.")).toBe("Ciężka jazda stoi przed ciężką.");
});

test.each([
  "Pułkownik Wilcox i major Ostrony",
  "SA, PZ, KdW, pkt",
  "tryb the game",
  "www.zolw.pl/sciana i zolw@example.org",
  "2razy, o2cale, 2k6, k6, 12.11a, $5, §6",
])("repair leaves %s alone even amid damage", (text) => {
  expect(amidDamage(text)).toBe(text);
});

test("repair leaves sound Polish and other languages alone", () => {
  const sound = "Każdy wóz, który stoi przy moście, może ruszyć później. ".repeat(8);
  for (const text of [
    `${sound}Tryb game oraz karta zolw.`,
    "Units that are still in the game must charge when they are able to reach the enemy with their whole line.",
  ])
    expect(repair(text)).toEqual({ text, repairs: [], doubtfulFigures: [] });
});

test("repair flags doubtful figures and keeps them as printed", () => {
  const text = "Ruch 3 SP, bieg 4SP.\nSkok 25P lub 259 albo 1S#, ¥ ruchu, 1O kart, +l do rzutu.";
  expect(flagged(text)).toEqual(["25P", "259", "1S#", "¥", "1O", "+l"]);
  expect(repair(text).text).toBe(text);
  expect(flagged("# Rok 1859\nRuch 3 SP, bieg 15SP, 259 ludzi, 2k6, 4.5a, 2VP, 10 kart.")).toEqual([]);
});

test("an import shows restored words and a doubt beside a figure", async () => {
  const draft = await importText(`1.1 ${DAMAGED}\n1.2 Ten oddziat ma zasieg 25P.\n\n1.3 Mosty stoją.`, { repair });
  expect(bodyOf(draft, "1.2")).toContain("oddział ma zasięg 25P");
  expect(draft.chunks.flatMap(({ doubts }) => doubts)).toEqual([{ kind: "figure", text: "25P" }]);
});

const WORDS = "oddziatéw moze Ktéry sie ruszy¢ warto$¢ ZOLNIERZ pole razy cale metra rany po-\nczatek the İ 𝔸".split(
  " ",
);
const GAPS = [" ", " ", " ", "\n", "\n\n", "-\n", ", ", ".", "\t", "|", "]", " (", ") "];
const figure = fc
  .tuple(
    fc.constantFrom("", "+", "-", "k", "2k", "1,", "4.", "§", "$", "o"),
    fc.oneof(fc.nat(9), fc.nat(300)),
    fc.constantFrom("", "”", "%", "P", "SP", "a", "cm", "m", "x", "razy", "cale", "rany", "oddziaty"),
  )
  .map((parts) => parts.join(""));
const documentOf = (word) =>
  fc
    .array(fc.tuple(word, fc.constantFrom(...GAPS)), { maxLength: 40, size: "max" })
    .map((pairs) => DAMAGED + pairs.flat().join(""));

test("repair never changes a figure", () => {
  const figuresIn = (text) => text.split("\n").map((line) => line.match(/[+-]?\d+(?:[.,]\d+)*/g));
  fc.assert(
    fc.property(documentOf(fc.oneof(fc.constantFrom(...WORDS), figure)), (text) => {
      expect(figuresIn(repair(text).text)).toEqual(figuresIn(text));
    }),
    RUNS,
  );
});

/** Whether making the repairs in their order, each at some place where its word stands, can give the result. */
function leadsTo(line, repairs, result) {
  if (repairs.length === 0) return line === result;
  const [{ from, to }, ...rest] = repairs;
  for (let at = line.indexOf(from); at >= 0; at = line.indexOf(from, at + 1)) {
    const done = line.slice(0, at) + to;
    if (result.startsWith(done) && leadsTo(line.slice(at + from.length), rest, result.slice(done.length))) return true;
  }
  return false;
}

test("the listed repairs turn the input into the output, line by line", () => {
  const word = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...WORDS, "odwr6t") },
    { weight: 1, arbitrary: fc.oneof(figure, fc.string({ unit: "grapheme", maxLength: 6 })) },
  );
  fc.assert(
    fc.property(documentOf(word), (text) => {
      const { text: output, repairs } = repair(text);
      const [before, after] = [text.split("\n"), output.split("\n")];
      expect(after).toHaveLength(before.length);
      for (const [index, line] of before.entries()) {
        const own = repairs.filter((one) => one.line === index + 1);
        expect(leadsTo(line, own, after[index])).toBe(true);
      }
      for (const { from, to } of repairs) expect(to).not.toBe(from);
    }),
    RUNS,
  );
});
