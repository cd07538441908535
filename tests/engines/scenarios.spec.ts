import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { siteOf } from "#tests/e2e/faults/versions.ts";
import { BUNDLED_SITE } from "#tests/e2e/support/sites.ts";
import { expect, test } from "./support/fixtures.ts";
import { illustratedBook } from "./support/illustrated-book.ts";

const SEARCH_FIELD = '//input[@type="search"]';

const decorationOf = (selector) => getComputedStyle(document.querySelector(selector)).textDecorationLine;

/** Which of red and blue the rule's picture really shows. A blank or black one would load just as well. */
function coloursOfPicture() {
  const pen = Object.assign(document.createElement("canvas"), { width: 40, height: 40 }).getContext("2d");
  pen.drawImage(document.querySelector("main figure img"), 0, 0, 40, 40);
  const { data } = pen.getImageData(0, 0, 40, 40);
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at] - data[at + 2]) > 120) colours.add(data[at] > data[at + 2] ? "red" : "blue");
  }
  return [...colours];
}

test.describe("with the server stopped after one visit to the bundled games", () => {
  test.beforeEach(async ({ host, player }) => {
    host.deploy(BUNDLED_SITE);
    await player.install();
    await host.stop();
  });

  test("a rule is found and read offline", async ({ player }) => {
    await player.open("pl/lee/");
    await player.type(SEARCH_FIELD, "strefie kontroli");
    await player.expectText("Strefa kontroli", '[data-query="strefie kontroli"] a');
    await player.click("//*[@data-query]//a");
    await player.expectText("Strefa kontroli", "main h1");
    await player.expectText("Nieoficjalne omówienie");
    await player.expectInPage(() => document.documentElement.scrollWidth <= innerWidth).toBe(true);
  });

  test("a sheet is previewed offline, with nothing running over its pages", async ({ player, driver }) => {
    await player.open("pl/meg/print/");
    await player.expectInPage(() => document.querySelector("[data-pages]")?.dataset.pages).toBe("4");
    const overflowing = await driver.evaluate(() =>
      [...document.querySelectorAll(".sheet-paper .sheet-column")]
        .filter((column) => {
          const foot = column.closest(".sheet-page").lastElementChild.getBoundingClientRect();
          const last = [...column.querySelectorAll("p, tr")].at(-1).getBoundingClientRect();
          return last.bottom > foot.top || last.right > foot.right + 1;
        })
        .map((column) => column.textContent),
    );
    expect(overflowing).toEqual([]);
  });
});

test.describe("with the server stopped after one visit", () => {
  test.beforeEach(async ({ host, player }) => {
    await player.install();
    await host.stop();
  });

  test("a diff strikes the old figure and underlines the new, on screen and on a sheet", async ({ player }) => {
    await player.open("pl/rzeka/brod/");
    await player.expectInPage(decorationOf, "main del").toBe("line-through");
    await player.expectInPage(decorationOf, "main ins").toBe("underline");
    await player.tap("Ściąga");
    await player.tap("Zmiana z erraty");
    await player.tap("Otwórz ściągę");
    await player.expectInPage(decorationOf, ".sheet-paper del").toBe("line-through");
    await player.expectInPage(decorationOf, ".sheet-paper ins").toBe("underline");
    await player.reveal('//*[@class="sheet-paper"]//del');
  });

  test("a changed paragraph is copied in the wording in force", async ({ player, driver }) => {
    await player.open("pl/rzeka/errata/");
    await player.reveal("//p[del]");
    await driver.evaluate(() => getSelection().selectAllChildren(document.querySelector("p:has(del)")));
    await driver.shortcut("c");
    await player.click(SEARCH_FIELD);
    await driver.shortcut("v");
    await player
      .expectInPage(() => document.querySelector("input[type=search]").value.trim())
      .toBe("Bród skraca ruch o 2 cale.");
  });

  test("a term is underlined, and explained on a tap", async ({ player }) => {
    await player.open("pl/rzeka/most/");
    await player.expectInPage(decorationOf, "main .term").toBe("underline");
    await player.click('//main//*[@role="button"][.="tabor"]');
    await player.expectText("Wozy z zapasami.", "dialog[open]");
  });

  test("a note outlasts a reload offline", async ({ player }) => {
    await player.open("pl/rzeka/most/");
    await player.tap("Notatka");
    await player.type("//main//textarea", "Most tylko dla piechoty");
    await player.tap("Zapisz");
    await player.expectText("Zapisano");
    await player.open("pl/rzeka/most/");
    await player.expectText("Most tylko dla piechoty");
  });

  test("a backup restores a game with its notes offline", async ({ player }) => {
    const backup = resolve("tests/fixtures/backup/format-1.json");
    const [ruling] = JSON.parse(await readFile(backup, "utf8")).notes;
    await player.open("pl/backup/");
    await player.pickFile(backup);
    await player.tap("Przywróć");
    await player.expectText("Przywrócono");
    await player.open("pl/library/brody/brod/");
    await player.expectText("Bród", "main h1");
    await player.expectText(ruling.text);
  });

  test("a PDF is imported offline with its photograph and its drawing", async ({ player }) => {
    const book = test.info().outputPath("Brody.pdf");
    await writeFile(book, await illustratedBook());
    await player.open("pl/library/");
    await player.pickFile(book);
    await player.tap("Zapisz");
    await player.expectText("Zapisano");
    for (const [rule, words, colour] of [
      ["przeprawa", "Piechota przechodzi przez wode", "red"],
      ["mosty", "Most uniesie dwa wozy", "blue"],
    ]) {
      await player.open(`pl/library/brody/${rule}/`);
      await player.expectText(words);
      await player.reveal("//main//figure//img");
      await player.expectInPage(coloursOfPicture).toEqual([colour]);
    }
  });
});

test("an update is offered, and runs once it is accepted", async ({ host, player }) => {
  host.deploy(await siteOf("a"));
  await player.install();
  host.deploy(await siteOf("b"));
  await player.open("pl/brody/ruch/");
  await player.expectText("Jest nowa wersja", "header");
  await player.expectText("kosztują 2 cale");
  await host.stop();
  await player.tap("Zaktualizuj");
  await player.expectText("kosztują 3 cale");
  await player.expectFlag("offline", "ready");
});
