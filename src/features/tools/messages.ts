import type { Rulebook } from "#core/model/rulebook.ts";
import type { CalculatingTool, Message } from "#core/model/tool.ts";
import type { Working } from "#core/tools/work-out.ts";
import { plainWording } from "./statements.tsx";

/** Names the side that a message is about, unless it is about all. */
export function sidePrefix(tool: CalculatingTool, sides: number[]): string {
  return tool.sides && sides.length === 1 ? `${tool.sides[sides[0] ?? 0]}: ` : "";
}

export function messageTexts(
  tool: CalculatingTool,
  { messages }: Pick<Working, "messages">,
  tone: Message["tone"],
  book: Rulebook,
): string[] {
  return messages
    .filter(({ message }) => message.tone === tone)
    .map(({ message, sides }) => sidePrefix(tool, sides) + plainWording(tool, message, book));
}
