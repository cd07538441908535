import { compareEditions } from "#core/diff/compare-editions.ts";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof compareEditions>>) =>
  postMessage(compareEditions(...data)),
);
