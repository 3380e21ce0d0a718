import { posix } from 'node:path';
import { Refusal } from '#kernel';
import { CellFormats } from './cell-formats.js';
import { SharedTexts } from './shared-texts.js';
import { readWhole, unreadable, type FileSource } from './source.js';
import { Worksheet } from './worksheet.js';
import { XmlParts, tooLarge } from './xml-parts.js';

const MAX_SHEETS = 1000;

interface Tab {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

const damaged = (error: unknown) =>
  error instanceof Refusal ? error : unreadable('The file is damaged, or is a zip file but not an xlsx workbook.');

/**
 * Gives a way to go through the rows of the named sheet, or of a workbook's only visible sheet that has any. The
 * zipped file and its shared texts are held in memory. The sheet never is.
 */
export async function openWorkbook(source: FileSource, sheetName?: string): Promise<() => AsyncIterable<string[]>> {
  const bytes = await readWhole(source);
  try {
    const { tabs, filledRows } = await sheetsOf(bytes);
    const filled: Tab[] = [];
    for (const tab of tabs) {
      const rows = filledRows(tab);
      if (!(await rows.next()).done) filled.push(tab);
      await rows.return();
    }
    const chosen = choose(filled, sheetName);
    return async function* () {
      let count = 0;
      try {
        for await (const { number, cells } of chosen ? filledRows(chosen) : []) {
          while (++count < number) yield [];
          yield cells;
        }
      } catch (error) {
        throw damaged(error);
      }
    };
  } catch (error) {
    throw damaged(error);
  }
}

/** The rows of every sheet, hidden or not. */
export async function* everyRowOf(source: FileSource): AsyncIterable<string[]> {
  const bytes = await readWhole(source);
  try {
    const { tabs, filledRows } = await sheetsOf(bytes);
    for (const tab of tabs) for await (const { cells } of filledRows(tab)) yield cells;
  } catch (error) {
    throw damaged(error);
  }
}

async function sheetsOf(bytes: Buffer) {
  const parts = await XmlParts.open(bytes);
  const { tabs, texts, formats } = await contentsOf(parts);
  async function* filledRows({ path }: Tab) {
    const sheet = new Worksheet(texts, formats);
    const pieces = parts.inPieces(path, sheet);
    try {
      while (!(await pieces.next()).done) yield* sheet.rows.splice(0);
    } finally {
      await pieces.return(undefined);
    }
  }
  return { tabs, filledRows };
}

function choose(filled: Tab[], sheetName: string | undefined): Tab | undefined {
  const namesOf = (tabs: Tab[]) => tabs.map(({ name }) => name).join(', ');
  if (sheetName) {
    const named = filled.find(({ name }) => name.toLowerCase() === sheetName.toLowerCase());
    if (!named) throw unreadable(`The workbook has no such sheet with data. It has ${namesOf(filled)}.`);
    return named;
  }
  const visible = filled.filter(({ isHidden }) => !isHidden);
  if (visible.length < 2) return visible[0];
  throw unreadable(
    `The workbook has more than one sheet with data (${namesOf(visible)}). Name the sheet, or save it by itself.`,
  );
}

/** The parts that a part refers to, each with the last word of its type. */
async function linksFrom(parts: XmlParts, from: string) {
  const folder = posix.dirname(from);
  const links: { id: string; type: string; path: string }[] = [];
  await parts.read(posix.join(folder, '_rels', `${posix.basename(from)}.rels`), {
    open(name, { Id: id = '', Type: type = '', Target: target = '' }) {
      if (name !== 'Relationship') return;
      const path = posix.resolve('/', folder, target).slice(1);
      if (links.push({ id, type: posix.basename(type), path }) > 2 * MAX_SHEETS) throw tooLarge('over 1,000 sheets');
    },
  });
  return { links, pathOf: (type: string) => links.find((link) => link.type === type)?.path ?? '' };
}

async function contentsOf(parts: XmlParts) {
  const book = (await linksFrom(parts, '')).pathOf('officeDocument');
  const { links, pathOf } = await linksFrom(parts, book);
  const tabs: Tab[] = [];
  const dates = { countFrom1904: false };
  await parts.read(book, {
    open(tag, { name = '', state = 'visible', date1904, ...others }) {
      if (tag === 'workbookPr' && date1904) dates.countFrom1904 = ['1', 'true'].includes(date1904);
      if (tag !== 'sheet') return;
      const [, id] = Object.entries(others).find(([attribute]) => attribute.endsWith(':id')) ?? [];
      const path = links.find((link) => link.id === id && link.type === 'worksheet')?.path;
      if (path && tabs.push({ name, path, isHidden: state !== 'visible' }) > MAX_SHEETS)
        throw tooLarge('over 1,000 sheets');
    },
  });
  if (tabs.length === 0) throw new Error('There is no sheet.');
  const [textsPath, stylesPath] = [pathOf('sharedStrings'), pathOf('styles')];
  const [texts, formats] = [new SharedTexts(parts.sizeOf(textsPath)), new CellFormats(dates.countFrom1904)];
  if (parts.sizeOf(textsPath) > 0) await parts.read(textsPath, texts);
  if (parts.sizeOf(stylesPath) > 0) await parts.read(stylesPath, formats);
  return { tabs, texts, formats };
}
