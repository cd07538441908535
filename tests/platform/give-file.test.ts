import { beforeEach, describe, expect, test, vi } from "vitest";
import { canSendFile, giveFile, unsavedFile } from "#platform/give-file.ts";

const FILE = new File(["{}"], "backup.json");
const HUGE_FILE = Object.defineProperty(new File([], "game.txt"), "size", { value: 51 * 1024 * 1024 });
const REFUSAL = new DOMException("Permission denied", "NotAllowedError");
const DISMISSAL = new DOMException("Share canceled", "AbortError");

const HOME_SCREEN_APP = { standalone: true, maxTouchPoints: 5 };
const DOWNLOADING_DEVICES = {
  "an Android phone": { maxTouchPoints: 5 },
  "an iPhone's browser": { standalone: false, maxTouchPoints: 5 },
  "a desktop": { maxTouchPoints: 0 },
  "an app in a Mac's Dock": { standalone: true, maxTouchPoints: 0 },
};

/** The device's share sheet fails with each of `errors` in turn, and then works. */
function imitate(device, ...errors) {
  const given = { shared: [], downloaded: [] };
  const share = async ({ files }) => {
    if (errors.length > 0) throw errors.shift();
    given.shared.push(files[0].name);
  };
  vi.stubGlobal("navigator", { canShare: () => true, share, ...device });
  vi.stubGlobal("document", {
    createElement: () => ({
      click() {
        given.downloaded.push(this.download);
      },
    }),
  });
  return given;
}

beforeEach(() => {
  vi.useFakeTimers();
  unsavedFile.set(undefined);
});

describe.each(Object.entries(DOWNLOADING_DEVICES))("on %s", (_, device) => {
  test("a file to save is downloaded", async () => {
    const given = imitate(device);
    await giveFile(FILE, "save");
    expect(given).toEqual({ shared: [], downloaded: [FILE.name] });
  });

  test("a file to send goes to the share sheet", async () => {
    const given = imitate(device);
    await giveFile(FILE, "send");
    expect(given).toEqual({ shared: [FILE.name], downloaded: [] });
  });

  test("a file that the share sheet refuses is downloaded", async () => {
    const given = imitate(device, REFUSAL);
    expect(await giveFile(FILE, "send")).toBe("downloaded");
    expect(given.downloaded).toEqual([FILE.name]);
  });
});

test("a browser without a share sheet downloads a file to send", async () => {
  const given = imitate({ canShare: undefined, share: undefined });
  await giveFile(FILE, "send");
  expect(given.downloaded).toEqual([FILE.name]);
});

test("a file that is too large for Chrome's share sheet cannot be sent", () => {
  imitate({});
  expect([FILE, HUGE_FILE].map(canSendFile)).toEqual([true, false]);
});

test.each([{}, HOME_SCREEN_APP])("a player who decides not to send a file is left in peace: %o", async (device) => {
  const given = imitate(device, DISMISSAL);
  await giveFile(FILE, "send");
  expect(given.downloaded).toEqual([]);
  expect(unsavedFile.get()).toBeUndefined();
});

describe("in an iPhone's Home Screen app", () => {
  test("a file of any size is saved through the share sheet", async () => {
    const given = imitate(HOME_SCREEN_APP);
    await giveFile(HUGE_FILE, "save");
    expect(given).toEqual({ shared: [HUGE_FILE.name], downloaded: [] });
  });

  test.each([
    ["save", REFUSAL],
    ["send", REFUSAL],
    ["save", DISMISSAL],
  ])("a file to %s stays on offer until the share sheet has taken it: %s", async (aim, error) => {
    const given = imitate(HOME_SCREEN_APP, error);
    await giveFile(FILE, aim);
    expect(unsavedFile.get().file).toBe(FILE);
    await giveFile(FILE, "save");
    expect(unsavedFile.get()).toBeUndefined();
    expect(given).toEqual({ shared: [FILE.name], downloaded: [] });
  });

  test("a file that is refused again after a fresh tap is downloaded without leaving the banner", async () => {
    const given = imitate(HOME_SCREEN_APP, REFUSAL, REFUSAL);
    await giveFile(FILE, "save");
    await giveFile(FILE, "save");
    expect(given.downloaded).toEqual([FILE.name]);
    expect(unsavedFile.get().file).toBe(FILE);
  });
});
