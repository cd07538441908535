import type { Page } from "@playwright/test";

/** Lets a test do to the page's database what browsers do. Call it before the page opens. */
export async function unreliableDatabase(page: Page) {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    window.connections = [];
    indexedDB.open = (...parameters) => {
      if (sessionStorage.opening === "fails") throw new DOMException("Connection lost", "UnknownError");
      const request = open(...parameters);
      if (sessionStorage.opening === "hangs") request.addEventListener = () => {};
      request.addEventListener("success", () => window.connections.push(request.result));
      return request;
    };
  });
  return {
    /** Gives the names of the databases that were open. */
    closeConnections: () =>
      page.evaluate(() => window.connections.map((database) => database.close() ?? database.name)),
    /** Holds across reloads. */
    setOpening: (how: "works" | "fails" | "hangs") =>
      page.evaluate((value) => sessionStorage.setItem("opening", value), how),
  };
}
