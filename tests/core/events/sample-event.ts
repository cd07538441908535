export const sampleEvent = (changes = {}) => ({
  id: "k3v9x2m7q1",
  name: "Turniej nad rzeką",
  author: "Sędzia główny",
  version: 1,
  game: "brody",
  gameTitle: "Brody i mosty",
  rulings: [{ rule: "brod", text: "Działa nie przechodzą przez bród.\nWozy płacą 2 cale." }],
  readings: [],
  values: [],
  sheets: [],
  ...changes,
});
