import { REASONS, type Reason } from '#stewardship/contract';
import type { UseDay } from '../answers.js';
import { amount, by, count, dataSet, daysOf, inPeriod, placeTest, rowOf, share } from '../engine/index.js';
import type { Priced, SavingRow } from '../facts/cost.js';
import type { Sources } from '../sources.js';
import { DRUG_GROUPINGS, TABLE_OF, chooseSource, sourceNote } from './drug-use.js';
import { STAY_READERS } from './stays.js';

export const SAVING_REASONS: Reason[] = [
  'cease',
  'intravenousTxTooLong',
  'changeAntimicrobial',
  'doseIncorrect',
  'microMismatch',
];
/** An assumption, not a finding: for how long the old treatment would have gone on without the advice. */
const DAYS_SAVED = 2;
type CostRow = Priced & Pick<UseDay, 'drug' | 'route'>;

const isPriced = ({ dollars }: Priced) => dollars !== null;
const NO_PRICES = 'No price list has been uploaded.';

/** Each line of supply at the cost that its file gave, or else at the price list's. */
async function suppliesIn(sources: Sources): Promise<CostRow[]> {
  const [{ supplied }, prices] = await Promise.all([sources.wardFigures(), sources.prices()]);
  return supplied.map((line) => {
    const { drug, route, each, items, costDollars } = line;
    const price = each && prices.of(drug, route, each.unit, each.amount);
    return rowOf(line, { dollars: costDollars ?? (each && price !== null ? price * each.amount * items : null) });
  });
}

export const antimicrobialCost = dataSet<CostRow>({
  label: 'Antimicrobial cost',
  seenBy: STAY_READERS,
  isFed: true,
  async load(sources, reading) {
    const { scope } = reading;
    const [prices, chosen] = [await sources.prices(), await chooseSource(sources, 'antimicrobial', scope)];
    const notes = prices.isEmpty ? [NO_PRICES] : [];
    if (scope.source === 'dispensing' || (!scope.source && (!chosen || prices.isEmpty))) {
      const [rows, isHere] = [await suppliesIn(sources), placeTest(scope)];
      if (scope.source ?? inPeriod(rows, scope).some(({ place }) => isHere(place)))
        return {
          rows,
          days: daysOf(rows),
          isMonthly: true,
          source: 'dispensing',
          notes: [sourceNote('dispensing'), ...notes],
        };
    }
    const source = chosen ?? 'administrations';
    const table = `antimicrobial${TABLE_OF[source]}` as const;
    const [used, days] = await Promise.all([sources.quantities(table, reading), sources.days(table)]);
    const rows = used.map((row) => {
      const { drug, route, quantity, quantityUnit } = row;
      const price = quantityUnit && prices.of(drug, route, quantityUnit);
      return rowOf(row, { dollars: quantity === null || price === null ? null : quantity * price });
    });
    return { rows, days, source, notes: [sourceNote(source), ...notes] };
  },
  groupings: { drug: DRUG_GROUPINGS.drug, route: DRUG_GROUPINGS.route },
  columns: ['drug', 'route'],
  measures: {
    costDollars: amount(
      'Cost',
      "The amount used, at the lowest price for a milligram of that drug by that route in today's price list. Part vials are not rounded up. A line of supply has its file's cost, or else the price of its own strength.",
      ({ dollars }) => dollars,
      'dollars',
      0,
    ),
    pricedShare: share(
      'Use that could be priced',
      "Patients' days on a drug, or lines of supply, that have a cost.",
      isPriced,
      'days or lines',
    ),
  },
  whyLeftOut: (row) =>
    isPriced(row) ? null : 'Days on a drug, or lines of supply, with no price or no readable amount: not in the cost',
});

export const savings = dataSet<SavingRow>({
  label: 'Savings from accepted advice',
  seenBy: STAY_READERS,
  async load(sources, reading) {
    const source = (await chooseSource(sources, 'antimicrobial', reading.scope)) ?? 'administrations';
    const prices = (await sources.prices()).all();
    const rows = await sources.savings(`antimicrobial${TABLE_OF[source]}`, prices, reading);
    return { rows, days: await sources.days('interventions') };
  },
  groupings: { drug: by('Drug', ({ drug }) => drug), reason: by('Recommendation', ({ reason }) => REASONS[reason]) },
  columns: ['drug', 'reason'],
  measures: {
    savingDollars: amount(
      'Estimated saving',
      `For accepted advice to cease, change, go oral or correct a dose: the cost of the patient's antimicrobials on the day before the advice, less that on the day after the prescriber acted, times ${DAYS_SAVED}. That the old treatment would have lasted ${DAYS_SAVED} more days is an assumption. A dearer treatment counts against the saving. Only drugs are costed, and advice that came by the day on which earlier advice was acted on is not counted again.`,
      ({ dollars }) => (dollars === null ? null : dollars * DAYS_SAVED),
      'dollars',
      0,
    ),
    adviceAccepted: count('Advice accepted', 'Such advice that was accepted in whole or in part.'),
    savingJudged: share(
      'Advice that could be costed',
      'It needs an antimicrobial on the first of those days, the patient in hospital all through the second, and a price for every dose of both.',
      isPriced,
      'accepted',
    ),
  },
});
