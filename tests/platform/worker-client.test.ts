import { afterEach, expect, test, vi } from "vitest";
import { JobError, WorkerClient } from "#platform/worker-client.ts";
import { serveJobs } from "#workers/serve-jobs.ts";

class LibraryError extends Error {}

const JOBS = {
  double: (number) => number * 2,
  late: (value) => new Promise((resolve) => setTimeout(resolve, 5, value)),
  count(total, onProgress) {
    for (let done = 1; done <= total; done++) onProgress(done);
    return "counted";
  },
  endless: () => new Promise(() => {}),
  refuse: () => Promise.reject(new JobError({ code: "damaged-zip" })),
  failInLibrary: () => Promise.reject(new LibraryError()),
  crash: () => Promise.reject(new RangeError("too deep")),
  uncloneable: () => () => {},
};

/** Both ends are the real code. Only the thread between them is imitated. */
function connect() {
  const workers = [];
  const onStop = vi.fn();
  const client = new WorkerClient(() => {
    const worker = { terminate: vi.fn() };
    vi.stubGlobal("addEventListener", (_, listener) => {
      worker.postMessage = (message) => listener({ data: structuredClone(message) });
    });
    vi.stubGlobal("postMessage", (message) => worker.onmessage({ data: structuredClone(message) }));
    serveJobs(JOBS, (error) => (error instanceof LibraryError ? { code: "unreadable-file" } : undefined));
    workers.push(worker);
    return worker;
  }, onStop);
  return { client, workers, onStop };
}

afterEach(() => vi.unstubAllGlobals());

test("a worker starts with its first job and serves the later ones", async () => {
  const { client, workers } = connect();
  expect(workers).toHaveLength(0);
  expect([await client.run("double", 2), await client.run("double", 5)]).toEqual([4, 10]);
  expect(workers).toHaveLength(1);
});

test("jobs that finish out of order get their own results", async () => {
  const { client } = connect();
  expect(await Promise.all([client.run("late", "first"), client.run("double", 2)])).toEqual(["first", 4]);
});

test("a job's progress reaches the page in order", async () => {
  const seen = [];
  await connect().client.run("count", 3, { onProgress: (done) => seen.push(done) });
  expect(seen).toEqual([1, 2, 3]);
});

test.each([
  ["refuse", { code: "damaged-zip" }],
  ["failInLibrary", { code: "unreadable-file" }],
  ["crash", { code: "crashed", message: "RangeError: too deep" }],
  ["uncloneable", { code: "crashed" }],
  ["unknown", { code: "crashed" }],
])("the job %s rejects with its failure and leaves the worker running", async (job, failure) => {
  const { client, workers } = connect();
  await expect(client.run(job)).rejects.toMatchObject({ failure });
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test.each([
  ["cannot load", (worker) => worker.onerror({}), { code: "not-loaded" }],
  ["dies", (worker) => worker.onerror({ message: "out of memory" }), { code: "crashed", message: "out of memory" }],
  ["sends an unreadable reply", (worker) => worker.onmessageerror({}), { code: "crashed" }],
])("a worker that %s fails its jobs and is replaced for the next one", async (_, fail, failure) => {
  const { client, workers, onStop } = connect();
  const jobs = Promise.allSettled([client.run("endless"), client.run("endless")]);
  fail(workers[0]);
  expect(await jobs).toMatchObject([{ reason: { failure } }, { reason: { failure } }]);
  expect(onStop).toHaveBeenCalledOnce();
  expect(await client.run("double", 1)).toBe(2);
  expect(workers).toHaveLength(2);
});

test("cancelling a job ends its worker", async () => {
  const { client, workers } = connect();
  const controller = new AbortController();
  const job = client.run("endless", undefined, { signal: controller.signal });
  controller.abort("cancelled");
  await expect(job).rejects.toBe("cancelled");
  expect(workers[0].terminate).toHaveBeenCalled();
});

test("a job that is cancelled beforehand starts no worker", async () => {
  const { client, workers } = connect();
  await expect(client.run("double", 1, { signal: AbortSignal.abort("cancelled") })).rejects.toBe("cancelled");
  expect(workers).toHaveLength(0);
});

test("cancelling a finished job leaves the worker running", async () => {
  const { client, workers } = connect();
  const controller = new AbortController();
  await client.run("double", 1, { signal: controller.signal });
  controller.abort();
  expect(workers[0].terminate).not.toHaveBeenCalled();
});
