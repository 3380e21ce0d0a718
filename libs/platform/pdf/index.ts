import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

export type PdfBlock =
  { readonly heading: string } | { readonly text: string } | { readonly table: readonly string[][] };

export interface PdfContent {
  /** Goes in the file's properties, so never anything about a patient. */
  readonly title: string;
  /** Stands at the foot of every page, so that a loose page can be placed. */
  readonly footer: string;
  readonly blocks: readonly PdfBlock[];
}

const MARGIN = 50;

/** The built-in fonts hold Western European letters only. Others lose their accents, or become a question mark. */
const printable = (text: string) =>
  text.replace(/[^\n -~\u00a0-\u00ff–—‘’“”•…€]/gu, (letter) => /^[ -~]/.exec(letter.normalize('NFKD'))?.[0] ?? '?');

/** An A4 document of headings, paragraphs and tables. A table's first row is its header. */
export function writePdf({ title, footer, blocks }: PdfContent): Promise<Buffer> {
  const pdf = new PDFDocument({ size: 'A4', margin: MARGIN, bufferPages: true, info: { Title: title }, lang: 'en-AU' });
  pdf.font('Helvetica-Bold').fontSize(16).text(printable(title)).moveDown(0.5);
  for (const block of blocks) {
    if ('heading' in block) pdf.font('Helvetica-Bold').fontSize(12).text(printable(block.heading));
    else if ('text' in block) pdf.font('Helvetica').fontSize(10).text(printable(block.text), { paragraphGap: 3 });
    else {
      const data = block.table.map((row) => row.map(printable));
      pdf.font('Helvetica').fontSize(9);
      pdf.table({ data, rowStyles: (row) => ({ border: [0, 0, row === 0 ? 1 : 0.25, 0] }) });
    }
    pdf.moveDown(0.6);
  }

  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    const line = `${printable(footer)} · page ${page + 1} of ${count}`;
    pdf
      .font('Helvetica')
      .fontSize(8)
      .text(line, MARGIN, pdf.page.height - MARGIN + 15, { lineBreak: false });
  }
  pdf.end();
  return buffer(pdf);
}
