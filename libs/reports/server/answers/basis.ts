import type { Knowledge } from '#formulary/domain';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { addToDay, dayOf, startOfDay, unique, type Day } from '#kernel';
import { RESULTS_IN_WORDS } from '#patients/server';
import type { Connection } from '#platform/database';
import type { Reads } from '#platform/projector';
import { eventIndex } from '#projections/audit';
import { roundRecords } from '#projections/stewardship';
import { Places, WallClock, remembering, type Placing, type Setting } from '#reports/domain';
import { SUBJECTS } from './subjects.js';
import { ANSWERS_VERSION, digestOf } from './tables.js';

export type Queryable = Pick<Connection, 'query'>;

export const FOLLOWED = unique([
  eventIndex.name,
  RESULTS_IN_WORDS.projection.name,
  roundRecords.name,
  ...Object.values(SUBJECTS).flatMap(({ follows }) => follows.map(({ name }) => name)),
]);

/** How far the read models behind the answers have all come, and which rebuild of each they are. */
export async function factsReached(on: Queryable): Promise<{ ordinal: number; generations: string }> {
  const { rows } = await on.query<{ ordinal: number; generations: string }>(
    `select min(ordinal) as ordinal, string_agg(generation::text, ' ' order by name) as generations
     from checkpoints where name = any($1)`,
    [FOLLOWED],
  );
  return rows[0] ?? { ordinal: 0, generations: '' };
}

const digests = new WeakMap<Knowledge, string>();

/** By content, so that it also changes with a release's starter data. Only the lists read the tables left out. */
function knowledgeDigest(knowledge: Knowledge): string {
  const digest = digests.get(knowledge) ?? digestOf({ ...knowledge.data, doses: null, interactions: null });
  digests.set(knowledge, digest);
  return digest;
}

/** All that a health service's answers depend on, beside its facts. */
export async function basisOf(reads: Reads, on: Queryable) {
  // The ordinal is read first, so that the knowledge is at least as new.
  const { ordinal, generations } = await factsReached(on);
  const [knowledge, { timeZone }] = await Promise.all([knowledgeOf(reads), settingsOf(reads)]);
  return {
    ordinal,
    generations,
    knowledge,
    timeZone,
    today: dayOf(reads.now(), timeZone),
    /** When this changes, every answer is made again. */
    digest: digestOf([ANSWERS_VERSION, generations, timeZone, knowledgeDigest(knowledge)]),
  };
}

export type Basis = Awaited<ReturnType<typeof basisOf>>;

export const endOfDayMs = (day: Day, timeZone: string) =>
  Date.parse(startOfDay(addToDay(day, { days: 1 }), timeZone)) - 1;

export async function placesOf({ healthServiceId }: Reads, on: Queryable): Promise<Places> {
  const { rows } = await on.query<{ name: string }>('select name from answers.spellings where health_service_id = $1', [
    healthServiceId,
  ]);
  return new Places(rows.map(({ name }) => name));
}

export const settingOf = ({ knowledge, timeZone, today }: Basis, places: Places): Setting & Placing => ({
  knowledge,
  timeZone,
  places,
  clock: new WallClock(timeZone),
  endOfTodayMs: endOfDayMs(today, timeZone),
  placeOf: (given) => places.of(given),
  drugName: remembering((text: string) => {
    const [drug, other] = knowledge.matcher.match(text, null).drugs;
    return drug && !other ? drug.name : text.toLowerCase();
  }),
});
