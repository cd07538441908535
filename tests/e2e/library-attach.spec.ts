import { serveSite } from "#cli/site/serve-site.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, fixture, goOfflineWithImporter, pick } from "./support/library.ts";
import { buildTestSite } from "./support/sites.ts";

const rule = (section, title, text) => `---\ntitle: ${title}\nsections: ["${section}"]\n---\n\n${text}\n`;

const FORD = `Za bród płacisz **2 cale** ruchu, a wozy czekają. Piechota przechodzi **6 cali** w otwartym terenie i połowę
tego w lesie. Dowódca w zasięgu pozwala przerzucić jedną kość.`;

const CONTENT = {
  "brody/game.yaml": "format: 1\ntitle: Brody\ndocument:\n  title: Errata\n",
  "brody/pl/brod.md": rule("4.2", "Koszt brodu", FORD),
  "brody/pl/noc.md": rule("9.1", "Noc", "Po zmroku widać na 6 cali."),
};

test(
  "offline, a document is attached, shown beside our wording and detached",
  { tag: "@slow" },
  async ({ page }, testInfo) => {
    const site = await serveSite(await buildTestSite(testInfo.outputPath(), CONTENT));
    await goOfflineWithImporter(page, site);
    await open(page, `${site.url}pl/brody/`);
    await page.getByRole("link", { name: "Dołącz oficjalny tekst" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Oficjalne brzmienie");
    await pick(page, "inna.txt", "7.7 Smoki\nSmok zieje ogniem co drugą rundę.");
    await expect(page.getByRole("alert")).toContainText("Nic nie dołączono");
    await pick(page, "errata.pdf", fixture("errata.pdf"));
    await expect(page.getByText("Zasady z oficjalnym brzmieniem: 1 z 2.")).toBeVisible();
    await expectAccessible(page);

    const official = page.locator("main details");
    await open(page, `${site.url}en/brody/brod/`);
    await expect(official.locator("[lang=pl]")).toBeHidden();
    await official.getByText("Official wording, from your copy").click();
    await expect(official.locator("[lang=pl]")).toContainText("Bród kosztuje 2 cale ruchu.", { useInnerText: true });
    await expect(official).not.toContainText("kończy turę");
    await expectAccessible(page);

    await open(page, `${site.url}pl/library/?attach=brody`);
    await button(page, "Odłącz").click();
    await page.getByRole("dialog").getByRole("button", { name: "Odłącz" }).click();
    await expect(page.getByText("Zasady z oficjalnym brzmieniem")).toBeHidden();
    await open(page, `${site.url}pl/brody/`);
    await expect(page.getByRole("link", { name: "Dołącz oficjalny tekst" })).toBeVisible();
  },
);
