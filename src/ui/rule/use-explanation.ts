import { type MouseEvent, useState } from "react";

interface Explanation {
  /** The tapped element, while its panel is open. */
  anchor: Element | undefined;
  open(event: MouseEvent): void;
  close(): void;
}

export function useExplanation(): Explanation {
  const [anchor, setAnchor] = useState<Element>();
  return {
    anchor,
    open(event: MouseEvent): void {
      // Marks can nest, and only the innermost should answer.
      event.stopPropagation();
      setAnchor(event.currentTarget);
    },
    close: () => setAnchor(undefined),
  };
}
