/**
 * Matching two editions. Method: twenty generated 500-rule books (scripts/bench/books/test-book.ts says how they are made
 * hard), with seeds that the matcher's weights were not chosen on. Times are medians in Node, and the 5,000-rule
 * book shows how they grow. The long diff changes every 200th word of one 50,000-word paragraph.
 */
import { compareEditions } from "#core/diff/compare-editions.ts";
import { diffWords } from "#core/diff/diff-words.ts";
import { matchRules } from "#core/match/match-rules.ts";
import { shareMatched, type TestBook, testBook } from "#scripts/bench/books/test-book.ts";
import { type Measurement, median, milliseconds } from "#scripts/bench/measurement.ts";

async function timeOf(books: TestBook[]): Promise<number> {
  const times: number[] = [];
  for (const { before, after } of books) times.push(await milliseconds(() => compareEditions(before, after)));
  return median(times);
}

export async function measure(): Promise<Measurement[]> {
  const books = Array.from({ length: 20 }, (_, index) => testBook(500, 900_001 + 7919 * index));
  const shares = books.map((book) => 100 * shareMatched(book, matchRules(book.before, book.after)));
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const words = Array.from({ length: 50_000 }, (_, index) => `słowo${index % 977}`);
  const edited = words.map((word, index) => (index % 200 === 0 ? "inne" : word));
  return [
    { name: "Rules matched right, mean of 20 books of 500", value: mean, unit: "%", atLeast: 98 },
    { name: "Rules matched right, worst book", value: Math.min(...shares), unit: "%" },
    { name: "Comparing two editions of 500 rules", value: await timeOf(books.slice(0, 5)), unit: "ms", atMost: 1000 },
    { name: "Comparing two editions of 5,000 rules", value: await timeOf([testBook(5000, 900_001)]), unit: "ms" },
    {
      name: "Word diff of 50,000 words",
      value: await milliseconds(() => diffWords([words.join(" ")], [edited.join(" ")])),
      unit: "ms",
      atMost: 1000,
    },
  ];
}
