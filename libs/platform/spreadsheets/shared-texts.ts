import { tooLarge, type XmlListener } from './xml-parts.js';

/** As much as the largest CSV holds. */
const MAX_BYTES = 100_000_000;
const MAX_TEXTS = 10_000_000;

/** One text, from its differently styled runs and without its guide to pronunciation. */
export class RichText implements XmlListener {
  private text = '';
  private isGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.isGuide = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.isGuide = false;
    if (name === 't' && !this.isGuide) this.text += text;
    if (this.text.length > 100_000) throw tooLarge('a cell of over 100,000 characters');
  }

  take(): string {
    const { text } = this;
    this.text = '';
    // How a workbook writes a character that XML cannot hold, such as a carriage return.
    return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  }
}

/** The texts that cells refer to by number. They are packed, because millions of strings would fill the heap. */
export class SharedTexts implements XmlListener {
  private readonly current = new RichText();
  private readonly bytes: Buffer;
  private readonly ends: Uint32Array;
  private count = 0;

  constructor(xmlBytes: number) {
    this.bytes = Buffer.alloc(Math.min(xmlBytes, MAX_BYTES));
    this.ends = new Uint32Array(Math.min(Math.ceil(xmlBytes / '<si/>'.length), MAX_TEXTS));
  }

  open(name: string): void {
    this.current.open(name);
  }

  close(name: string, content: string): void {
    this.current.close(name, content);
    if (name !== 'si') return;
    const [text, start] = [this.current.take(), this.ends[this.count - 1] ?? 0];
    if (this.count === this.ends.length || start + Buffer.byteLength(text) > this.bytes.length)
      throw tooLarge('over 100 MB of text, or over 10,000,000 different texts');
    this.ends[this.count++] = start + this.bytes.write(text, start);
  }

  at(index: number): string {
    if (!(index >= 0 && index < this.count)) throw new Error('A cell refers to a text that is not there.');
    return this.bytes.toString('utf8', this.ends[index - 1] ?? 0, this.ends[index]);
  }
}
