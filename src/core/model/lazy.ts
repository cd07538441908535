/** Gives an object a property whose value is made when it is first read. */
export function defineLazy(owner: object, key: PropertyKey, make: () => unknown): void {
  let value: unknown;
  Object.defineProperty(owner, key, { enumerable: true, get: () => (value ??= make()) });
}
