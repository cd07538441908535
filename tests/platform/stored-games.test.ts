import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { readRecord, write } from "#platform/database.ts";
import { GAME_STORES, putGame } from "#platform/import/stored-games.ts";
import { sampleEvent } from "#tests/core/events/sample-event.ts";

vi.mock("#platform/site.ts", () => ({ siteStorageName: (name) => name }));
vi.stubGlobal("navigator", {});

const addGame = (id, token) =>
  write(GAME_STORES, (transaction) =>
    putGame(transaction, { id, identity: { id, token }, files: [], pictures: [], storedPictures: [], parts: [] }),
  );

function keepEvent(id, game, gameToken) {
  const sheets = [{ title: "Ściąga", items: [{ kind: "rule", game, rule: "brod" }] }];
  const event = { ...sampleEvent({ id, game, gameToken, sheets }), format: 1, on: true };
  return write(["events"], (transaction) => transaction.objectStore("events").put(event));
}

test("an event pack that waits for its game follows it to the id that it gets", async () => {
  await keepEvent("wiosna", "library/brody-2", "a1");
  await addGame("brody", "a1");
  const game = "library/brody";
  expect(await readRecord("events", "wiosna")).toMatchObject({ game, on: true, sheets: [{ items: [{ game }] }] });
});

test("an event pack that waits for its game does not follow an unrelated one", async () => {
  await keepEvent("lato", "library/mosty-2", "b1");
  await addGame("mosty", "b2");
  expect((await readRecord("events", "lato")).game).toBe("library/mosty-2");
});

test("an event pack stays with the copy of its game for which it was accepted", async () => {
  await addGame("mury", "c1");
  await keepEvent("zima", "library/mury", "c2");
  await addGame("mury-2", "c2");
  expect((await readRecord("events", "zima")).game).toBe("library/mury");
});
