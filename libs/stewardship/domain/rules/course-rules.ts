import type { DrugProperty } from '#formulary/contract';
import { HOUR_MS, instantAt, keysOf, plural } from '#kernel';
import { isRepeated, isSystemic, type Therapy } from '../picture/courses.js';
import { isBlood, microbiologyOf, needsLongCourse } from '../picture/isolates.js';
import { type Picture } from '../picture/picture.js';
import { listedIndications } from './approval-rules.js';
import { found, inWords, lacks, lacksReading, lacksStart, namesOf, rule } from './rule.js';

const NEEDS_IV = /endocarditis|meningitis|encephalitis|ventriculitis|\bcns\b|brain abscess|neutropeni|septic shock/i;
const SURGICAL_PROPHYLAXIS = /(surg|\b(peri|pre|post).?op|procedur).*(prophyl|\bppx\b)|prophyl.*(surg|operat)/i;
const USUAL_COURSES = {
  cystitis: /cystitis|lower (uti|urinary)/i,
  pyelonephritis: /pyelonephritis/i,
  pneumonia: /^(?!.*(pneumocystis|prophyl)).*(pneumonia\b|\b[ch]ap\b)/i,
  cellulitis: /cellulitis/i,
};
const COVERS: [DrugProperty, string][] = [
  ['coversAnaerobes', 'cover anaerobes'],
  ['coversMrsa', 'cover MRSA'],
  ['coversPseudomonas', 'cover Pseudomonas'],
  ['coversAtypicals', 'cover atypical pneumonia'],
  ['betaLactam', 'are beta-lactams'],
];

const courses = (picture: Picture) => picture.of('antimicrobial').filter(isRepeated);
const isFor = ({ active }: Therapy, pattern: RegExp) =>
  active.some(({ order }) => pattern.test(order.indication ?? ''));
const isIntravenous = ({ active }: Therapy) => active.some(({ route }) => route === 'iv');

/** The courses that the team reviews. */
export const reviewable = (picture: Picture) =>
  courses(picture).filter((each) => each.drug.watched || isIntravenous(each));

export const reviewDue = rule({
  ...{ id: 'reviewDue', title: 'Review due', weight: 35, reason: 'other', hintID: 3 },
  concern: 'other',
  thresholds: { hours: [48, 'Hours from the start'], earliest: [24, 'A review counts from this hour'] },
  check: (picture, { hours, earliest }) =>
    reviewable(picture).flatMap((therapy) => {
      const { start, drug } = therapy;
      const { review } = picture.chart;
      if (review?.nextDueAt && review.nextDueAt <= picture.moment.now) {
        return found(`the next review of ${drug.name} was due on ${picture.on({ at: review.nextDueAt })}`, therapy);
      }
      if (!start) return review ? [] : lacksStart(therapy);
      const countsFrom = instantAt(Date.parse(start.at) + earliest * HOUR_MS);
      if (picture.hoursSince(start) < hours || (review && review.at >= countsFrom)) return [];
      return found(`${drug.name} began on ${picture.on(start)} and has had no ${hours}-hour review`, therapy);
    }),
});

export const COURSE_RULES = [
  reviewDue,
  rule({
    ...{ id: 'ivToOral', title: 'IV to oral', weight: 40, reason: 'intravenousTxTooLong', hintID: 4 },
    concern: 'oral',
    thresholds: {
      hours: [48, 'Hours of IV therapy'],
      temperature: [38, 'Temperature under, for 24 hours (°C)'],
      heartRate: [100, 'Heart rate under'],
      wcc: [12, 'White cells falling, or at most (10^9/L)'],
    },
    check(picture, limits) {
      const intravenous = courses(picture).filter(isIntravenous);
      const isExcluded =
        intravenous.some((therapy) => isFor(therapy, NEEDS_IV)) ||
        (picture.values('neutrophils', 72).at(-1)?.value ?? 1) < 0.5 ||
        microbiologyOf(picture).growths.some((growth) => isBlood(growth.culture) && needsLongCourse(growth));
      const temperatures = picture.values('temperature', 24).map(({ value }) => value);
      const pulse = picture.values('heartRate', 24).at(-1);
      const [cells, cellsBefore] = picture.values('wcc', 96).toReversed();
      const isUnsettled =
        temperatures.some((value) => value >= limits.temperature) ||
        (pulse !== undefined && pulse.value >= limits.heartRate) ||
        (cells !== undefined && cells.value > limits.wcc && cells.value >= (cellsBefore?.value ?? 0));
      if (isExcluded || isUnsettled) return [];

      return intravenous.flatMap((therapy) => {
        if (!therapy.ivStart) return lacksStart(therapy);
        if (picture.hoursSince(therapy.ivStart) < limits.hours || isFor(therapy, SURGICAL_PROPHYLAXIS)) return [];
        if (temperatures.length === 0 || !pulse)
          return lacks('IV to oral needs a temperature and a heart rate from the last 24 hours');
        const signs = [`under ${limits.temperature} °C for 24 hours`, `heart rate ${pulse.value}`];
        signs.push(cells ? `white cells ${cells.value}` : 'no recent white cell count');
        const since = `${therapy.drug.name} has been IV since ${picture.on(therapy.ivStart)}`;
        return found(`${since}: ${inWords(signs)}. Check oral intake`, therapy, {
          basis: `${therapy.ivStart.at} ${cells?.taken.at ?? ''}`,
        });
      });
    },
  }),
  rule({
    ...{ id: 'duplicateCover', title: 'Duplicate cover', weight: 45, reason: 'cease', hintID: 11, thresholds: {} },
    concern: 'unneeded',
    check(picture) {
      const systemic = picture.inCategory('antibacterial').filter((each) => isSystemic(each) && isRepeated(each));
      const said = new Set<string>();
      const findings = COVERS.flatMap(([property, words]) => {
        const twins = systemic.filter((each) => each.drug.properties.includes(property));
        const names = namesOf(twins);
        if (!overlap(twins) || said.has(names)) return [];
        said.add(names);
        return found(
          `${names} ${twins.length === 2 ? 'both' : 'all'} ${words}`.replace(/(both|all) are/, 'are $1'),
          twins.at(-1),
        );
      });
      const isSuspected = systemic.length > 0 && picture.textsThat(({ suspect }) => suspect !== null).length > 0;
      return findings.length === 0 && isSuspected ? lacksReading(picture) : findings;
    },
  }),
  rule({
    ...{ id: 'longCourse', title: 'Long course', weight: 40, reason: 'cease', hintID: 15 },
    concern: 'duration',
    thresholds: {
      cystitis: [7, 'Days for cystitis, if the formulary gives none'],
      pyelonephritis: [14, 'Days for pyelonephritis'],
      pneumonia: [7, 'Days for pneumonia'],
      cellulitis: [10, 'Days for cellulitis'],
    },
    check: (picture, usualDays) =>
      courses(picture).flatMap((therapy) => {
        const { drug, start, dayOfTherapy } = therapy;
        const { written, named } = listedIndications(therapy, picture);
        const listed = named.flatMap(({ indication, maxDays }) => (maxDays ? [{ indication, maxDays }] : []));
        const usual = keysOf(USUAL_COURSES)
          .filter((indication) => isFor(therapy, USUAL_COURSES[indication]))
          .map((indication) => ({ indication, maxDays: usualDays[indication] }));
        const [limit] = (listed.length > 0 ? listed : usual).sort((a, b) => b.maxDays - a.maxDays);
        if (!start || dayOfTherapy === null) return lacksStart(therapy);
        if (!limit) {
          if (dayOfTherapy <= Math.min(...Object.values(usualDays))) return [];
          return lacks(
            `no usual duration is known for ${drug.name} ${written[0] ? `in "${written[0]}"` : 'without an indication'}`,
          );
        }
        if (dayOfTherapy <= limit.maxDays) return [];
        const allowed = `${plural(limit.maxDays, 'day')} for ${limit.indication}`;
        return found(`${drug.name} is on day ${dayOfTherapy}, past the ${allowed}`, therapy, {
          basis: `${start.at} ${allowed}`,
        });
      }),
  }),
  rule({
    ...{ id: 'surgicalProphylaxis', title: 'Prolonged prophylaxis', weight: 45, reason: 'cease', hintID: 16 },
    concern: 'unneeded',
    thresholds: { hours: [24, 'Hours of prophylaxis'] },
    check: (picture, { hours }) =>
      courses(picture)
        .filter((therapy) => isFor(therapy, SURGICAL_PROPHYLAXIS))
        .flatMap((therapy) => {
          const { drug, start } = therapy;
          if (!start) return lacksStart(therapy);
          if (picture.hoursSince(start) <= hours) return [];
          return found(
            `${drug.name} for surgical prophylaxis began on ${picture.on(start)}, over ${hours} hours ago`,
            therapy,
          );
        }),
  }),
  rule({
    ...{
      id: 'noIndication',
      title: 'No indication',
      weight: 15,
      reason: 'clarifyIndication',
      hintID: 17,
      thresholds: {},
    },
    concern: 'other',
    check: (picture) =>
      picture.of('antimicrobial').flatMap((therapy) => {
        const { name } = therapy.drug;
        const isApproved = picture.chart.approvals?.some(({ drugs }) => drugs.some(({ drug }) => drug === name));
        const isGiven = isFor(therapy, /^(?!\s*(n\/?a|nil|none|unknown|not (known|stated|recorded))\s*$).*\p{L}/iu);
        return isApproved || isGiven ? [] : found(`no indication is recorded for ${name}`, therapy);
      }),
  }),
  // A misspelt or unlisted antimicrobial is never matched by guesswork, but must not hide its patient either.
];

/** False for a planned switch, where one is ordered to stop before the next starts. */
export function overlap(therapies: readonly Therapy[]): boolean {
  const precedes = (first: Therapy, next: Therapy) =>
    first.active.every(
      ({ order: { stop } }) => stop && next.active.every(({ order: { start } }) => start && stop.at <= start.at),
    );
  return therapies.some((a) => therapies.some((b) => a !== b && !precedes(a, b) && !precedes(b, a)));
}
