export function all<Found extends HTMLElement = HTMLElement>(root: Element, selector: string): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

export function copyOf<Original extends Element>(element: Original, deep = true): Original {
  return element.cloneNode(deep) as Original;
}

export function box(className: string, ...children: Node[]): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

export function heightOnScreen(element: Element | null | undefined): number {
  return element?.getBoundingClientRect().height ?? 0;
}

export function widthOnScreen(element: Element): number {
  return element.getBoundingClientRect().width;
}
