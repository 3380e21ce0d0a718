import { infusionHours } from '#calculators/domain';
import type { DrugMatcher } from '#formulary/domain';
import { daysBefore, type Instant, type OutputOf } from '#kernel';
import type { Administration, WholeChart } from '#patients/contract';
import { LIMITS, labTest, type DosedDrug, type getChartedCourse } from '#vancomycin/contract';

const COURSE_DAYS = 21;
const BASELINE_DAYS = 7;

function milligrams({ dose, unit }: Administration): number | undefined {
  const [, digits, measure] =
    /^([1-9]\d?,\d{3}|\d*\.?\d+) ?(mg|g|gm|grams?)( ?\2)?$/i.exec(`${dose} ${unit ?? ''}`.trim()) ?? [];
  return digits ? Number(digits.replace(',', '')) * (measure?.toLowerCase() === 'mg' ? 1 : 1000) : undefined;
}

/** The last three weeks of a chart as a course. Whatever cannot be used as it stands is named, never guessed at. */
export function chartedCourse(
  chart: Pick<WholeChart, 'administrations' | 'results'>,
  matcher: DrugMatcher,
  now: Instant,
  drug: DosedDrug = 'vancomycin',
): Omit<OutputOf<typeof getChartedCourse>, 'patientId' | 'recent'> {
  const since = daysBefore(now, COURSE_DAYS);
  const leftOut: { at: Instant; reason: string }[] = [];
  const leaveOut = (at: Instant, reason: string) => (leftOut.push({ at, reason }), []);

  const doses = chart.administrations.flatMap((given) => {
    const { at, hasTime } = given.given;
    const { therapy, route } = matcher.match(given.drugText, given.route);
    const isOfDrug = therapy.some(({ name }) => name === drug);
    // By mouth or rectum it is not absorbed.
    if (!isOfDrug || at < since || at > now || route === 'po' || route === 'PR') return [];
    const mg = milligrams(given);
    if (route !== 'iv') return leaveOut(at, 'A dose that is not recorded as intravenous');
    if (!hasTime) return leaveOut(at, 'A dose with no time of day');
    if (!mg) return leaveOut(at, 'A dose that is not in mg or g');
    return [
      {
        at,
        mg,
        infusionH: given.infusionMinutes ? given.infusionMinutes / 60 : drug === 'vancomycin' ? infusionHours(mg) : 0.5,
      },
    ];
  });

  const startAt = doses[0]?.at ?? now;
  const resultsOf = (test: string, from: Instant) =>
    chart.results.filter((result) => result.test === test && result.taken.at >= from && result.taken.at <= now);
  const numbersOf = (test: string) =>
    resultsOf(test, daysBefore(startAt, BASELINE_DAYS)).flatMap(({ value, taken: { at } }) =>
      value === null ? [] : [{ at, value }],
    );

  const levels = resultsOf(drug, since).flatMap(({ value, comparator, written, taken: { at, hasTime } }) => {
    if (value === null || comparator) return leaveOut(at, `A level of ${written}, which is not a number`);
    if (!hasTime) return leaveOut(at, 'A level with no time of day');
    return [{ at, mgL: value }];
  });

  const labs = labTest.options.flatMap((test) =>
    numbersOf(test)
      .filter(({ at }) => at <= startAt)
      .slice(-2)
      .map((lab) => ({ ...lab, test })),
  );
  const creatinines = numbersOf('creatinine').map(({ at, value }) => ({ at, umolL: value }));
  return {
    doses,
    levels: levels.slice(-LIMITS.levels),
    creatinines: creatinines.slice(-LIMITS.creatinines),
    labs,
    leftOut,
  };
}
