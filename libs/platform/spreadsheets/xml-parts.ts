import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '#kernel';

/** A million rows of 40 columns. */
const MAX_UNZIPPED_BYTES = 2_000_000_000;
const MAX_ENTRIES = 10_000;
/** A parser holds an unfinished tag or text, and every open tag. Excel's longest cell has 32,767 characters. */
const MAX_UNFINISHED = 1_000_000;
const MAX_DEPTH = 100;

export const tooLarge = (what: string) =>
  new Refusal('TOO_LARGE', `The workbook has ${what}. Send it in parts. Nothing was recorded.`, 413);

/** Names come without their namespace's prefix. `text` is what stood just before the closing tag. */
export interface XmlListener {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  close?(name: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** The XML files within a workbook, which are unzipped and parsed a piece at a time. */
export class XmlParts {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<XmlParts> {
    const zip = await fromBufferPromise(bytes);
    if (zip.entryCount > MAX_ENTRIES) throw tooLarge('over 10,000 parts');
    const entries = new Map<string, Entry>();
    let unzipped = 0;
    for await (const entry of zip.eachEntry()) {
      entries.set(entry.fileName.toLowerCase(), entry);
      // The library fails an entry that outgrows its declared size.
      unzipped += entry.uncompressedSize;
    }
    if (unzipped > MAX_UNZIPPED_BYTES) throw tooLarge('over 2 GB unzipped');
    return new XmlParts(zip, entries);
  }

  /** 0 for a part that is not there. */
  sizeOf(path: string): number {
    return this.entries.get(path.toLowerCase())?.uncompressedSize ?? 0;
  }

  async read(path: string, listener: XmlListener): Promise<void> {
    const pieces = this.inPieces(path, listener);
    while (!(await pieces.next()).done);
  }

  /** Pauses after each piece, so that the caller can hand on what the listener has gathered. */
  async *inPieces(path: string, listener: XmlListener): AsyncGenerator<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error('A part of the workbook is missing.');
    const parser = new SaxesParser({ position: false, xmlns: false });
    let [text, depth, unfinished] = ['', 0, 0];
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MAX_DEPTH) throw new Error('The XML is nested too deeply.');
      [text, unfinished] = ['', 0];
      listener.open?.(localName(name), attributes);
    });
    parser.on('closetag', ({ name }) => {
      depth--;
      listener.close?.(localName(name), text);
    });
    const content = await this.zip.openReadStreamPromise(entry);
    for await (const piece of content.setEncoding('utf8') as AsyncIterable<string>) {
      if ((unfinished += piece.length) > MAX_UNFINISHED) throw new Error('A tag or a text never ends.');
      parser.write(piece);
      yield;
    }
    parser.close();
  }
}
