import { z } from 'zod';
import { anyText, id } from '#kernel';
import { widgetKind } from '../widget-kind.js';

export const UNNAMED_PDF = 'No Name';

export const pdfDocumentKind = widgetKind(
  'pdfdocument',
  { pdfSettings: z.object({ pdfName: anyText(200), alwaysVisible: z.boolean(), associatedPDFID: id.nullable() }) },
  {
    label: 'PDF document',
    searchTerms: 'file leaflet guideline form',
    blank: () => ({ pdfSettings: { pdfName: UNNAMED_PDF, alwaysVisible: false, associatedPDFID: null } }),
    media: ({ pdfSettings }) => ({ kind: 'pdf', id: pdfSettings.associatedPDFID }),
    print: ({ pdfSettings }) => [pdfSettings.pdfName],
  },
);
