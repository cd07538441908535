import { type Gap, gapLabel } from "#core/model/gaps.ts";
import type { GapValue } from "#core/model/settlement.ts";
import { STORED_VALUE_FORMAT, type StoredValue, valueId } from "#core/records/stored-value.ts";
import { write } from "#platform/database.ts";
import { storedValues } from "#platform/stored-values.ts";
import type { OpenGame } from "#ui/game-context.ts";

export type Answer = Omit<GapValue, "gap">;

/** Stores the player's value, or clears it. It resolves once pages show the change. `rival` is deleted in the same write. */
export async function saveValue(game: OpenGame, gap: Gap, answer?: Answer, rival?: StoredValue): Promise<void> {
  const subject = { game: game.key, gap: gap.name };
  const record: StoredValue | undefined = answer && {
    ...subject,
    id: valueId(subject),
    format: STORED_VALUE_FORMAT,
    updatedAt: Date.now(),
    rule: gap.rule,
    text: answer.text,
    ...(answer.colour && { colour: answer.colour }),
    gameTitle: game.pack.game.title,
    ruleTitle: game.book.rules.get(gap.rule)?.title ?? "",
    label: gapLabel(gap),
  };
  await write(["values"], async (transaction) => {
    const store = transaction.objectStore("values");
    if (rival) await store.delete(rival.id);
    await (record ? store.put(record) : store.delete(valueId(subject)));
  });
  await storedValues.refresh();
}
