import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { printable } from './printable.js';

/** What a drawing is made with. `write` puts one line of small text, cut short if it has a `width`. */
export interface Pen {
  readonly pdf: PDFKit.PDFDocument;
  readonly write: (text: string, x: number, y: number, style?: { colour?: string; width?: number }) => void;
}

interface Drawing {
  readonly heightPt: number;
  draw(pen: Pen, box: { left: number; top: number; width: number }): void;
}

/** A chapter starts a page. */
export type PdfBlock =
  | { readonly chapter: string }
  | { readonly heading: string }
  | { readonly text: string }
  | { readonly table: readonly string[][]; readonly firstColumnPt?: number }
  | Drawing;

export interface PdfContent {
  /** Goes in the file's properties, so never anything about a patient. */
  readonly title: string;
  /** Stands at the foot of every page, so that a loose page can be placed. */
  readonly footer: string;
  readonly blocks: readonly PdfBlock[];
}

const MARGIN = 50;

/** It has the Latin, Greek and Cyrillic alphabets and the signs of science. Any other letter is drawn as a box. */
const fontFile = (face: string) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${face}.ttf`);
const [PLAIN, BOLD] = [fontFile(''), fontFile('-Bold')];

function makeRoom(pdf: PDFKit.PDFDocument, heightPt: number): void {
  if (pdf.y + heightPt > pdf.page.height - MARGIN) pdf.addPage();
}

function addDrawing(pdf: PDFKit.PDFDocument, drawing: Drawing): void {
  makeRoom(pdf, drawing.heightPt);
  const box = { left: MARGIN, top: pdf.y, width: pdf.page.width - 2 * MARGIN };
  const write: Pen['write'] = (text, x, y, { colour = 'black', width } = {}) =>
    pdf
      .fillColor(colour)
      .text(printable(text), x, y, width ? { width, height: 10, ellipsis: true } : { lineBreak: false });
  pdf.save().font(PLAIN).fontSize(8);
  drawing.draw({ pdf, write }, box);
  pdf.restore().fillColor('black');
  [pdf.x, pdf.y] = [MARGIN, box.top + drawing.heightPt];
}

/** PDFKit wraps a table's cell at exactly the width that it measured, so rounding could cut its last word off. */
function measureWithSlack(pdf: PDFKit.PDFDocument): void {
  const measure = pdf.boundsOfString.bind(pdf);
  pdf.boundsOfString = ((...given: Parameters<typeof measure>) => {
    const bounds = measure(...given);
    return { ...bounds, width: bounds.width + 0.01 };
  }) as typeof measure;
}

/** An A4 document of headings, paragraphs, drawings and tables. A table's first row is its header. */
export async function writePdf({ title, footer, blocks }: PdfContent): Promise<Buffer> {
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({ size: 'A4', margin: MARGIN, bufferPages: true, info: { Title: title }, lang: 'en-AU' });
  measureWithSlack(pdf);
  pdf.font(BOLD).fontSize(16).text(printable(title)).moveDown(0.5);
  for (const [index, block] of blocks.entries()) {
    // A heading stays with the start of what it heads.
    const next = blocks[index + 1];
    if ('heading' in block) makeRoom(pdf, 30 + (next && 'draw' in next ? next.heightPt : 50));

    if ('chapter' in block) pdf.addPage().font(BOLD).fontSize(16).text(printable(block.chapter));
    else if ('heading' in block) pdf.font(BOLD).fontSize(12).text(printable(block.heading));
    else if ('draw' in block) addDrawing(pdf, block);
    else if ('text' in block) pdf.font(PLAIN).fontSize(10).text(printable(block.text), { paragraphGap: 3 });
    else {
      const data = block.table.map((row) => row.map(printable));
      pdf.font(PLAIN).fontSize(9);
      const columnStyles = block.firstColumnPt ? [block.firstColumnPt] : undefined;
      pdf.table({
        data,
        columnStyles,
        rowStyles: (row) => ({ border: [0, 0, row === 0 ? 1 : 0.25, 0], padding: [4, 3, 1, 3] }),
      });
    }
    pdf.moveDown(0.6);
  }

  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    const line = `${printable(footer)} · page ${page + 1} of ${count}`;
    pdf
      .font(PLAIN)
      .fontSize(8)
      .text(line, MARGIN, pdf.page.height - MARGIN + 15, { lineBreak: false });
  }
  pdf.end();
  return buffer(pdf);
}
