import { ROSTER_LIMITS, type RosterDesign, type RosterUnit } from "#core/records/saved-roster.ts";

/**
 * One change to a roster. It names only what it changes, so that it can be made to whatever another tab has stored
 * meanwhile, and making it twice is the same as making it once.
 */
export type RosterEdit =
  | { kind: "roster"; fields: Partial<Pick<RosterDesign, "name" | "limit">> }
  | { kind: "setting"; id: string; value?: number }
  /** The unit goes before the one with the key `before`, or else last. */
  | { kind: "add"; unit: RosterUnit; before?: string }
  | { kind: "move"; key: string; before?: string }
  | { kind: "remove"; key: string }
  | { kind: "unit"; key: string; fields: Partial<Pick<RosterUnit, "name" | "count" | "price">> }
  | { kind: "upgrades"; key: string; drop: string[]; take: string[] };

function placed(units: RosterUnit[], unit: RosterUnit, before: string | undefined): RosterUnit[] {
  const others = units.filter(({ key }) => key !== unit.key);
  const place = others.findIndex(({ key }) => key === before);
  return others.toSpliced(place < 0 ? others.length : place, 0, unit);
}

function editedUnits(units: RosterUnit[], edit: Exclude<RosterEdit, { kind: "roster" | "setting" }>): RosterUnit[] {
  if (edit.kind === "add") {
    const hasRoom = units.length < ROSTER_LIMITS.units && !units.some(({ key }) => key === edit.unit.key);
    return hasRoom ? placed(units, edit.unit, edit.before) : units;
  }
  const place = units.findIndex(({ key }) => key === edit.key);
  const unit = units[place];
  if (!unit) return units;
  if (edit.kind === "move") return placed(units, unit, edit.before);
  if (edit.kind === "remove") return units.toSpliced(place, 1);
  if (edit.kind === "unit") return units.with(place, { ...unit, ...edit.fields });
  const upgrades = [...unit.upgrades.filter((id) => ![...edit.drop, ...edit.take].includes(id)), ...edit.take];
  return upgrades.length > ROSTER_LIMITS.upgrades ? units : units.with(place, { ...unit, upgrades });
}

export function applyEdit<Design extends RosterDesign>(design: Design, edit: RosterEdit): Design {
  if (edit.kind === "roster") return { ...design, ...edit.fields };
  if (edit.kind !== "setting") return { ...design, units: editedUnits(design.units, edit) };
  const others = design.settings.filter(([id]) => id !== edit.id);
  const settings = edit.value === undefined ? others : [...others, [edit.id, edit.value]];
  return { ...design, settings: settings.slice(-ROSTER_LIMITS.settings) };
}

function fieldsOf<Fields extends object>(source: Fields, changed: Partial<Fields>): Partial<Fields> {
  return Object.fromEntries(
    Object.keys(changed).map((field) => [field, source[field as keyof Fields]]),
  ) as Partial<Fields>;
}

/** The edit that takes back one which is about to be made to `design`. Undefined if that one changes nothing. */
export function undoingEdit(design: RosterDesign, edit: RosterEdit): RosterEdit | undefined {
  if (edit.kind === "roster") return { kind: "roster", fields: fieldsOf(design, edit.fields) };
  if (edit.kind === "setting") return { ...edit, value: new Map(design.settings).get(edit.id) };
  if (edit.kind === "add") return { kind: "remove", key: edit.unit.key };
  const place = design.units.findIndex(({ key }) => key === edit.key);
  const [unit, before] = [design.units[place], design.units[place + 1]?.key];
  if (!unit) return undefined;
  if (edit.kind === "move") return { ...edit, before };
  if (edit.kind === "remove") return { kind: "add", unit, before };
  if (edit.kind === "unit") return { ...edit, fields: fieldsOf(unit, edit.fields) };
  return { ...edit, drop: edit.take, take: unit.upgrades.filter((id) => [...edit.drop, ...edit.take].includes(id)) };
}
