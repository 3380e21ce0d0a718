import { Dice, simulateCourse, syntheticAdult } from '#demo/domain';
import { advise, historyOf, individualOf } from '#vancomycin/domain';
import { alternate, median, percentile } from './method.js';

const PATIENTS = 60;
const AMINOGLYCOSIDE_MODELS = ['xuan2004', 'burdet2015', 'delattre2010', 'hennig2013'] as const;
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
  // Two levels after one dose, on each of the adult models in turn.
  const aminoglycosideMs = courses.map(({ inputs: { patient, creatinines } }, serial) => {
    const history = {
      subject: patient,
      creatinines: [{ timeH: 0, umolL: creatinines[0]?.umolL ?? 80 }],
      doses: [{ timeH: 0, mg: 5 * patient.weightKg, infusionH: 0.5 }],
      levels: [
        { timeH: 1, mgL: 12 + (serial % 7) },
        { timeH: 8, mgL: 1.5 + (serial % 5) },
      ],
    };
    const individual = () => individualOf(AMINOGLYCOSIDE_MODELS[serial % 4] ?? 'xuan2004', history);
    individual().fit();
    const startedMs = performance.now();
    individual().fit();
    return performance.now() - startedMs;
  });
  const fitMedianMs = medianOf(({ floor: fits }) => median(fits));
  return {
    fitMedianMs,
    aminoglycosideFitMedianMs: median(aminoglycosideMs),
    fitP95Ms: medianOf(({ floor: fits }) => percentile(fits, 95)),
    timesFasterThanStated: STATED_PKPDMAP_MS / fitMedianMs,
    adviceMedianMs: medianOf(({ ours }) => median(ours)),
    adviceP95Ms: medianOf(({ ours }) => percentile(ours, 95)),
  };
}
