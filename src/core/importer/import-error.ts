import type { ImportFailure } from "#core/model/draft.ts";

const megabytes = (bytes: number): number => Math.ceil(bytes / 1024 / 1024);

function describe(failure: ImportFailure): string {
  switch (failure.code) {
    case "empty":
      return "The document is empty.";
    case "too-large":
      return `The file has ${megabytes(failure.bytes)} MB, and the limit is ${megabytes(failure.limit)} MB.`;
    case "too-many-pages":
      return `The document has ${failure.pages} pages, and the limit is ${failure.limit}.`;
    case "too-much-text":
      return `The text is longer than the limit of ${failure.limit.toLocaleString("en")} characters.`;
    case "unsupported-type":
      return `A .${failure.extension} file cannot be imported. Save it as PDF, plain text or Markdown.`;
    case "wrong-encoding":
      return `The file is not text in the ${failure.encoding} encoding.`;
    case "password-needed":
      return "The PDF is protected by a password.";
    case "password-wrong":
      return "The password does not open this PDF.";
    case "damaged-pdf":
      return "The file is truncated, damaged or not a PDF. Download it again.";
    case "no-text":
      return "The PDF has no text, only pictures of pages. Run it through an OCR program first.";
    case "unreadable-text":
      return "The PDF's fonts do not say which letters they draw. Run it through an OCR program first.";
  }
}

export class ImportError extends Error {
  readonly failure: ImportFailure;

  constructor(failure: ImportFailure) {
    super(describe(failure));
    this.failure = failure;
  }
}
