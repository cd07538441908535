/** Gives a record's fields as the next format has them. `migrate` sets the new `format`. */
export type Migration = (record: Record<string, unknown>) => Record<string, unknown>;

/**
 * Takes a record through every step from its own format on. Anything that has no earlier format passes unchanged, so
 * that a later release's record is not damaged, and a backup's schema can say what is wrong with a broken one.
 */
export function migrate(stored: unknown, migrations: Migration[]): unknown {
  let record = stored as Record<string, unknown> | null | undefined;
  for (const [place, step] of migrations.entries()) {
    if (record?.format === place + 1) record = { ...step(record), format: place + 2 };
  }
  return record;
}
