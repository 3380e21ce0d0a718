import { fitVancomycin } from '#vancomycin/contract';
import { fitOneModel } from '#vancomycin/domain';

const fit = (request) => fitOneModel(fitVancomycin.input.parse({ model: 'thomson2009', ...request }));
const refusing = (field) => expect.objectContaining({ fields: [expect.objectContaining({ field })] });
const covariates = [{ untilH: null, crclMlMin: 66, weightKg: 80 }];
// Cockcroft-Gault: (140 - 68) × 80 / (72 × 1 mg/dL) = 80 mL/min.
const man = { ageYears: 68, sex: 'male', weightKg: 80, creatinineUmolL: 88.4 };
const dose = (timeH, mg = 1000) => ({ timeH, mg, infusionH: 1 });

describe('with no level', () => {
  it("is the population's, and gives the day's dose over the clearance", () => {
    // Thomson's typical clearance is 2.99 L/h at 66 mL/min, and the volumes are 0.675 and 0.732 L/kg.
    expect(fit({ covariates })).toMatchObject({
      value: 2.99,
      unit: 'L/h',
      v1L: expect.closeTo(54),
      v2L: expect.closeTo(58.56),
    });
    const regimen = { mg: 1000, intervalH: 12, infusionH: 1 };
    expect(fit({ covariates, regimen })).toMatchObject({ value: expect.closeTo(668.9, 1), unit: 'mg.h/L' });
  });

  it('clears a whole dose in the end', () => {
    const { aucMgHL, predictedMgL } = fit({
      covariates,
      doses: [dose(0)],
      aucWindowsH: [[0, 2000]],
      predictAtH: [0, 2000],
    });
    expect(aucMgHL).toEqual([expect.closeTo(334.4, 0)]);
    expect(predictedMgL).toEqual([0, expect.closeTo(0)]);
  });

  it('takes the latest creatinine, in whatever order they are given', () => {
    expect(fit({ patient: man })).toMatchObject({ crclMlMin: expect.closeTo(80, 0), value: expect.closeTo(3.635, 1) });
    const creatinines = [
      { timeH: 24, umolL: 176.8 },
      { timeH: 0, umolL: 88.4 },
    ];
    expect(fit({ patient: man, creatinines })).toMatchObject({
      crclMlMin: expect.closeTo(40, 0),
      warnings: [expect.stringContaining('Kidney function is changing')],
    });
  });

  it("applies Goti's factors for dialysis", () =>
    expect(
      fit({
        model: 'goti2018',
        patient: { ...man, haemodialysis: true },
        covariates: [
          { untilH: 5, crclMlMin: 30, weightKg: 90 },
          { untilH: null, crclMlMin: 120, weightKg: 70 },
        ],
      }),
    ).toMatchObject({ clearanceLH: expect.closeTo(3.15), v1L: expect.closeTo(29.2), crclMlMin: 120 }));
});

describe('with a level', () => {
  const course = { covariates, doses: [dose(0), dose(12), dose(24)] };
  const [expected] = fit({ ...course, predictAtH: [35] }).predictedMgL;
  const withLevel = (mgL, priorOverride) => fit({ ...course, levels: [{ timeH: 35, mgL }], priorOverride });

  it('moves part of the way towards it, and the whole way if the assay is exact', () => {
    const { predictedMgL, clearanceLH, warnings } = withLevel(expected * 1.3);
    expect(predictedMgL[0]).toBeGreaterThan(expected);
    expect(predictedMgL[0]).toBeLessThan(expected * 1.3);
    expect([clearanceLH < 2.99, warnings]).toEqual([true, []]);
    expect(withLevel(expected * 1.3, { prop: 0, add: 0.05 }).predictedMgL[0]).toBeCloseTo(expected * 1.3, 1);
  });

  it('says when no likely patient could have it', () =>
    expect(withLevel(90).warnings).toEqual([expect.stringContaining('The fit is poor')]));
});

const square = (entry) => [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => entry(row, column)));
const until = (...endsH) => endsH.map((untilH) => ({ ...covariates[0], untilH }));

it.each([
  ['patient', {}],
  ['patient.creatinineUmolL', { patient: { ...man, creatinineUmolL: undefined } }],
  ['model', { patient: { ...man, haemodialysis: true } }],
  ['patient.haemodialysis', { patient: { ...man, ageYears: 8, weightKg: 25, haemodialysis: true } }],
  ['covariates', { covariates: [] }],
  ['covariates', { covariates: until(5) }],
  ['covariates', { covariates: until(null, null) }],
  ['covariates', { covariates: until(9, 5, null) }],
  ['regimen.infusionH', { covariates, regimen: { mg: 1000, intervalH: 6, infusionH: 8 } }],
  ['aucWindowsH', { covariates, aucWindowsH: [[24, 0]] }],
  ['doses.1.timeH', { covariates, doses: [dose(0), dose(2161)] }],
  ['levels.0.timeH', { covariates, doses: [dose(0)], levels: [{ timeH: 2161, mgL: 5 }] }],
  ['priorOverride.omega', { covariates, priorOverride: { omega: [[0.1]] } }],
  ['priorOverride.omega', { covariates, priorOverride: { omega: square((row, column) => (row >= column ? 0.1 : 0)) } }],
  [
    'priorOverride.omega',
    { covariates, priorOverride: { omega: square((row, column) => (row === column ? 0.1 : 0.2)) } },
  ],
])('names %s as the fault in %j', (field, request) => expect(() => fit(request)).toThrow(refusing(field)));
