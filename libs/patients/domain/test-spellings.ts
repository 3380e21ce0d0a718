import { UMOL_L_PER_MG_DL } from '#calculators/domain';
import { HEIGHT_CM, WEIGHT_KG, type Test } from '#patients/contract';

type Range = readonly [min: number, max: number];

export interface Spellings {
  /** Matched whole, in lower case and without spaces or punctuation, so that urine creatinine is never taken for it. */
  readonly names: RegExp;
  readonly loinc: readonly string[];
  /** Laboratories give the same name to this test of urine or another fluid. */
  readonly isRunOnOtherFluids?: true;
  /** For each spelling of a unit, the factor to the standard one, or the conversion. */
  readonly units: readonly (readonly [RegExp, number | ((value: number) => number)])[];
  /** Wide limits of our own, in the standard unit. They catch slips, and are not reference ranges. */
  readonly possible: Range;
  /** A value with no unit is taken to be in the standard one only here, where no other usual unit could be meant. */
  readonly bare: Range | null;
}

const cellCount = (names: RegExp, loinc: string[], max: number): Spellings => ({
  names,
  loinc,
  possible: [0, max],
  bare: [0, max / 2],
  units: [
    [/^(x?10[e^*]?9\/l|g\/l|giga\.l-1|\/nl|(k|thou|x?10[e^*]?3)\/(ul|mm3))$/, 1],
    [/^((\{?cells\}?)?\/(ul|mm3)|x?10[e^*]?6\/l)$/, 0.001],
  ],
});

const TIMING = '(trough|peak|random|pre(dose)?|post(dose)?)';

const level = (drug: string, loinc: string[]): Spellings => ({
  names: new RegExp(`^${TIMING}?(${drug})(level|concentration|conc|assay)?${TIMING}?(level|concentration)?$`),
  loinc,
  units: [[/^(mg\/l|ug\/ml)$/, 1]],
  possible: [0, 500],
  bare: [0, 500],
});

const oneUnit = (names: RegExp, loinc: string[], unit: RegExp, possible: Range): Spellings => ({
  names,
  loinc,
  possible,
  bare: possible,
  units: [[unit, 1]],
});

const GRAMS_PER_LITRE: Spellings['units'] = [
  [/^g\/l$/, 1],
  [/^g\/dl$/, 10],
];
const ENZYME_UNITS: Spellings['units'] = [
  [/^(\[?i?u\]?|units?|intl?\.?units?)\/l$/, 1],
  [/^ukat\/l$/, 60],
];
const enzyme = (names: RegExp, loinc: string[], max: number): Spellings => ({
  names,
  loinc,
  units: ENZYME_UNITS,
  possible: [0, max],
  bare: [0, max],
});
const PER_MINUTE = /^(bpm|(\{?(beats|breaths)\}?|1)?\/min(ute)?)$/;

/** These have no specimen. */
export const AT_THE_BEDSIDE: readonly Test[] = [
  'temperature',
  'heartRate',
  'respiratoryRate',
  'systolicPressure',
  'qtc',
  'weight',
  'height',
];

/** The LOINC codes are unverified against a LOINC release. Factors follow from the units and molar masses. */
export const SPELLINGS: Record<Test, Spellings> = {
  creatinine: {
    names: /^(creatinine|creat|cr|scr)(level)?$/,
    isRunOnOtherFluids: true,
    loinc: ['2160-0', '14682-9', '38483-4', '59826-8', '21232-4', '35203-9', '77140-2'],
    units: [
      [/^umol\/l$/, 1],
      [/^mmol\/l$/, 1000],
      [/^mg\/dl$/, UMOL_L_PER_MG_DL],
    ],
    possible: [1, 5000],
    bare: [25, 5000],
  },
  wcc: {
    ...cellCount(
      /^(wcc|wbc|white(blood)?cells?|leu[ck]ocytes?)(count)?$/,
      ['6690-2', '26464-8', '804-5', '33256-9', '49498-9'],
      1000,
    ),
    isRunOnOtherFluids: true,
  },
  neutrophils: {
    ...cellCount(/^(anc|(absolute)?neutrophils?(count)?)$/, ['751-8', '26499-4', '753-4'], 500),
    isRunOnOtherFluids: true,
    bare: null, // It may be a percentage.
  },
  crp: {
    names: /^(crp|creactiveprotein)$/,
    loinc: ['1988-5'],
    possible: [0, 1500],
    bare: [0, 1500],
    units: [
      [/^mg\/l$/, 1],
      [/^mg\/dl$/, 10],
    ],
  },
  albumin: {
    names: /^(albumin|alb)$/,
    loinc: ['1751-7', '61151-7', '61152-5', '2862-1'],
    isRunOnOtherFluids: true,
    units: GRAMS_PER_LITRE,
    possible: [3, 90],
    bare: [10, 90],
  },
  lactate: {
    names: /^(lactate|lacticacid)$/,
    isRunOnOtherFluids: true,
    possible: [0, 50],
    bare: [0, 50],
    loinc: ['2524-7', '32693-4', '2518-9', '2519-7', '14118-4', '59032-3'],
    units: [
      [/^(mmol|meq)\/l$/, 1],
      [/^mg\/dl$/, 1 / 9.008],
    ],
  },
  haemoglobin: {
    names: /^(ha?emoglobin|hb|hgb)$/,
    loinc: ['718-7'],
    units: GRAMS_PER_LITRE,
    possible: [10, 300],
    bare: [30, 300],
  },
  platelets: cellCount(/^(platelets?|plts?)(count)?$/, ['777-3', '26515-7'], 5000),
  inr: oneUnit(
    /^(inr(pt)?|internationalnormali[sz]edratio)$/,
    ['6301-6', '34714-6'],
    /^(\{?(inr|ratio)\}?|1)$/,
    [0.3, 30],
  ),
  aptt: {
    ...oneUnit(/^(a?ptt|(activated)?partialthromboplastintime)$/, ['14979-9', '3173-2'], /^s(ec(ond)?s?)?$/, [0, 600]),
    bare: [12, 600], // Less may be a ratio.
  },
  potassium: {
    ...oneUnit(/^(potassium|k)(whole)?(level)?$/, ['2823-3', '6298-4'], /^(mmol|meq)\/l$/, [0, 30]),
    isRunOnOtherFluids: true,
  },
  ck: enzyme(/^(total)?(cp?k|creatine?(phospho)?kinase(cp?k)?)(total|level)?$/, ['2157-6'], 2_000_000),
  alt: enzyme(/^(alt|alat|sgpt|alanine(aminotransferase|transaminase))(alt|sgpt)?$/, ['1742-6', '1743-4'], 100_000),
  ast: enzyme(/^(ast|asat|sgot|asp[a-z]+(aminotransferase|transaminase))(ast|sgot)?$/, ['1920-8', '30239-8'], 100_000),
  hcg: {
    names: /^(quantitative|total)?(b|beta)?hcg(quant(itative)?|total|level)?$/,
    loinc: ['19080-1', '21198-7'],
    units: [[/^(\[?i?u\]?\/l|m\[?i?u\]?\/ml)$/, 1]],
    possible: [0, 10_000_000],
    bare: [0, 10_000_000],
  },
  qtc: {
    names: /^(ecg|ekg)?(qtc[bf]?|correctedqt)(interval)?(bazett|fridericia)?$/,
    loinc: ['8636-3'],
    units: [
      [/^(ms(ec)?|milliseconds?)$/, 1],
      [/^s(ec(ond)?s?)?$/, 1000],
    ],
    possible: [150, 1000],
    bare: [150, 1000],
  },
  vancomycin: level('vancomycin|vanco?', ['20578-1', '4092-3', '4090-7']),
  gentamicin: level('gentam[iy]cin|gent', ['35668-3', '3665-7', '3663-2']),
  tobramycin: level('tobramycin|tobra', ['35670-9']),
  amikacin: level('amikacin', ['35669-1']),
  teicoplanin: level('teicoplanin|teic', []),
  voriconazole: level('voriconazole|vori', []),
  temperature: {
    names: /^(body)?temp(erature)?$/,
    loinc: ['8310-5'],
    possible: [13, 47],
    bare: [13, 47],
    units: [
      [/^(°|deg(rees?)?)?(c|cel|celsius)$/, 1],
      [/^\[?(°|deg(rees?)?)?(f|fahrenheit)\]?$/, (degrees) => (degrees - 32) / 1.8],
    ],
  },
  heartRate: oneUnit(/^(heartrate|pulse(rate)?|hr)$/, ['8867-4'], PER_MINUTE, [0, 400]),
  respiratoryRate: oneUnit(/^(resp(iratory)?rate|rr)$/, ['9279-1'], PER_MINUTE, [0, 200]),
  systolicPressure: oneUnit(/^(systolic(bp|(blood)?pressure)?|sbp)$/, ['8480-6'], /^mm\[?hg\]?$/, [0, 400]),
  oxygenSaturation: oneUnit(/^(spo2|(oxygen|o2)sat(uration)?)$/, ['59408-5', '2708-6', '20564-1'], /^%$/, [0, 100]),
  weight: {
    names: /^(body)?weight$/,
    loinc: ['29463-7', '3141-9'],
    possible: WEIGHT_KG,
    bare: WEIGHT_KG,
    units: [
      [/^(kgs?|kilograms?)$/, 1],
      [/^(g|grams?)$/, 0.001],
      [/^(lbs?|\[lbav\]|pounds?)$/, 0.45359237],
    ],
  },
  height: {
    names: /^(body)?(height|length)$/,
    loinc: ['8302-2', '3137-7'],
    possible: HEIGHT_CM,
    bare: HEIGHT_CM,
    units: [
      [/^(cm|centimet(er|re)s?)$/, 1],
      [/^m$/, 100],
      [/^(in|\[ini\]|inch(es)?)$/, 2.54],
    ],
  },
};
