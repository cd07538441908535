import type { CanvasKit, Surface } from "#core/importer/read/canvas.ts";
import type { Evaluator, PdfjsCore, Stream } from "./pdfjs.ts";

/**
 * Decodes a JPEG with the platform's decoder, which is several times quicker than pdf.js's. It gives nothing for an
 * image whose colours the PDF redefines, or that is in printing inks: those only pdf.js gets right.
 */
export async function nativeJpeg(
  image: Stream,
  evaluator: Evaluator,
  localColorSpaceCache: unknown,
  core: PdfjsCore,
  canvas: CanvasKit,
): Promise<Surface | undefined> {
  if (!(image instanceof core.JpegStream) || image.dict.has("Mask") || !image.dict.objId) return undefined;
  const { xref, globalColorSpaceCache, _pdfFunctionFactory: pdfFunctionFactory } = evaluator;
  const smask = image.dict.get("SMask");
  const parsed = new core.PDFImage({
    xref,
    image,
    smask,
    pdfFunctionFactory,
    globalColorSpaceCache,
    localColorSpaceCache,
  });
  if (!["DeviceGray", "DeviceRGB"].includes(parsed.colorSpace.name) || parsed.needsDecode || parsed.smask?.matte)
    return undefined;
  const header = core.JpegImage.canUseImageDecoder(image.bytes, image.params?.get?.("ColorTransform"));
  if (!header) return undefined;
  // A PDF places its images itself, so the camera's orientation must not count.
  const surface = await canvas.decode(image.bytes.slice().fill(0, header.exifStart ?? 0, header.exifEnd ?? 0));
  if (!parsed.smask) return surface;

  const { width, height } = parsed.smask;
  const mask = canvas.create(width, height);
  const opacity = mask.getContext("2d").createImageData(width, height);
  await parsed.fillOpacity(opacity.data, width, height, height);
  mask.getContext("2d").putImageData(opacity, 0, 0);
  // The sharper of the two keeps its pixels.
  const [ground, other] = width > surface.width ? [mask, surface] : [surface, mask];
  const context = ground.getContext("2d");
  context.globalCompositeOperation = ground === mask ? "source-in" : "destination-in";
  context.drawImage(other as OffscreenCanvas, 0, 0, ground.width, ground.height);
  return ground;
}
