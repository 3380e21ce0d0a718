import { MODELS, Timeline, steadyStateMgL } from '#vancomycin/domain';

const TWO = { clearanceLH: 3, v1L: 50, qLH: 4, v2L: 40 };
const ONE = { clearanceLH: 3, v1L: 50, qLH: 0, v2L: 0 };

/** Small Euler steps, which share nothing with the closed form. */
function stepped(doses, parametersAt, untilH) {
  const step = 0.001;
  let [central, peripheral, area] = [0, 0, 0];
  for (let hours = step / 2; hours < untilH; hours += step) {
    const { clearanceLH, v1L, qLH, v2L } = parametersAt(hours);
    const running = doses.filter(({ timeH, infusionH }) => hours > timeH && hours < timeH + infusionH);
    const flow = qLH && qLH * (central / v1L - peripheral / v2L);
    area += (step * central) / v1L;
    central +=
      step *
      (running.reduce((rate, { mg, infusionH }) => rate + mg / infusionH, 0) - (clearanceLH * central) / v1L - flow);
    peripheral += step * flow;
  }
  return [central / parametersAt(untilH).v1L, area];
}

it.each([TWO, ONE])('agrees with numerical integration through overlapping doses and failing kidneys: %j', (before) => {
  const after = { ...before, clearanceLH: 1 };
  const doses = [
    { timeH: 0, mg: 2000, infusionH: 3.5 },
    { timeH: 3, mg: 1500, infusionH: 24 },
  ];
  const timeline = new Timeline(doses, [10], [30]);
  const [mgL, area] = stepped(doses, (hours) => (hours < 10 ? before : after), 30);
  expect(timeline.solve([before, after])[0] / mgL).toBeCloseTo(1, 3);
  expect(timeline.solve([before, after], 'area')[0] / area).toBeCloseTo(1, 3);
});

it.each([
  [TWO, 2],
  [ONE, 2],
  [TWO, 12],
])('reaches its steady state after many doses: %j over %d hours', (parameters, infusionH) => {
  const doses = Array.from({ length: 80 }, (_, n) => ({ timeH: n * 12, mg: 1000, infusionH }));
  const afterH = [0, 1, 2, 7];
  const late = new Timeline(
    doses,
    [],
    afterH.map((hours) => 79 * 12 + hours),
  ).solve([parameters]);
  expect(afterH.map((hours) => steadyStateMgL(parameters, { mg: 1000, intervalH: 12, infusionH }, hours))).toEqual(
    late.map((mgL) => expect.closeTo(mgL, 4)),
  );
});

// Colin's is the check in its abstract. The others are worked by hand from the published equations.
it.each([
  ['colin2019', { ageYears: 35, weightKg: 70, creatinineUmolL: 0.83 * 88.4 }, 4.1, 42.9],
  ['buelga2005', { ageYears: 68, weightKg: 100, creatinineUmolL: 88.4, sex: 'male' }, 6.48, 98],
  ['le2013', { ageYears: Math.exp(7.8) / 365.25, weightKg: 16, creatinineUmolL: 0.48 * 88.4 }, 1.984, 10.176],
  ['frymoyer2014', { ageYears: 0, gestationWeeks: 34.8, weightKg: 2.9, creatinineUmolL: 88.4 }, 0.1725, 1.75],
])('%s gives its published typical values', (name, covariates, clearanceLH, v1L) => {
  const typical = MODELS[name].typical(covariates);
  expect([typical.clearanceLH / clearanceLH, typical.v1L / v1L]).toEqual([expect.closeTo(1, 2), expect.closeTo(1, 2)]);
});
