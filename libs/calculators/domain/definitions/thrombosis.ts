import { calculator } from '../calculator.js';
import { choice, numberField } from '../fields.js';
import { ADULT_YEARS } from '../kidney.js';
import { ageYears } from '../patient-fields.js';
import { checklist, score, type Item } from '../points.js';

const bmiKgM2 = numberField('BMI', 'kg/m²', 8, 120);
const adultsOnly = (age: number) => [age < ADULT_YEARS && 'This score was made for adults.'];
const labelsOf = <Name extends string>(items: Record<Name, Item>) =>
  Object.fromEntries(Object.entries<Item>(items).map(([name, [, label]]) => [name, label])) as Record<Name, string>;

const SURGERY = {
  none: [0, 'None'],
  minor: [1, 'Minor surgery'],
  arthroscopy: [2, 'Arthroscopy'],
  major: [2, 'Major or laparoscopic surgery over 45 minutes'],
  arthroplasty: [5, 'Major leg arthroplasty'],
} as const;

const MOBILITY = {
  walking: [0, 'Out of bed'],
  bedRest: [1, 'Medical patient on bed rest'],
  bedBound: [2, 'Confined to bed for over 72 hours'],
} as const;

const CAPRINI = {
  swollenLegs: [1, 'Swollen legs'],
  varicoseVeins: [1, 'Varicose veins'],
  bowelDisease: [1, 'Inflammatory bowel disease'],
  infarction: [1, 'Acute myocardial infarction'],
  copd: [1, 'COPD'],
  hormones: [1, 'Contraceptive pill or hormone replacement'],
  pregnancyLoss: [1, 'Stillbirth, 3 or more miscarriages, or preterm birth with toxaemia or growth restriction'],
  recentSurgery: [1, 'Major surgery within a month'],
  heartFailure: [1, 'Heart failure within a month'],
  sepsis: [1, 'Sepsis within a month'],
  lungDisease: [1, 'Serious lung disease, such as pneumonia, within a month'],
  pregnancy: [1, 'Pregnant, or gave birth within a month'],
  malignancy: [2, 'Malignancy, now or in the past'],
  plasterCast: [2, 'Plaster cast'],
  centralLine: [2, 'Central venous line'],
  previousVte: [3, 'Previous venous thromboembolism'],
  familyHistory: [3, 'Thrombosis in the family'],
  factorVLeiden: [3, 'Factor V Leiden'],
  prothrombin: [3, 'Prothrombin 20210A'],
  lupusAnticoagulant: [3, 'Lupus anticoagulant'],
  anticardiolipin: [3, 'Anticardiolipin antibodies'],
  homocysteine: [3, 'Raised homocysteine'],
  hit: [3, 'Heparin-induced thrombocytopenia'],
  thrombophilia: [3, 'Another thrombophilia'],
  stroke: [5, 'Stroke within a month'],
  trauma: [5, 'Multiple trauma within a month'],
  fracture: [5, 'Hip, pelvis or leg fracture within a month'],
  spinalInjury: [5, 'Spinal cord injury within a month'],
} as const;

export const caprini = calculator({
  name: 'caprini-2005',
  title: 'Caprini score (VTE risk in surgery)',
  group: 'Scores',
  formula:
    'The sum of the points. Age 41 to 60 is 1, 61 to 74 is 2, and 75 or over is 3; a BMI over 25 is 1. ' +
    '0 to 1 is low risk, 2 moderate, 3 to 4 high, and 5 or more highest.',
  source: 'Caprini 2005, from the University of Michigan form. Bands from WikiDoc.',
  fields: {
    ageYears,
    bmiKgM2,
    surgery: choice('Surgery', labelsOf(SURGERY)),
    mobility: choice('Mobility', labelsOf(MOBILITY)),
    factors: checklist('Risk factors', CAPRINI),
  },
  compute({ ageYears: age, bmiKgM2: bmi, surgery, mobility, factors }) {
    const byAge: Item = [[41, 61, 75].filter((from) => age >= from).length, 'Age'];
    const items = [byAge, bmi > 25 && ([1, 'BMI over 25'] as const), SURGERY[surgery], MOBILITY[mobility]];
    const bands = [
      [0, 'Low risk'],
      [2, 'Moderate risk'],
      [3, 'High risk'],
      [5, 'Highest risk'],
    ] as const;
    return { ...score([...items, ...factors.map((factor) => CAPRINI[factor])], bands), warnings: adultsOnly(age) };
  },
});

const PADUA = {
  cancer: [3, 'Active cancer'],
  previousVte: [3, 'Previous venous thromboembolism'],
  immobility: [3, 'Reduced mobility for 3 days or more'],
  thrombophilia: [3, 'Thrombophilia'],
  trauma: [2, 'Trauma or surgery within a month'],
  organFailure: [1, 'Heart or respiratory failure'],
  infarction: [1, 'Acute myocardial infarction or ischaemic stroke'],
  infection: [1, 'Acute infection or rheumatological disorder'],
  hormones: [1, 'Hormonal treatment'],
} as const;

export const padua = calculator({
  name: 'padua',
  title: 'Padua score (VTE risk in medical patients)',
  group: 'Scores',
  formula: 'The sum of the points. Age 70 or over is 1, and a BMI of 30 or over is 1. 4 or more is high risk.',
  source: 'The table in AJHP 2020, and Guideline Central.',
  fields: { ageYears, bmiKgM2, factors: checklist('Risk factors', PADUA) },
  compute: ({ ageYears: age, bmiKgM2: bmi, factors }) => ({
    ...score(
      [age >= 70 && [1, 'Age 70 or over'], bmi >= 30 && [1, 'BMI 30 or over'], ...factors.map((each) => PADUA[each])],
      [
        [0, 'Low risk'],
        [4, 'High risk'],
      ],
    ),
    warnings: adultsOnly(age),
  }),
});
