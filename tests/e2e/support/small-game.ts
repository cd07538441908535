const rule = (fields: string, text: string) => `---\n${fields}\n---\n\n${text}\n`;

const change = (now: string, before: string) => `:::now\n${now}\n:::\n\n:::before\n${before}\n:::`;

/** A game of a few rules, for tests that are not about the bundled content. Its ford costs `inches`, and once cost 9. */
export function smallGame(inches = 2) {
  return {
    "rzeka/game.yaml": "format: 1\ntitle: { pl: Nad rzeką, en: By the River }\ndocument: { title: Errata }\n",
    "rzeka/glossary.yaml": `- id: tabor
  term: { pl: tabor, en: baggage }
  definition: { pl: Wozy z zapasami., en: Wagons with supplies. }
`,
    "rzeka/pl/brod.md": rule(
      'title: Przeprawa przez bród\nsections: ["1.1"]\nerratum: changed',
      change(`Bród skraca ruch o ${inches} cale.`, "Bród skraca ruch o 9 cale."),
    ),
    "rzeka/en/brod.md": rule(
      "title: Crossing a ford",
      change(`A ford costs ${inches} inches.`, "A ford costs 9 inches."),
    ),
    "rzeka/pl/most.md": rule('title: Most\nsections: ["1.2"]', "Most uniesie tabor, inaczej niż [bród](brod.md)."),
    "rzeka/en/most.md": rule("title: Bridge", "A bridge carries the baggage, unlike [a ford](brod.md)."),
    "rzeka/pl/prom.md": rule('title: Prom\nsections: ["1.3"]', "Prom zabiera jeden oddział na turę."),
    "rzeka/en/prom.md": rule("title: Ferry", "A ferry takes one unit a turn."),
  };
}
