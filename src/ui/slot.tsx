import { type ComponentType, createContext, type ReactNode, use } from "react";
import type { Feature, SlotName, SlotProps } from "./feature.ts";
import { PagePart } from "./page-part.tsx";

export const FeaturesContext = createContext<Feature[]>([]);

/** The slots whose parts stand side by side, as controls. */
const ROWS: SlotName[] = ["tabs", "ruleActions"];

/** Shows what the features offer for a place. A part that fails or is still loading leaves the others standing. */
export function Slot<Name extends SlotName>({ name, ...props }: { name: Name } & SlotProps[Name]): ReactNode {
  const offers = use(FeaturesContext).flatMap(
    (feature) => (feature.slots?.[name] ?? []) as { order: number; part: ComponentType }[],
  );
  return offers
    .sort((first, second) => first.order - second.order)
    .map(({ part: Part }, place) => (
      <PagePart key={place} inRow={ROWS.includes(name)}>
        <Part {...props} />
      </PagePart>
    ));
}
