import { expect, test } from "vitest";
import { eventYaml } from "#core/compiler/events.ts";
import { ownPart } from "#core/records/extension.ts";
import { sampleEvent } from "#tests/core/events/sample-event.ts";
import { BOOK, gameOf, withErrata } from "#tests/core/join/shelves.ts";
import { compile } from "#workers/import/compile.ts";

const book = await gameOf(BOOK);
const event = sampleEvent({ values: [{ gap: "premia", text: "+2" }] });
const site = {
  ...book,
  file: "a",
  files: [
    ...book.files.map((file) => ({ ...file, text: file.text.replace("+2", ":gap[]{#premia}") })),
    { path: "documents/turniej/event.yaml", text: eventYaml(event) },
  ],
};

test("a player's errata may take away a gap that the site's event fills", async () => {
  const whole = await withErrata(site, "# Errata\n\n## 2.1 Mur\n\nUsuń tę zasadę.\n");
  const { problems, parts } = await compile(ownPart(whole, { id: "site:brody", files: [], site }));
  expect(JSON.parse(parts[0].json).rules.find(({ id }) => id === "mur").body).toEqual([]);
  expect(problems).toEqual([]);
});
