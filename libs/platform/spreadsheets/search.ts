import { Refusal } from '#kernel';
import { ZIP, readStart, type FileSource } from './source.js';

const OVERLAP = 200;

async function* textsOf(source: FileSource): AsyncIterable<string> {
  if ((await readStart(source, ZIP.length)).toString('latin1') === ZIP) {
    const { everyRowOf } = await import('./workbook.js');
    for await (const cells of everyRowOf(source)) yield cells.join('\t');
    return;
  }
  let overlap = '';
  for await (const chunk of source()) {
    // Without its zero bytes, UTF-16 reads as well as UTF-8 does.
    const text = overlap + chunk.toString('latin1').replaceAll('\0', '');
    overlap = text.slice(-OVERLAP);
    yield text;
  }
}

/** Whether any stretch of a text file, or any row of a workbook, passes `test`. A damaged workbook counts as far as it can be read. */
export async function holdsText(source: FileSource, test: (text: string) => boolean): Promise<boolean> {
  try {
    for await (const text of textsOf(source)) if (test(text)) return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return false;
}
