import type { UseDay } from '../answers.js';
import type { Charted } from '../charts/index.js';
import type { Row } from '../engine/row.js';
import type { InterventionFact } from './interventions.js';

export interface Priced extends Row {
  readonly dollars: number | null;
}
export type QuantityRow = Row & Pick<UseDay, 'drug' | 'route'> & Pick<Charted, 'quantity' | 'quantityUnit'>;
/** `dollars` is what a day cost less. */
export type SavingRow = Priced & Pick<InterventionFact, 'drug' | 'reason'>;
