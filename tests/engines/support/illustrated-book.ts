import { createCanvas } from "@napi-rs/canvas";
import { PDFDocument, rgb, StandardFonts } from "pdf-lib";

function redPhotograph() {
  const canvas = createCanvas(480, 280);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#d8d8d8";
  pen.fillRect(0, 0, 480, 280);
  pen.fillStyle = "#c81414";
  for (const left of [40, 190, 340]) pen.fillRect(left, 70 + left / 8, 100, 110);
  return new Uint8Array(canvas.toBuffer("image/jpeg"));
}

/** Two rules on a page: the first with a red JPEG, and the second with a blue line drawing. */
export async function illustratedBook() {
  const book = await PDFDocument.create();
  book.setTitle("Brody");
  const page = book.addPage([420, 700]);
  const [plain, bold] = await Promise.all(
    [StandardFonts.Helvetica, StandardFonts.HelveticaBold].map((font) => book.embedFont(font)),
  );
  const writeRule = (y: number, title: string, text: string) => {
    page.drawText(title, { x: 40, y, font: bold, size: 14 });
    page.drawText(text, { x: 40, y: y - 22, font: plain, size: 10, lineHeight: 13, maxWidth: 340 });
  };
  const more = "Dowodca w zasiegu pozwala przerzucic jedna kosc, a wozy czekaja na swoja kolej do konca tury.";

  writeRule(640, "1.1 Przeprawa", `Piechota przechodzi przez wode tylko brodem. ${more}`);
  page.drawImage(await book.embedJpg(redPhotograph()), { x: 90, y: 430, width: 240, height: 140 });

  writeRule(380, "1.2 Mosty", `Most uniesie dwa wozy naraz. ${more}`);
  const blue = rgb(0.1, 0.2, 0.85);
  page.drawCircle({ x: 280, y: 240, size: 55, borderColor: blue, borderWidth: 3 });
  page.drawSvgPath("M0 -30 L50 0 L0 30 Z", { x: 90, y: 240, color: blue });
  page.drawSvgPath("M0 0 C30 -40 60 40 90 0 L75 -4 M90 0 L86 15", {
    x: 140,
    y: 240,
    borderColor: blue,
    borderWidth: 3,
  });
  return book.save();
}
