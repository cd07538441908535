import { type ComponentType, type ReactNode, use } from "react";
import { hasFailed, loading } from "#platform/resource.ts";

/** A component that may have to be fetched first. */
export type View<Props = object> = ComponentType<Props> & { preload?(): Promise<unknown> };

const viewLoaders = new Set<() => Promise<unknown>>();
const modules = new Map<unknown, Promise<unknown>>();

/** Starts `load` once and remembers the outcome. */
export function loadOnce<Value>(load: () => Promise<Value>): Promise<Value> {
  if (!modules.has(load)) modules.set(load, loading(load()));
  return modules.get(load) as Promise<Value>;
}

export function forgetFailedModules(): void {
  for (const [load, module] of modules) if (hasFailed(module)) modules.delete(load);
}

/** Like React's `lazy`, but once preloaded it renders at once, so it can be prerendered and costs no fallback. */
export function lazyView<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>): View<Props> {
  viewLoaders.add(load);
  // biome-ignore lint/correctness/noComponentHookFactories: like lazy, this is called once, at the top of a module
  function LazyView(props: Props): ReactNode {
    const Loaded = use(loadOnce(load)).default;
    return <Loaded {...props} />;
  }
  return Object.assign(LazyView, { preload: () => loadOnce(load) });
}

/** Loads every lazy view, and those that they declare in turn. */
export async function preloadViews(): Promise<void> {
  for (const load of viewLoaders) await loadOnce(load);
}
