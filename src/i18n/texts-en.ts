export default import.meta.glob<object>(
  [
    "./en/*.json",
    "!./en/events.json",
    "!./en/battle.json",
    "!./en/front.json",
    "!./en/gaps.json",
    "!./en/library.json",
    "!./en/roster.json",
    "!./en/rulings.json",
    "!./en/photos.json",
  ],
  {
    eager: true,
    import: "default",
  },
);
