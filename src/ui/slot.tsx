import { type ComponentType, createContext, type ReactNode, Suspense, use } from "react";
import { Boundary } from "./boundary.tsx";
import type { Feature, SlotName, SlotProps } from "./feature.ts";

export const FeaturesContext = createContext<Feature[]>([]);

/** Shows what the features offer for a place. A part that fails or is still loading leaves the others standing. */
export function Slot<Name extends SlotName>({ name, ...props }: { name: Name } & SlotProps[Name]): ReactNode {
  const offers = use(FeaturesContext).flatMap(
    (feature) => (feature.slots?.[name] ?? []) as { order: number; part: ComponentType }[],
  );
  return offers
    .sort((first, second) => first.order - second.order)
    .map(({ part: Part }, place) => (
      <Boundary key={place} fallback={() => null}>
        <Suspense>
          <Part {...props} />
        </Suspense>
      </Boundary>
    ));
}
