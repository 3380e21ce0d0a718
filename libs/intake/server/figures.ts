import { sql } from 'kysely';
import type { Reads } from '#platform/projector';
import { figureFacts, importRecords } from '#projections/intake';

/** The latest word on each ward's month and product, leaving out withdrawn uploads. */
function figuresInForce(reads: Reads) {
  const withdrawn = reads.from(importRecords).select('id').where('status', 'in', ['withdrawing', 'withdrawn']);
  const latest = reads
    .from(figureFacts)
    .selectAll()
    .distinctOn('key')
    .where(sql<boolean>`(import_id in ${withdrawn}) is not true`)
    .orderBy('key')
    .orderBy('ordinal', 'desc');
  return reads.over(latest);
}

/** A query on what was supplied to each ward each month. `amount` is the quantity. */
export const dispensingOf = (reads: Reads) => figuresInForce(reads).where('drugText', 'is not', null);

/** A query on each ward's occupied bed days each month, which are its `amount`. */
export const bedDaysOf = (reads: Reads) => figuresInForce(reads).where('drugText', 'is', null);
