import type { ImportKind } from '#intake/contract';
import type { Isolate } from '#patients/contract';
import type { RowOfKind } from './columns.js';
import type { orderMarks } from './statuses.js';

/** What is worked out from several of a row's cells. */
interface Derived {
  'ward-list': { marks?: ReturnType<typeof orderMarks> };
  orders: Derived['ward-list'];
  cultures: Tests;
}

export type UploadRow<Kind extends ImportKind = ImportKind> = {
  [K in Kind]: RowOfKind<K> & (K extends keyof Derived ? Derived[K] : unknown);
}[Kind];

/** An isolate's results. A row has `susceptibilities` only where the file has a column for each antimicrobial. */
export type Tests = Partial<Pick<Isolate, 'susceptibilities' | 'measured'>>;
