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
      return `A .${failure.extension} file cannot be imported. Save it as PDF, Word (.docx), plain text or Markdown.`;
    case "not-plain-text":
      return `The file is ${failure.format}, not plain text. Open it and save it as PDF or as plain text.`;
    case "wrong-encoding":
      return `The file is not text in the ${failure.encoding} encoding.`;
    case "password-needed":
      return "The PDF is protected by a password.";
    case "password-wrong":
      return "The password does not open this PDF.";
    case "damaged-pdf":
      return "The file is truncated, damaged or not a PDF. Download it again.";
    case "damaged-word":
      return "The file is truncated, damaged or not a Word document. Download or save it again.";
    case "protected-word":
      return "The Word file is protected by a password. Save a copy without one.";
    case "old-word":
      return "The file is in Word's old .doc format. Save it as .docx or PDF.";
    case "word-too-large":
      return `The Word file unpacks to more than the limit of ${megabytes(failure.limit)} MB. Save it as PDF, or in parts.`;
    case "unsupported-picture":
      return `${failure.name} is a picture in the ${failure.kind} format. Save it as JPEG or PNG.`;
    case "damaged-picture":
      return `${failure.name} is truncated, damaged or not a picture.`;
    case "picture-too-large":
      return `${failure.name} has more than the limit of ${failure.megapixels} megapixels. Scale it down.`;
    case "too-many-scans":
      return `${failure.pages} pages are scans or photos, and the limit is ${failure.limit}. Import them in parts.`;
    case "not-a-photo":
      return `Only photos of pages can be imported together, and ${failure.name} is not one.`;
    case "ocr-not-loaded":
      return "The files for reading scans and photos could not be loaded.";
    case "no-text":
      return "No text could be read. A scan or photo must be sharp, and show the whole page.";
    case "unreadable-text":
      return "The PDF's fonts do not say which letters they draw, and OCR could not read its pages either.";
  }
}

export class ImportError extends Error {
  readonly failure: ImportFailure;

  constructor(failure: ImportFailure) {
    super(describe(failure));
    this.failure = failure;
  }
}
