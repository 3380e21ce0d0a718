import { awareGroupOf, type Drug } from '#formulary/domain';
import { instantAt } from '#kernel';
import { countChart, wardCareIn } from './charts/index.js';
import type { CountedChart, DrugDay, Setting, Spell, StayRow } from './charts/index.js';
import { rowOf, type Omission, type Row } from './engine/row.js';

/** A `DrugDay` with what reports ask of its drug, so that it can be read without the knowledge that made it. */
export interface UseDay extends Omit<DrugDay, 'drug' | 'charted'>, Pick<Drug, 'family' | 'category'> {
  readonly drug: string;
  readonly aware: ReturnType<typeof awareGroupOf>;
}

export function useDayOf<Own extends DrugDay>({ charted, drug, ...row }: Own) {
  const { name, family, category } = drug;
  return Object.assign({}, row, { drug: name, family, category, aware: awareGroupOf(drug, row.route) }, charted);
}

/** A stay, dated by its admission or by its discharge. */
export interface StayFigures extends Omit<StayRow, 'spell'>, Pick<Spell, 'isPlanned'> {
  readonly ending: Spell['end'];
  readonly wasJoined: boolean;
}

const stayFiguresOf = ({ spell, ...row }: StayRow): StayFigures =>
  rowOf(row, { ending: spell.end, isPlanned: spell.isPlanned, wasJoined: spell.overlapping > 0 });

const OMISSION_TOPICS = [
  'isolates',
  'antimicrobialGiven',
  'antimicrobialOrdered',
  'opioidGiven',
  'opioidOrdered',
] as const;
export type OmissionTopic = (typeof OMISSION_TOPICS)[number];

const dayAndPlace = ({ day, patientId, place }: Row): Row => ({ day, patientId, place });

/** What is stored for one chart, as the rows of each table. */
export function answersOf(chart: CountedChart, setting: Setting) {
  const { rows, changesWithTime } = countChart(chart, setting);
  const { knowledge } = setting;
  const tables = {
    stays: rows.admissions.map((row) => {
      const { startMs, endMs, endsOnADate, moves } = row.spell;
      const [startsAt, endsAt] = [instantAt(startMs), instantAt(endMs)];
      return rowOf(stayFiguresOf(row), { startsAt, endsAt, endsOnADate, moves, ...wardCareIn(row.spell, chart) });
    }),
    discharges: rows.discharges.map(stayFiguresOf),
    wardDays: rows.wardDays,
    courses: rows.courses,
    orders: rows.orders,
    infections: rows.infections,
    labelsRemoved: rows.labelsRemoved,
    antimicrobialGiven: rows.antimicrobialGiven.map(useDayOf),
    antimicrobialOrdered: rows.antimicrobialOrdered.map(useDayOf),
    opioidGiven: rows.opioidGiven.map(useDayOf),
    opioidOrdered: rows.opioidOrdered.map(useDayOf),
    isolates: rows.isolates.map((row) => {
      const { organism, specimen, bodySite, isolate, results } = row;
      return rowOf(dayAndPlace(row), {
        organism,
        specimen,
        bodySite,
        markers: isolate.markers,
        reading: { isolate, results },
        isOrganismKnown: isolate.organism !== null,
        isSpecimenKnown: knowledge.specimens.read(specimen)?.name === specimen,
      });
    }),
    susceptibilities: rows.isolates.flatMap((row, isolateTurn) =>
      row.results.map((result) =>
        rowOf(dayAndPlace(row), {
          isolateTurn,
          ...result,
          isDrugKnown: row.isolate.tests.some(({ drug }) => drug === result.antimicrobial),
        }),
      ),
    ),
    omissions: OMISSION_TOPICS.flatMap((topic) =>
      rows[`${topic}LeftOut`].map((row: Omission) => rowOf(row, { topic })),
    ),
  };
  return { tables, changesWithTime };
}

export type ChartAnswers = ReturnType<typeof answersOf>['tables'];
