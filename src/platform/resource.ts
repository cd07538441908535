/** These promises show their outcome as React's `use` expects, which lets it read a settled one without suspending. */

export function loaded<Value>(value: Value): Promise<Value> {
  return Object.assign(Promise.resolve(value), { status: "fulfilled", value });
}

export function loading<Value>(promise: Promise<Value>): Promise<Value> {
  // A handler that returned the promise would pass its failure on to one that nobody handles.
  promise.then(
    (value) => void Object.assign(promise, { status: "fulfilled", value }),
    (reason) => void Object.assign(promise, { status: "rejected", reason }),
  );
  return promise;
}

export function hasFailed(promise: Promise<unknown>): boolean {
  return "status" in promise && promise.status === "rejected";
}
