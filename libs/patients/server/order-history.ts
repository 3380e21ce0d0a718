import { sql } from 'kysely';
import type { Facts } from '#kernel';
import { anyOf } from '#platform/projector';
import { orderEndFacts, orderFacts, type Sourced } from '#projections/patients';
import type { ChartReads } from './chart-reads.js';

/**
 * A query for the ordinal of every report, in force or not, about an order that was ever written with one of these
 * texts. An order's end or cancellation names no drug, only the order.
 */
export function reportsOfOrders(charts: ChartReads, drugTexts: readonly string[]) {
  const patientId = charts.survivorSql('chartId');
  const orders = charts.reads
    .from(orderFacts)
    .select([patientId.as('patientId'), 'key'])
    .where('drugText', '=', anyOf(drugTexts));
  const inTable = (facts: Facts<Sourced>) =>
    charts.reads
      .from(facts)
      .select('ordinal')
      .where(sql<boolean>`(${patientId}, key) in ${orders}`);
  return inTable(orderFacts).unionAll(inTable(orderEndFacts));
}
