import type { ErratumKind, Rule } from "#core/model/rule.ts";

/** A rule that has a past is an errata entry, even if its file names no kind. */
export function erratumOf({ erratum, changes, history }: Rule): ErratumKind | undefined {
  return erratum ?? (changes || history ? "changed" : undefined);
}
