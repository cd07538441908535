import { buildSite } from "#cli/site/build-site.ts";

// Run as a process of its own, so that its time and memory are one build's alone.
const [content = "", out = ""] = process.argv.slice(2);
const start = performance.now();
await buildSite({ content, out });
console.log(
  JSON.stringify({ seconds: (performance.now() - start) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }),
);
