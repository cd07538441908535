/** Why a picture's file cannot be shown. The message continues "The picture …". */
export class PictureFault extends Error {
  readonly code: string;
  readonly fix: string;

  constructor(
    code: "damaged-picture" | "unsafe-picture" | "too-large" | "diagram-fault",
    message: string,
    fix: string,
  ) {
    super(message);
    this.code = code;
    this.fix = fix;
  }
}

export function damagedPicture(cause: string): PictureFault {
  return new PictureFault("damaged-picture", cause, "Save it again as SVG, PNG, JPEG or WebP.");
}
