import { expect, test } from "vitest";
import { chunkWording, keepIds } from "#core/match/keep-ids.ts";
import { importText } from "#tests/core/importer/importing.ts";

async function reimport(old, fresh) {
  const saved = (await importText(old)).chunks.map((chunk) => ({ ...chunkWording(chunk), id: chunk.id }));
  const { draft, lost } = keepIds(saved, await importText(fresh));
  return { before: saved.map(({ id }) => id), after: draft.chunks.map(({ id }) => id), lost: lost.map(({ id }) => id) };
}

const FOOT = "UWAGI\nPiechota w lesie idzie o połowę wolniej.";
const WALL = "MUR\nOddział za murem dostaje +2 do obrony.";

test("an inserted rule with the same title does not take another's id", async () => {
  const fresh = `1.1 UWAGI\nGracze losują strony stołu.\n\n1.2 ${FOOT.replace("o połowę", "dwa razy")}\n\n1.3 ${WALL}`;
  expect((await reimport(`1.1 ${FOOT}\n\n1.2 ${WALL}`, fresh)).after).toEqual(["uwagi-2", "uwagi", "mur"]);
});

test("a rule without a heading keeps its id when its figure and its number change", async () => {
  const text = (number, figure) => `1.1 ${WALL}\n\n${number} Bród kosztuje ${figure} cale ruchu.`;
  const { before, after } = await reimport(text("1.2", 4), text("1.3", 2));
  expect(after).toEqual(before);
});

test("a rule without a successor is reported, and its id is given to no other", async () => {
  const { after, lost } = await reimport(
    `1.1 ${FOOT}\n\n1.2 ${WALL}`,
    `1.1 NOC\nPo zmroku nikt nie strzela.\n\n1.2 ${WALL}`,
  );
  expect([after, lost]).toEqual([["noc", "mur"], ["uwagi"]]);
});
