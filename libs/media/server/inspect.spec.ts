import { deflateSync } from 'node:zlib';
import { writePdf } from '#platform/pdf';
import { PIXEL } from '#testing/pathways';
import { inspect } from './inspect.js';

const pdf = (body) => Buffer.from(`%PDF-1.7\n${body}\n%%EOF`, 'latin1');
const packed = (objects) =>
  pdf(`1 0 obj << /Type /ObjStm /Filter /FlateDecode >> stream\n${deflateSync(objects).toString('latin1')}\nendstream`);

it('reads the type from the content', async () => {
  const written = await writePdf({ title: 'A leaflet', footer: '', blocks: [{ text: '/JS' }] });
  expect(await inspect('image', PIXEL)).toMatchObject({ type: 'image/png', extension: 'png' });
  expect(await inspect('pdf', packed('<< /Type /Page >>'))).toMatchObject({ type: 'application/pdf' });
  expect(await inspect('pdf', written)).toMatchObject({ extension: 'pdf' });
});

it.each([
  ['an SVG', 'image', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'FILE_TYPE'],
  ['a web page', 'pdf', Buffer.from('<html><body>%PDF-1.4'), 'FILE_TYPE'],
  ['an image as a recording', 'audio', PIXEL, 'FILE_TYPE'],
  ['an empty file', 'image', Buffer.alloc(0), 'FILE_TYPE'],
  ['an image over its limit', 'image', Buffer.concat([PIXEL, Buffer.alloc(5_000_000)]), 'TOO_LARGE'],
  ['a PDF with script', 'pdf', pdf('<< /S /JavaScript /JS (1) >>'), 'FILE_ACTIVE'],
  ['one with the names escaped', 'pdf', pdf('<< /S /J#61vaScript /#4AS (1) >>'), 'FILE_ACTIVE'],
  ['one with them packed', 'pdf', packed('<< /S /JavaScript >>'), 'FILE_ACTIVE'],
  [
    'one that cannot be unpacked',
    'pdf',
    pdf('<< /Type /ObjStm /Filter /FlateDecode >> stream\nxx\nendstream'),
    'FILE_ACTIVE',
  ],
])('refuses %s', (_, kind, content, code) => expect(inspect(kind, content)).rejects.toMatchObject({ code }));
