import type { Tool } from "#core/model/tool.ts";

/** What an address `tools/<id>/` leads to: a tool, or the step of a battle that took a former tool's place. */
export interface ToolAddress {
  id: string;
  tool: Tool;
  step?: string;
}

export function toolAddresses(tools: Tool[]): ToolAddress[] {
  return tools.flatMap((tool) => [
    { id: tool.id, tool },
    ...(tool.kind === "battle" ? tool.steps : []).flatMap(({ id: step, replaces = [] }) =>
      replaces.map((id) => ({ id, tool, step })),
    ),
  ]);
}
