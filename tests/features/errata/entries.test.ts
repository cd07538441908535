import { expect, test } from "vitest";
import { soughtIn } from "#core/search/sought.ts";
import { entriesOf, entriesWith, filterEntries } from "#features/errata/entries.ts";
import { paragraph, rule } from "#tests/core/diff/wordings.ts";

const entries = entriesOf([
  { ...rule("wstep", "", "Wstęp", "Mierzymy w calach."), sections: [], erratum: "clarified", chapter: "ogolne" },
  { ...rule("mur", "1.10", "Mur", "Żołnierz za murem ma +2."), erratum: "added", chapter: "teren" },
  { ...rule("las", "1.2", "Las", "Las zasłania."), chapter: "teren" },
  {
    ...rule("dziala", "1.1", "Ruch artylerii", "Działa jadą 6 cali."),
    chapter: "ruch",
    changes: [{ wordings: [{ text: [paragraph("Zaprzęgi jadą 9 cali.")] }, { text: [] }] }],
  },
  { ...rule("noc", "11.1", "Noc", "Artyleria milczy."), erratum: "amended", chapter: "teren" },
  { ...rule("brod", "1.9", "Bród", "Bród spowalnia."), erratum: "amended", chapter: "teren" },
]);

test.each([
  [{}, "dziala brod mur noc wstep"],
  [{ kind: "changed" }, "dziala"],
  [{ kind: "amended", chapter: "teren", text: "artyleria" }, "noc"],
  [{ text: "artyleria" }, "dziala noc"],
  [{ text: "ZOLNIERZE +2" }, "mur"],
  [{ text: "zaprzęgi" }, "dziala"],
  [{ text: "1.1" }, "dziala"],
  [{ text: "§ 1,10" }, "mur"],
  [{ text: "1" }, "dziala brod mur"],
  [{ kind: "constructor" }, ""],
])("%j leaves %s", (filter, ids) => {
  const found = filterEntries(entriesWith(entries, soughtIn(filter.text ?? "")), {
    kind: "",
    chapter: "",
    text: "",
    ...filter,
  });
  expect(found.map(({ id }) => id).join(" ")).toBe(ids);
});
