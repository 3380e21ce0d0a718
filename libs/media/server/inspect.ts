import { inflateSync } from 'node:zlib';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '#kernel';
import { MEDIA_KINDS, type MediaKind } from '#media/contract';

/** SVG is left out because it can hold script. */
const EXTENSIONS: Record<MediaKind, string[]> = {
  image: ['png', 'apng', 'jpg', 'gif', 'webp'],
  pdf: ['pdf'],
  audio: ['mp3', 'm4a', 'ogg', 'oga', 'opus', 'flac', 'wav'],
};

const MAX_INFLATED_BYTES = 50_000_000;
const ACTIVE = /\/(JavaScript|JS|Launch|XFA|RichMedia)(?![A-Za-z0-9])/;

const unescapeNames = (text: string) =>
  text.replace(/#([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Looks at a PDF's objects, packed ones too. What cannot be unpacked counts as active. */
function mayRunScript(pdf: Buffer): boolean {
  const text = pdf.toString('latin1');
  let [from, allowance] = [0, MAX_INFLATED_BYTES];
  for (const { index, 0: opening } of text.matchAll(/>>\s{0,20}stream\r?\n/g)) {
    if (index < from) continue;
    const objects = unescapeNames(text.slice(from, index));
    if (ACTIVE.test(objects)) return true;
    const start = index + opening.length;
    const end = text.indexOf('endstream', start);
    if (end < 0) return true;
    from = end;
    if (!objects.includes('/ObjStm')) continue;
    try {
      const packed = pdf.subarray(start, end);
      const plain = objects.includes('/Filter') ? inflateSync(packed, { maxOutputLength: allowance }) : packed;
      allowance -= plain.length;
      if (ACTIVE.test(unescapeNames(plain.toString('latin1')))) return true;
    } catch {
      return true;
    }
  }
  return ACTIVE.test(unescapeNames(text.slice(from)));
}

/** A file's type by its content, if it may be stored as this kind. */
export async function inspect(kind: MediaKind, content: Buffer, label = 'This file') {
  const { maxBytes, formats } = MEDIA_KINDS[kind];
  if (content.length > maxBytes) {
    throw new Refusal('TOO_LARGE', `${label} is larger than ${maxBytes / 1e6} MB. Nothing was saved.`, 413);
  }
  const found = await fileTypeFromBuffer(content).catch(() => undefined);
  if (!found || !EXTENSIONS[kind].includes(found.ext)) {
    throw new Refusal('FILE_TYPE', `${label} is not ${formats}, whatever its name says. Nothing was saved.`, 415);
  }
  if (kind === 'pdf' && mayRunScript(content)) {
    const advice = 'Print it to a new PDF, and upload that. Nothing was saved.';
    throw new Refusal('FILE_ACTIVE', `${label} holds script, or is locked or damaged. ${advice}`, 415);
  }
  return { type: found.mime, extension: found.ext, bytes: content.length };
}
