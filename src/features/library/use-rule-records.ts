import { useEffect, useState } from "react";
import { gapsOf } from "#core/model/gaps.ts";
import { storedGameRef } from "#core/records/extension.ts";
import type { RuleRecords } from "#core/records/orphans.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { collection } from "#platform/collection.ts";
import { loadPack } from "#platform/packs.ts";
import { rulePhotos } from "#platform/rule-photos.ts";
import { notes as storedNotes } from "#platform/rulings.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { storedValues } from "#platform/stored-values.ts";
import { useStore } from "#ui/use-store.ts";

const storedPins = collection("pins");
const storedSheets = collection("sheets");

/** A game that no longer opens has no gaps, and can still be mended. */
function useGaps(id: string): RuleRecords["gaps"] | undefined {
  const language = useLanguage();
  const [gaps, setGaps] = useState<RuleRecords["gaps"]>();
  useEffect(() => {
    loadPack(storedGameRef(id), language)
      .catch(() => undefined)
      .then((pack) => setGaps(pack ? gapsOf(pack) : new Map()));
  }, [id, language]);
  return gaps;
}

/** What hangs on the rules of the game stored as `id`. It is undefined until all is read, so that no warning misses a part. */
export function useRuleRecords(id: string): RuleRecords | undefined {
  const notes = useStore(storedNotes);
  const photos = useStore(rulePhotos);
  const values = useStore(storedValues);
  const pins = useStore(storedPins);
  const sheets = useStore(storedSheets);
  const events = useStore(storedEvents);
  const gaps = useGaps(id);
  return notes && photos && values && pins && sheets && events && gaps
    ? { notes, photos, values, pins, sheets, events, gaps }
    : undefined;
}
