import { NOT_RECOGNISED, NOT_STATED, type OrderRow } from '../charts/index.js';
import { by, byYesOrNo, count, dataSet, median, rowOf, share, type DataSet } from '../engine/index.js';
import type { InterventionFact } from '../facts/interventions.js';
import type { TherapyDay } from '../facts/prescribing.js';
import { prescribersIn, readerIn } from '../prescribers.js';
import type { Sources, Whose } from '../sources.js';
import { DRUG_GROUPINGS, TABLE_OF, chooseSource, sourceNote } from './drug-use.js';
import { interventions, uptake } from './interventions.js';
import { STAY_READERS } from './stays.js';

interface JudgedOrder extends OrderRow {
  readonly followsPathway: boolean | null;
  readonly isWithinDays: boolean | null;
}

/** Rows without their prescribers, rows that name them, or only the reader's own. */
type Audience = 'anyone' | 'team' | 'own';

const ACCESS: Record<Audience, Pick<DataSet, 'seenBy' | 'forOthers' | 'isForPeople'>> = {
  anyone: { seenBy: STAY_READERS },
  team: { seenBy: ['amsTeam'], forOthers: null, isForPeople: true },
  own: { seenBy: ['medicalTeam'], forOthers: null },
};

async function rowsFor<R extends TherapyDay>(
  audience: Audience,
  sources: Sources,
  read: (whose: Whose) => Promise<R[]>,
) {
  if (audience === 'anyone') return read({ isNamed: false });
  if (audience === 'own') return read({ isNamed: false, names: (await readerIn(sources))?.spellings ?? [] });
  const [rows, prescribers] = await Promise.all([read({ isNamed: true }), prescribersIn(sources)]);
  const names = new Map(prescribers.flatMap(({ name, spellings }) => spellings.map((each) => [each, name] as const)));
  return rows.map((row) => rowOf(row, { prescriber: names.get(row.prescriber ?? '') ?? row.prescriber }));
}

const groupingsFor = (audience: Audience) => ({
  drug: DRUG_GROUPINGS.drug,
  indication: by<TherapyDay>('Indication', ({ indication }) => indication),
  ...(audience === 'team' && { prescriber: by<TherapyDay>('Prescriber', ({ prescriber }) => prescriber) }),
});

const columnsFor = (audience: Audience) => ['drug', 'indication', ...(audience === 'team' ? ['prescriber'] : [])];

const therapyDays = (label: string, audience: Audience) =>
  dataSet<TherapyDay>({
    ...ACCESS[audience],
    label,
    isFed: true,
    async load(sources, reading) {
      const source = (await chooseSource(sources, 'antimicrobial', reading.scope)) ?? 'administrations';
      const table = `antimicrobial${TABLE_OF[source]}` as const;
      const [rows, days, omissions] = await Promise.all([
        rowsFor(audience, sources, (whose) => sources.therapyDays(table, reading, whose)),
        sources.days(table),
        audience === 'own' ? [] : sources.omissions(table, reading),
      ]);
      const noSupply = reading.scope.source === 'dispensing' ? ['Dispensing has no indications or prescribers.'] : [];
      return { rows, days, omissions, source, notes: [...noSupply, sourceNote(source)] };
    },
    groupings: groupingsFor(audience),
    columns: columnsFor(audience),
    measures: {
      daysOfTherapy: count(
        'Days of therapy',
        "One for each patient, drug and calendar day with a dose. It goes to the order behind the day's first dose, so the groups add up to the whole. A dose with no order has no indication or prescriber.",
      ),
      ...(audience === 'team'
        ? {
            withPrescriber: share<TherapyDay>(
              'Days with a prescriber',
              'Days of therapy whose order names its prescriber.',
              ({ prescriber }) => prescriber !== null,
              'days of therapy',
            ),
          }
        : {}),
    },
  });

const hasSyndrome = ({ indication }: OrderRow) => indication !== NOT_STATED && indication !== NOT_RECOGNISED;

function whyUnjudged(order: JudgedOrder): string | null {
  if (order.followsPathway !== null) return null;
  if (!hasSyndrome(order))
    return 'Orders whose indication is missing or names no known syndrome: not set against a pathway';
  return order.isInitial
    ? "Orders for a syndrome that has no published pathway for the patient's age: not set against one"
    : 'Orders that began after the first 24 hours of a course, when cultures may direct them: their choice is not judged';
}

const ORDER_MEASURES = {
  orders: count<JudgedOrder>('Antimicrobial orders', 'Orders for a systemic antimicrobial, dated by their start.'),
  indicationStated: share<JudgedOrder>(
    'Indication stated',
    'Orders that give any indication.',
    ({ indication }) => indication !== NOT_STATED,
    'orders',
  ),
  withSyndrome: share<JudgedOrder>(
    'Orders with a known syndrome',
    "Orders whose indication names a row of the formulary's Syndromes table. Of several, the first counts, and sepsis or bacteraemia only if no source is named.",
    hasSyndrome,
    'orders',
  ),
  followsPathway: share<JudgedOrder>(
    'Choice follows the pathway',
    "Of the orders that began in the first 24 hours of treatment for a syndrome, those whose drug is given on any page of a pathway that is published today, names the syndrome in its title and suits the patient's age. Severity, allergies and doses are not weighed.",
    ({ followsPathway }) => followsPathway === true,
    'orders judged',
    ({ followsPathway }) => followsPathway !== null,
  ),
  choiceJudged: share<JudgedOrder>(
    'Orders whose choice could be judged',
    'Orders that could be set against a pathway, of all.',
    ({ followsPathway }) => followsPathway !== null,
    'orders',
  ),
  withinDuration: share<JudgedOrder>(
    'Duration within the pathway',
    "Courses that lasted no more whole days than the longest that the pathway gives with their first drug, or with any drug if it has not that one. A course is a patient's orders for one syndrome that lie within 36 hours, and it goes to the prescriber of the first.",
    ({ isWithinDays }) => isWithinDays === true,
    'courses judged',
    ({ isWithinDays }) => isWithinDays !== null,
  ),
  durationJudged: share<JudgedOrder>(
    'Courses whose duration could be judged',
    'A course is not judged while it runs, if it ended at discharge with no stop date, or if its pathway gives a duration in words.',
    ({ isWithinDays }) => isWithinDays !== null,
    'courses',
    ({ leadsCourse }) => leadsCourse,
  ),
  courseDays: median<JudgedOrder>(
    'Median course',
    'Whole days from the first start to the last stop, of courses whose end is known.',
    ({ courseDays }) => courseDays,
    'days',
    'courses',
  ),
  injectedOrders: share<JudgedOrder>(
    'Injected',
    'Orders by any injected route.',
    ({ isInjected }) => isInjected,
    'orders',
  ),
  accessOrders: share<JudgedOrder>(
    'In the Access group',
    "Orders for a drug in WHO's Access group, of those in any AWaRe group.",
    ({ aware }) => aware === 'Access',
    'orders in a group',
    ({ aware }) => aware !== null,
  ),
};

const orders = (label: string, audience: Audience) =>
  dataSet<JudgedOrder>({
    ...ACCESS[audience],
    label,
    isFed: true,
    async load(sources, reading) {
      const [found, days, pathways] = await Promise.all([
        rowsFor(audience, sources, (whose) => sources.orders(reading, whose)),
        sources.days('orders'),
        sources.pathwayChoices(),
      ]);
      const rows = found.map((order) => {
        const longest = order.courseDays === null ? null : pathways.longestDays(order);
        return rowOf(order, {
          followsPathway: order.isInitial ? pathways.offers(order) : null,
          isWithinDays: longest === null ? null : (order.courseDays ?? 0) <= longest,
        });
      });
      return { rows, days };
    },
    groupings: {
      ...groupingsFor(audience),
      choice: byYesOrNo('Choice follows the pathway', ({ followsPathway }) => followsPathway),
      duration: byYesOrNo('Duration within the pathway', ({ isWithinDays }) => isWithinDays),
    },
    columns: [...columnsFor(audience), 'choice', 'duration'],
    measures: ORDER_MEASURES,
    whyLeftOut: whyUnjudged,
  });

export const indicationUse = therapyDays('Antimicrobial use by indication', 'anyone');
export const prescriberUse = therapyDays('Antimicrobial use by prescriber', 'team');
export const ownUse = therapyDays('My antimicrobial use', 'own');
export const antimicrobialOrders = orders('Antimicrobial orders', 'anyone');
export const prescriberOrders = orders('Antimicrobial orders by prescriber', 'team');
export const ownOrders = orders('My antimicrobial orders', 'own');

export const ownAdvice = dataSet<InterventionFact>({
  ...ACCESS.own,
  label: 'Advice that I had',
  load: async (sources, reading) => ({
    rows: await sources.adviceTo(sources.readerId, (await readerIn(sources))?.spellings ?? [], reading),
    days: await sources.days('interventions'),
  }),
  groupings: interventions.groupings,
  columns: interventions.columns,
  measures: {
    adviceHad: count(
      'Advice',
      'Interventions that were sent to you and, of those sent to nobody, the ones about an antimicrobial that you had ordered.',
    ),
    uptake,
  },
});
