import { inboxName, SHARE_TARGET } from "#site/inbox.ts";
import { boot, hrefOf } from "./site.ts";

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** Takes the files that another app shared, and leaves no copy of them. */
export async function takeSharedFiles(): Promise<File[]> {
  const cacheName = inboxName(boot().base);
  const form = await (await caches.match(hrefOf(SHARE_TARGET.action), { cacheName }))?.formData();
  await caches.delete(cacheName);
  return form?.getAll(SHARE_TARGET.field).filter((value) => value instanceof File) ?? [];
}

/** The files that the system opened the app with. The browser holds them until asked, and never answers if it has none. */
export function takeOpenedFiles(): Promise<File[]> {
  const queue: LaunchQueue | undefined = Reflect.get(window, "launchQueue");
  return new Promise((resolve) => {
    if (queue) queue.setConsumer(({ files }) => resolve(Promise.all(files.map((handle) => handle.getFile()))));
    else resolve([]);
  });
}
