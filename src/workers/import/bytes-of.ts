import { JobError } from "#workers/messages.ts";

export function bytesOf(file: Blob): Promise<Uint8Array> {
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new JobError({ code: "unreadable-file" })),
  );
}
