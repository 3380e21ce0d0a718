import { z } from 'zod';
import { keysOf } from '#kernel';
import { cell } from './cells.js';
import { doseRow, product } from './dosing.js';
import { drugFacts, listing } from './drug.js';
import { SAFETY_ROWS, SAFETY_TABLES } from './safety-tables.js';
import { activityRule, breakpoint, laboratory, laboratoryText, organism, specimen } from './microbiology.js';
import { syndrome } from './syndrome.js';

/** `TOP` acts where it is put. `NOT` never reaches the patient as treatment: a line lock, say. */
export const ROUTES = ['po', 'SL', 'PR', 'iv', 'im', 'sub', 'inhaled', 'patch', 'TOP', 'NOT'] as const;
export type Route = (typeof ROUTES)[number];

export const referenceSource = z.object({
  ID: cell.name('ID', 40),
  name: cell.name('Name'),
  paid: cell.yesNo('Paid'),
  defaultAddress: cell.address('Address'),
  wayToReference: cell.text('How to cite it', 500),
});

export const REFERENCE_ROWS = {
  listings: listing,
  drugs: drugFacts,
  products: product,
  doses: doseRow,
  ...SAFETY_ROWS,
  matches: z.object({
    text: cell.name('Text as written', 500),
    drugs: cell.list('Drugs', 'Blank for a text that is not of interest'),
    notTherapy: cell.yesNo('Not therapy', 'As for a flush or an eye ointment'),
  }),
  routes: z.object({ text: cell.name('Text as written', 60), route: cell.choice('Route', ROUTES) }),
  frequencies: z.object({
    text: cell.name('Text as written', 60),
    kind: cell.choice('Kind', ['regular', 'once', 'continuous', 'irregular']),
    dosesPerDay: cell.number('Doses a day', 0.001, 1440),
  }),
  organisms: organism,
  specimens: specimen,
  'laboratory-texts': laboratoryText,
  activity: activityRule,
  breakpoints: breakpoint,
  laboratory,
  syndromes: syndrome,
  sources: referenceSource,
};

export type TableName = keyof typeof REFERENCE_ROWS;
export type ReferenceRow<Name extends TableName = TableName> = z.infer<(typeof REFERENCE_ROWS)[Name]>;
export type ReferenceData = { readonly [Name in TableName]: readonly ReferenceRow<Name>[] };

/** `keyedBy` names the fields that tell one row from another. */
export const REFERENCE_TABLES: Record<TableName, { title: string; noun: string; keyedBy: readonly string[] }> = {
  listings: { title: 'Formulary', noun: 'listing', keyedBy: ['drug', 'site'] },
  drugs: { title: 'Drugs', noun: 'drug', keyedBy: ['name'] },
  products: { title: 'Products', noun: 'product', keyedBy: ['name'] },
  doses: { title: 'Doses', noun: 'dose range', keyedBy: ['drug', 'title'] },
  ...SAFETY_TABLES,
  matches: { title: 'Reviewed texts', noun: 'text', keyedBy: ['text'] },
  routes: { title: 'Routes', noun: 'route', keyedBy: ['text'] },
  frequencies: { title: 'Frequencies', noun: 'frequency phrase', keyedBy: ['text'] },
  organisms: { title: 'Organisms', noun: 'organism', keyedBy: ['name'] },
  specimens: { title: 'Specimens', noun: 'specimen', keyedBy: ['name'] },
  'laboratory-texts': { title: 'Reviewed laboratory texts', noun: 'text', keyedBy: ['text', 'kind'] },
  activity: { title: 'Resistance and reach', noun: 'rule', keyedBy: ['name'] },
  breakpoints: {
    title: 'Breakpoints',
    noun: 'breakpoint',
    keyedBy: ['guideline', 'organism', 'antimicrobial', 'method', 'infection', 'diskDose'],
  },
  laboratory: { title: 'Laboratory standard', noun: 'setting', keyedBy: ['name'] },
  syndromes: { title: 'Syndromes', noun: 'syndrome', keyedBy: ['name'] },
  sources: { title: 'Reference sources', noun: 'source', keyedBy: ['ID'] },
};

export const tableName = z.enum(keysOf(REFERENCE_TABLES), {
  error: `Use one of ${keysOf(REFERENCE_TABLES).join(', ')}`,
});

const saved = <Name extends TableName>(table: Name) =>
  z.object({ table: z.literal(table), rows: z.array(REFERENCE_ROWS[table]) });

/** A health service records only where it departs from the starter data. */
export const referenceEvents = {
  ReferenceDataAdopted: z.object({}),
  ReferenceRowsSaved: z.discriminatedUnion('table', [
    saved('listings'),
    saved('drugs'),
    saved('products'),
    saved('doses'),
    saved('drugGroups'),
    saved('interactions'),
    saved('contraindications'),
    saved('harms'),
    saved('levels'),
    saved('matches'),
    saved('routes'),
    saved('frequencies'),
    saved('organisms'),
    saved('specimens'),
    saved('laboratory-texts'),
    saved('activity'),
    saved('breakpoints'),
    saved('laboratory'),
    saved('syndromes'),
    saved('sources'),
  ]),
  ReferenceRowRemoved: z.object({ table: tableName, key: z.string() }),
};
