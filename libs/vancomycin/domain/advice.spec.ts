import { readDate } from '#kernel';
import { advise, embeddingOf, featuresOf, historyOf, noteOn, similarRecordOf, similarity } from '#vancomycin/domain';
import { START, at, course } from '../test/course.js';

const adviceOn = (changes, hours = 48, chosen = null) => advise(course(changes), at(hours), chosen);
const initial = (patient, umolL = 85) => adviceOn({ patient, doses: [], levels: [], creatinines: [[0, umolL]] }, 0);
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const NEONATE = { ageYears: 0.02, gestationWeeks: 30, weightKg: 1.4, heightCm: null };

it('keeps a patient who is in target on their regimen and its times', () => {
  const advice = adviceOn({});
  expect(advice).toMatchObject({ recommended: { mg: 1000, intervalH: 12 }, current: { mg: 1000 }, warnings: [] });
  expect([advice.nextDoseAt, advice.nextLevelAt]).toEqual([at(48), at(95.5)]);
  expect(noteOn(course(), advice, at(48), 'Australia/Perth')).toContain(
    'Plan: 1,000 mg every 12 hours, over 2 hours, from 3 Feb 2025 08:00.',
  );
});

it('holds the next dose after a toxic level, and takes a level first', () => {
  const advice = adviceOn({
    levels: [
      [35.5, 30],
      [47.5, 38],
    ],
    creatinines: [
      [0, 85],
      [40, 220],
    ],
  });
  expect(codes(advice)).toEqual(expect.arrayContaining(['hold', 'unstableKidneys']));
  expect(advice.nextLevelAt < (advice.nextDoseAt ?? 'never')).toBe(true);
  expect(advice.nextDoseAt).not.toBe(at(48));
});

it('loads an adult by actual weight, up to the cap, and starts maintenance after it', () => {
  expect(initial({})).toMatchObject({ load: { mg: 2000, infusionH: 3.5 }, nextDoseAt: at(12) });
  expect(initial({ weightKg: 160 }).load.mg).toBe(3000);
});

it('advises no load, and no time for a dose, where the chart shows vancomycin that the course lacks', () => {
  const advice = advise(course({ doses: [], levels: [] }), at(48), null, 'an active vancomycin order');
  expect(advice).toMatchObject({ load: null, nextDoseAt: null, nextLevelAt: at(48) });
  expect(advice.warnings[0].message).toContain('an active vancomycin order, so no load is advised');
  expect(advise(course(), at(48), null, 'an active vancomycin order')).toEqual(adviceOn({}));
});

it('suggests no load to a patient whose doses so far were too small', () => {
  const { load, warnings } = adviceOn({ doses: [[40, 250]], levels: [[47, 2]] });
  expect([load, warnings.find(({ code }) => code === 'slowToTarget').message]).toEqual([
    null,
    expect.not.stringMatching(/load/),
  ]);
});

it.each([
  [{}, ['goti2018', 'thomson2009', 'colin2019']],
  [{ haematologicalMalignancy: true }, ['goti2018', 'thomson2009', 'buelga2005', 'colin2019']],
  [{ haemodialysis: true }, ['goti2018']],
  [{ ageYears: 17, weightKg: 60 }, ['colin2019', 'le2013']],
  [NEONATE, ['colin2019', 'frymoyer2014']],
])('offers %j its own models', (patient, names) =>
  expect(initial(patient).models.map(({ name }) => name)).toEqual(names),
);

it('doses a child by weight, with no load and no rounding to 250 mg', () => {
  const { load, recommended } = initial({ ageYears: 5, weightKg: 18, heightCm: 110 }, 35);
  expect([load, recommended.intervalH, recommended.mg % 45]).toEqual([null, 6, 0]);
  const neonate = initial(NEONATE, 60).recommended;
  expect([neonate.mg >= 14 && neonate.mg <= 28, neonate.intervalH >= 8]).toEqual([true, true]);
});

it('advises no regimen on dialysis, or when the least is too much', () => {
  expect(initial({ haemodialysis: true }, 600)).toMatchObject({
    load: null,
    recommended: null,
    grid: [],
    nextDoseAt: null,
  });
  const failing = initial({ ageYears: 90, weightKg: 40 }, 1200);
  expect([failing.recommended, codes(failing)]).toEqual([null, expect.arrayContaining(['doseByLevels'])]);
});

it('plans for a regimen chosen from the grid, and for no other', () => {
  expect(codes(adviceOn({}, 48, { mg: 2000, intervalH: 12, infusionH: 1 }))).toEqual(['overTarget']);
  expect(() => adviceOn({}, 48, { mg: 2000, intervalH: 8, infusionH: 3.5 })).toThrow('in the grid');
});

it('cross-checks with two levels of one dose', () => {
  // k = ln 2 ÷ 8; the peak is 30 e^(1.5 k); so clearance is 3.6 L/h.
  expect(
    adviceOn({
      levels: [
        [39.5, 30],
        [47.5, 15],
      ],
    }).twoLevel.clearanceLH,
  ).toBeCloseTo(3.6, 1);
  expect(
    adviceOn({
      levels: [
        [35.5, 30],
        [47.5, 15],
      ],
    }).twoLevel,
  ).toBeNull();
});

it.each([
  [
    'poorFit',
    {
      levels: [
        [39, 5],
        [47.5, 40],
      ],
    },
  ],
  ['levelDuringInfusion', { levels: [[37, 22]] }],
  [
    'unstableKidneys',
    {
      creatinines: [
        [0, 85],
        [40, 112],
      ],
    },
  ],
  ['oldCreatinine', { creatinines: [[-1, 85]] }],
  ['unlikeThePopulation', { patient: { weightKg: 150 } }],
  ['highMic', { mic: 2 }],
  ['dialysis', { patient: { haemodialysis: true } }],
])('warns of %s', (code, changes) => expect(codes(adviceOn(changes))).toContain(code));

it.each([
  ['levels.0.at: This level is from before any dose', { levels: [[-1, 10]] }],
  ['doses.0.mg: This is 0.01 mg/kg. Enter it in mg, not grams', { doses: [[0, 1]] }],
  [
    'doses.1.at: Another dose',
    {
      doses: [
        [0, 1000],
        [0, 1000],
      ],
    },
  ],
  ['doses.0.at: This is in the future', { doses: [[60, 1000]], levels: [] }],
  ['patient.gestationWeeks', { patient: { ...NEONATE, gestationWeeks: null } }],
  ['patient.weightKg', { patient: { ...NEONATE, weightKg: 80 } }],
  ['model: Le 2013 is for children', { model: 'le2013' }],
])('refuses with "%s"', (message, changes) => expect(() => adviceOn(changes)).toThrow(message));

it('counts true hours across daylight saving', () => {
  const [dose, level] = ['04/10/2025 20:00', '05/10/2025 08:00'].map(
    (text) => readDate(text, { timeZone: 'Australia/Sydney' }).at,
  );
  expect(historyOf({ ...course(), levels: [{ at: level, mgL: 10 }] }, dose).levels[0].timeH).toBe(11);
});

describe('similar patients', () => {
  const recordOf = (changes) => similarRecordOf(course(changes), at(200));
  const given = (hours, mg = 1100) => hours.map((each) => [each, mg]);

  it.each([
    [
      'unequalDoses',
      {
        doses: [
          [0, 2000],
          [12, 1000],
        ],
      },
    ],
    ['irregularIntervals', { doses: given([0, 5, 30]) }],
    ['noEarlyLevel', { levels: [[73, 5]] }],
    ['child', { patient: { ageYears: 17 } }],
  ])('leave out a course for %s', (state, changes) => expect(recordOf(changes)).toMatchObject({ state, given: null }));

  it.each([
    [given([0, 11, 21, 33]).concat([[44, 500]]), { dose: 1000, interval: 12 }, 1750],
    [given([0, 9, 18]), { dose: 1000, interval: 8 }, 1750],
    [given([0], 2500), { dose: 2500, interval: 48 }, 3000],
  ])('snap the first 43 hours of %j', (doses, regimen, loadingDose) => {
    expect(recordOf({ doses })).toMatchObject({ state: 'viable', given: regimen, loadingDose });
  });

  it('take a trend from the last two values in the week before the first dose', () => {
    const labs = [
      [-170, 1],
      [-48, 100],
      [-1, 150],
      [5, 400],
    ].map(([hours, value]) => ({ at: at(hours), test: 'crp', value }));
    expect(featuresOf(course({ labs }), START)).toMatchObject({ crp: 150, crpTrend: 1.5, creatinineTrend: null });
    expect(featuresOf(course({ labs: labs.filter((_, index) => index !== 1) }), START).crpTrend).toBeNull();
  });

  it('are compared on the scaled features that both have', () => {
    const embedding = embeddingOf({ height: 230, weight: 80 });
    expect(embedding.slice(0, 3)).toEqual([null, 1, 0.25]);
    expect(similarity(embedding, embeddingOf({ weight: 120, crp: 400 }))).toBe(0.75);
  });
});

it('asks for a level now when the kidneys fail and none is recent', () => {
  const creatinines = [80, 140, 260].map((umolL, day) => [day * 23, umolL]);
  const advice = advise(course({ levels: [], creatinines }), at(48));
  expect(advice.nextLevelAt).toBe(at(48));
  expect(codes(advice)).toContain('levelNow');
});

it('takes a level before the first 48-hourly dose, and says that the models are uncertain', () => {
  const advice = advise(course({ doses: [], levels: [], creatinines: [[0, 400]] }), at(0));
  expect(advice).toMatchObject({ recommended: { intervalH: 48 }, nextDoseAt: at(48), nextLevelAt: at(47.5) });
  expect(codes(advice)).toContain('uncertain');
});

it('queries a dose that may be charted twice, an old level, and a baby assumed to be born at term', () => {
  const doses = [0, 12, 24, 36, 36.1].map((hours) => [hours, 1000]);
  expect(codes(advise(course({ doses }), at(48)))).toContain('closeDoses');
  expect(codes(advise(course(), at(240)))).toContain('oldLevel');
  const baby = { patient: { ageYears: 0.3, weightKg: 3, heightCm: null }, doses: [], levels: [] };
  expect(codes(advise(course({ ...baby, creatinines: [[0, 25]] }), at(0)))).toContain('assumedTerm');
});

it('says to review a continuous infusion that is running over the target', () => {
  const doses = [18, 42].map((hours) => ({ at: at(hours), mg: 3000, infusionH: 24 }));
  expect(codes(advise({ ...course({ levels: [[47, 40]] }), doses }, at(48)))).toContain('infusionRunning');
});
