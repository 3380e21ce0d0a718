import { Dice, simulateCourse, syntheticAdult } from '#demo/domain';
import { advise, historyOf, individualOf } from '#vancomycin/domain';
import { alternate, median, percentile } from './method.js';

const PATIENTS = 60;
const STATED_PKPDMAP_MS = 258;

export async function measure() {
  const courses = Array.from({ length: PATIENTS }, (_, serial) => {
    const dice = new Dice(serial);
    const model = dice.pick(['goti2018', 'thomson2009'] as const);
    // With a malignancy, all four adult models suit the patient.
    const subject = { ...syntheticAdult(dice), haematologicalMalignancy: true };
    return { model, ...simulateCourse(dice, model, subject, '2027-02-01T00:00:00.000Z') };
  });
  const timesOf = (work: (course: (typeof courses)[number]) => unknown) => () =>
    Promise.resolve(
      courses.map((course) => {
        const startedMs = performance.now();
        work(course);
        return performance.now() - startedMs;
      }),
    );

  const { medianOf } = await alternate(
    timesOf(({ inputs, endsAt }) => advise(inputs, endsAt)),
    timesOf(({ model, inputs, endsAt }) => individualOf(model, historyOf(inputs, endsAt)).fit()),
  );
  const fitMedianMs = medianOf(({ floor: fits }) => median(fits));
  return {
    fitMedianMs,
    fitP95Ms: medianOf(({ floor: fits }) => percentile(fits, 95)),
    timesFasterThanStated: STATED_PKPDMAP_MS / fitMedianMs,
    adviceMedianMs: medianOf(({ ours }) => median(ours)),
    adviceP95Ms: medianOf(({ ours }) => percentile(ours, 95)),
  };
}
