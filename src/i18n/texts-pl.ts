export default import.meta.glob<object>(
  [
    "./pl/*.json",
    "!./pl/events.json",
    "!./pl/battle.json",
    "!./pl/front.json",
    "!./pl/gaps.json",
    "!./pl/library.json",
    "!./pl/roster.json",
    "!./pl/rulings.json",
    "!./pl/photos.json",
  ],
  {
    eager: true,
    import: "default",
  },
);
