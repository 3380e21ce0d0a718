import { CALCULATORS } from '#calculators/domain';

export function calculate(name, inputs, local?) {
  const calculator = CALCULATORS.find((each) => each.name === name);
  return calculator.run(calculator.input.parse(inputs), local);
}

const ADULT = { ageYears: 60, sex: 'female', weightKg: 70, heightCm: 165, creatinineUmolL: 100 };
const SIGNS = {
  systolicMmHg: 120,
  diastolicMmHg: 60,
  pulse: 80,
  respiratoryRate: 16,
  spo2Percent: 97,
  temperatureC: 37,
};
const bands = [
  { from: 0, points: 2 },
  { from: 36, points: 0 },
];

/** Made up for tests. It is no clinical chart. */
export const REWS_CHART = {
  name: 'Test chart',
  signs: { respiratoryRate: bands, spo2Percent: bands, pulse: bands, systolicMmHg: bands, temperatureC: bands },
  consciousness: { alert: 0, voice: 1, pain: 2, none: 3 },
  actions: [
    { from: 0, action: 'Carry on' },
    { from: 3, action: 'Call' },
  ],
};

/** Inputs that the calculator of this name takes. */
export const ordinaryInputs = (name) => ({
  ...ADULT,
  ...SIGNS,
  bmiKgM2: 24,
  surgery: 'none',
  mobility: 'walking',
  consciousness: 'alert',
  form: 'classic',
  doseMg: 1000,
  infusionH: 1,
  intervalH: 12,
  firstMgL: 30,
  firstH: 2.5,
  secondMgL: 10,
  secondH: 11.5,
  opioids: [{ drug: 'morphine', dose: 10, dosesPerDay: 2 }],
  ...(/child|schwartz/.test(name) && { ageYears: 5, weightKg: 18, heightCm: 110, dehydrationPercent: 5 }),
});
