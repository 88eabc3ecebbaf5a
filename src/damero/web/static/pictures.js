// Pictures in and out. The browser decodes and encodes them, so the library needs no means to.

import { setup, word } from "./api.js";
import { element } from "./dom.js";

const PNG_ZOOM = 2;
const DOWNLOAD_KEPT_MS = 10_000;

export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

function onCanvas(image, zoom) {
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(zoom * side)));
  const pen = element("canvas", { width, height }).getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return pen;
}

/** A picture file as the fields `width` and `pixels`, made smaller if it has too many. */
export async function pixelsOf(file) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(word("bad-picture"));
  });
  const pen = onCanvas(image, Math.min(1, Math.sqrt(setup.pixels / (image.width * image.height))));
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const colours = new Uint8Array(3 * width * height);
  for (let at = 0; at < colours.length; at += 1) colours[at] = data[at + Math.floor(at / 3)]; // not the opacity
  return { width, pixels: await inBase64(colours) };
}

function inBase64(bytes) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.readAsDataURL(new Blob([bytes]));
  });
}

export async function asPng(svg) {
  const image = element("img", { src: addressOf(svg) });
  await image.decode();
  return new Promise((resolve) => onCanvas(image, PNG_ZOOM).canvas.toBlob(resolve));
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
