import { recordExport } from '../api/record-export';
import { saveFile } from '../api/use-download';

const DRAWN_WITH = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'font-size', 'font-family'];
const SHARPNESS = 2;

export async function savePng(
  name: string,
  svg: SVGSVGElement | null | undefined,
  patientIds: string[] = [],
): Promise<void> {
  if (!svg) return;
  recordExport(name, 'png', patientIds);
  // An image is drawn without the page's style sheets, so what they gave each element is written on it.
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  for (const [index, element] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(element);
    for (const property of DRAWN_WITH) copies[index]?.setAttribute(property, style.getPropertyValue(property));
  }
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const canvas = new OffscreenCanvas(svg.clientWidth * SHARPNESS, svg.clientHeight * SHARPNESS);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.fillStyle = getComputedStyle(svg).getPropertyValue('--surface');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(new File([await canvas.convertToBlob()], `${name}.png`, { type: 'image/png' }));
}
