import type { Page } from "@playwright/test";
import { serveSite } from "#cli/site/serve-site.ts";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { print, squeezed } from "./support/pdf.ts";
import { buildTestSite } from "./support/sites.ts";

const gap = (page: Page, name: string) => page.locator(`main [data-gap="${name}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function fill(page: Page, name: string, text: string) {
  await gap(page, name).click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a move distance filled in offline shows in search, on the printed sheet and in English @slow", async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  await open(page, "pl/meg/dystanse-ruchu/");
  await gap(page, "ruch-slonie-plaski").click();
  await expect(page.getByRole("dialog").getByRole("textbox", { name: "Słonie · Płaski" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await fill(page, "ruch-slonie-plaski", "77");
  await expect(gap(page, "ruch-slonie-plaski")).toHaveText("77");
  await expect(page.locator(".notice-gap")).toContainText("uzupełniono 1 z 29");
  await expectAccessible(page);

  await page.getByRole("searchbox").fill("dystans ruchu słoni");
  const result = page.locator("[data-query] li", { hasText: /^Dystanse ruchu/ });
  await expect(result).toContainText("77");
  await expect(result).toContainText("Z Twojego egzemplarza");
  await page.getByRole("searchbox").fill("77");
  await expect(page.locator(".gaps-found")).toContainText("Słonie · Płaski: 77");

  await open(page, "pl/meg/print/");
  await expect(page.locator("[data-pages]")).toBeVisible();
  const printed = (await print(page)).map(({ text }) => text).join("");
  expect(printed.replaceAll("\u2060", "")).toContain("Słonie77");
  expect(printed).toContain(squeezed("przez gracza według jego egzemplarza"));

  await open(page, "en/meg/dystanse-ruchu/");
  await expect(page.getByRole("row", { name: /^Elephants/ })).toContainText("77");
  await expect(page.locator("main")).toContainText("From your copy");
});

const rule = (title: string, text: string) => `---\ntitle: ${title}\n---\n\n${text}\n`;
const game = (lastRow: string) => ({
  "brody/game.yaml": "format: 2\ntitle: Brody\ndocument: { title: Zasady }\n",
  "brody/pl/brod.md": rule(
    "Bród",
    `:::gap\nTabela jest nieczytelna.\n:::\n\n| Oddział | Koszt |\n|---|---|\n| Jazda | |\n| ${lastRow} | |`,
  ),
  "brody/pl/most.md": rule(
    "Most",
    'Rzuć kością :gap[kolor]{#kosc .colour}. Most niesie :reconstructed[2]{#nosnosc why="Z sumy."} wozy.',
  ),
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the list of gaps takes one value after another, and keeps one whose gap has gone @slow", async ({
    page,
  }, info) => {
    const first = await serveSite(await buildTestSite(info.outputPath("a"), game("Wozy")));
    await open(page, `${first.url}pl/brody/`);
    await page.getByRole("link", { name: "Uzupełnij luki z książki (4)" }).click();
    await button(page, "Pierwsze puste").click();
    await page.keyboard.type("<b>2</b>");
    await page.keyboard.press("Enter");
    await page.keyboard.insertText("x".repeat(201));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("do 200 znaków");
    await page.getByRole("textbox", { name: /^Wozy/ }).fill("4");
    await page.keyboard.press("Enter");
    await expect(button(page, "zielony")).toBeVisible();
    await expectAccessible(page);
    await button(page, "zielony").click();
    await button(page, "Zgadza się z książką").click();
    await expect(page.getByText("Gotowe: 4 z 4")).toBeVisible();

    await open(page, `${first.url}pl/brody/brod/`);
    await expect(page.getByRole("row", { name: /^Jazda/ })).toContainText("<b>2</b>");
    await expect(page.getByText("Luka uzupełniona")).toBeVisible();
    await expect(page.getByText("Tabela jest nieczytelna.")).toBeHidden();
    await open(page, `${first.url}pl/brody/most/`);
    await expect(gap(page, "kosc")).toHaveText("zielony");
    await gap(page, "kosc").click();
    await button(page, "Wyczyść").click();
    await expect(gap(page, "kosc")).toHaveText("kolor");

    const edition = await buildTestSite(info.outputPath("b"), game("Działa"));
    await first.stop();
    const second = await serveSite(edition, { port: Number(new URL(first.url).port) });
    await open(page, `${second.url}pl/brody/notes/gaps/`);
    await expect(page.getByRole("textbox", { name: /^Jazda/ })).toHaveValue("<b>2</b>");
    await expect(page.getByRole("textbox", { name: /^Działa/ })).toHaveValue("");
    await expect(page.locator(".gaps-values li")).toHaveText("Bród · Wozy · Koszt4");
    await expectAccessible(page);
    await open(page, `${second.url}pl/notes/gaps/`);
    await expect(page.getByRole("link", { name: "Brody (3)" })).toBeVisible();
    await expectAccessible(page);
    await second.stop();
  });
});
