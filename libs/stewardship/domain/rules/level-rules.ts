import type { ReferenceRow } from '#formulary/contract';
import { statesWords } from '#formulary/domain';
import { plural, HOUR_MS, formatNumber } from '#kernel';
import { isRepeated, type Therapy } from '../clinical-state/courses.js';
import { allInfections, coverOf, pathogensOf, works } from '../clinical-state/infections.js';
import type { Growth } from '../clinical-state/isolates.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { valuesCalled } from '../clinical-state/results.js';
import { isActing, saySource } from './programme.js';
import { found, lacksStart, rule, type Finding } from './rule.js';

type Range = ReferenceRow<'levels'>;
type Level = ReturnType<typeof valuesCalled>[number];

const LEVELS_COUNT_FOR_HOURS = 96;
const PEAK_AT_HOURS = 1;
/** A level this far through the interval between doses is a trough. */
const TROUGH_FROM = 0.75;
const NEWBORN_DAYS = 28;
const STEADY_AFTER_HOURS = 36;
/** A long course of an aminoglycoside is the plan for these. */
const DIRECTED = ['synergy', 'synergistic', 'mycobacteri', 'nocardi', 'brucell', 'listeri'];

/** In a grave infection, or as an isolate's only cover, an aminoglycoside is not for stopping. Neutropenia's is empiric. */
function isDirected(therapy: Therapy, clinical: ClinicalState): boolean {
  const isSoleCover = (growth: Growth) => {
    const [best, next] = coverOf(growth, clinical);
    return best?.therapy === therapy && works(best) && growth.markers.length > 0 && !(next && works(next));
  };
  return (
    therapy.active.some(({ order }) => DIRECTED.some((words) => statesWords(order.indication, words))) ||
    allInfections(clinical).some(({ kind, name }) => kind === 'grave' && name !== 'febrile neutropenia') ||
    pathogensOf(clinical).some(isSoleCover)
  );
}

function hoursSinceDose({ drug }: Therapy, { taken }: Level, clinical: ClinicalState): number | undefined {
  const { matcher } = clinical.moment.knowledge;
  const last = clinical.chart.administrations?.findLast(
    ({ drugText, route, given }) =>
      given.at < taken.at && matcher.match(drugText, route).therapy.some(({ name }) => name === drug.name),
  );
  return last && last.given.hasTime && taken.hasTime
    ? (Date.parse(taken.at) - Date.parse(last.given.at)) / HOUR_MS
    : undefined;
}

/** The most that a level should be at the time it was taken. From peak to trough it falls by a steady share each hour. */
function limitOf(range: Range, therapy: Therapy, level: Level, clinical: ClinicalState) {
  const { frequency } = therapy.active.at(-1) ?? {};
  if (frequency?.kind === 'continuous') return { most: range.infusionOver ?? range.peakOver, timing: 'on an infusion' };
  const interval = 24 / (frequency?.dosesPerDay ?? 1);
  const isDivided = interval < 24 || (clinical.ageDays ?? Infinity) < NEWBORN_DAYS;
  const trough = (isDivided ? range.dividedTroughOver : null) ?? range.troughOver;
  const [name, hours] = [level.name ?? '', hoursSinceDose(therapy, level, clinical)];
  const { peakOver } = range;
  if (/trough|\bpre\b/i.test(name) || peakOver === null)
    return { most: trough, timing: 'for a trough', isTrough: true };
  if (/peak|\bpost\b/i.test(name)) return { most: peakOver, timing: 'for a peak' };
  if (hours === undefined) return { most: trough, timing: 'if it was a trough', isTrough: true, isDoubtful: true };
  const share = Math.min(1, Math.max(0, (hours - PEAK_AT_HOURS) / (interval * TROUGH_FROM - PEAK_AT_HOURS)));
  const most = trough === null ? peakOver : peakOver * (trough / peakOver) ** share;
  return { most, timing: `${formatNumber(hours, 0)} hours after a dose`, isTrough: share === 1 };
}

function judge(range: Range, therapy: Therapy, level: Level, clinical: ClinicalState): Finding[] {
  const { most, timing, isTrough, isDoubtful } = limitOf(range, therapy, level, clinical);
  const { value, comparator, taken } = level;
  const said = `the ${therapy.drug.name} level was ${clinical.say(level)}`;
  const isChanged = therapy.active.every(({ order }) => (order.changedAt ?? order.start?.at ?? '') > taken.at);
  const after = `${isChanged ? 'The order has changed since. ' : ''}${saySource(range.source)}`;
  const basis = [taken.at, isChanged].join();

  if (most !== null && value > most && !comparator?.startsWith('<')) {
    const { troughOver, urgentTrough, peakOver } = range;
    // With no time of dose, a level in the upper range of peaks is more likely one.
    const mayBePeak = isDoubtful && troughOver !== null && value > troughOver * 5 && value <= (peakOver ?? 0);
    const isUrgent = urgentTrough !== null && value >= (urgentTrough * most) / (troughOver ?? most);
    const weight = isChanged || mayBePeak ? 45 : isUrgent ? 90 : undefined;
    return found(`${said}; ${timing}, usual is up to ${formatNumber(most, 1)}. ${after}`, therapy, { basis, weight });
  }
  const hoursOn = (Date.parse(taken.at) - Date.parse(therapy.start?.at ?? taken.at)) / HOUR_MS;
  const isLow = range.troughUnder !== null && value < range.troughUnder && (isTrough ?? timing === 'on an infusion');
  // A child reaches the same exposure at a lower trough.
  if (!isLow || isChanged || hoursOn < STEADY_AFTER_HOURS || (clinical.ageYears ?? 18) < 18) return [];
  const low = `${said}; usual is at least ${formatNumber(range.troughUnder ?? 0, 1)}. ${after}`;
  return found(low, therapy, { basis, concern: 'dose', weight: 55, title: 'Low level' });
}

export const LEVEL_RULES = [
  rule({
    id: 'levelOutOfRange',
    title: 'High level',
    concern: 'toxicity',
    weight: 75,
    reason: 'doseIncorrect',
    hintID: null,
    thresholds: {},
    check: (clinical) =>
      clinical.of('antimicrobial').flatMap((therapy) => {
        const { drug } = therapy;
        const range = clinical.moment.knowledge.data.levels.find((row) => row.drug === drug.name);
        if (!range || !isActing(therapy, clinical)) return [];
        const levels = valuesCalled(`${drug.name} level`, clinical, LEVELS_COUNT_FOR_HOURS);
        const last = levels.at(-1);
        // A peak that follows a trough does not replace it.
        const trough = /peak/.test(last?.name ?? '')
          ? levels.findLast(({ name = '' }) => !name.includes('peak'))
          : undefined;
        return [trough, last].flatMap((level) => (level ? judge(range, therapy, level, clinical) : []));
      }),
  }),
  rule({
    id: 'longAminoglycoside',
    title: 'Aminoglycoside continues',
    concern: 'duration',
    weight: 55,
    reason: 'cease',
    hintID: null,
    thresholds: { hours: [48, 'Hours from the start'] },
    check: (clinical, { hours }) =>
      clinical.inCategory('antibacterial').flatMap((therapy) => {
        const { drug, start } = therapy;
        if (drug.family !== 'Aminoglycoside' || !isRepeated(therapy) || !isActing(therapy, clinical)) return [];
        if (isDirected(therapy, clinical)) return [];
        if (!start) return lacksStart(therapy);
        if (clinical.hoursSince(start) <= hours) return [];
        const began = `${drug.name} began on ${clinical.on(start)}, over ${plural(hours, 'hour')} ago`;
        return found(
          `${began}. Harm to kidneys and hearing grows with each day: review whether it is still needed`,
          therapy,
        );
      }),
  }),
];
