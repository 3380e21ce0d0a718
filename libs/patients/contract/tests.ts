import { z } from 'zod';
import { keysOf } from '#kernel';

/** The tests that are recognised, each with the unit that its values are converted to. Others are kept as written. */
export const TESTS = {
  creatinine: { name: 'Creatinine', unit: 'µmol/L' },
  wcc: { name: 'White cell count', unit: '10^9/L' },
  neutrophils: { name: 'Neutrophils', unit: '10^9/L' },
  crp: { name: 'CRP', unit: 'mg/L' },
  albumin: { name: 'Albumin', unit: 'g/L' },
  lactate: { name: 'Lactate', unit: 'mmol/L' },
  haemoglobin: { name: 'Haemoglobin', unit: 'g/L' },
  platelets: { name: 'Platelets', unit: '10^9/L' },
  inr: { name: 'INR', unit: '' },
  aptt: { name: 'APTT', unit: 's' },
  potassium: { name: 'Potassium', unit: 'mmol/L' },
  ck: { name: 'Creatine kinase', unit: 'U/L' },
  alt: { name: 'ALT', unit: 'U/L' },
  ast: { name: 'AST', unit: 'U/L' },
  hcg: { name: 'hCG', unit: 'IU/L' },
  qtc: { name: 'QTc', unit: 'ms' },
  vancomycin: { name: 'Vancomycin level', unit: 'mg/L' },
  gentamicin: { name: 'Gentamicin level', unit: 'mg/L' },
  tobramycin: { name: 'Tobramycin level', unit: 'mg/L' },
  amikacin: { name: 'Amikacin level', unit: 'mg/L' },
  teicoplanin: { name: 'Teicoplanin level', unit: 'mg/L' },
  voriconazole: { name: 'Voriconazole level', unit: 'mg/L' },
  temperature: { name: 'Temperature', unit: '°C' },
  heartRate: { name: 'Heart rate', unit: '/min' },
  respiratoryRate: { name: 'Respiratory rate', unit: '/min' },
  systolicPressure: { name: 'Systolic pressure', unit: 'mmHg' },
  oxygenSaturation: { name: 'Oxygen saturation', unit: '%' },
  weight: { name: 'Weight', unit: 'kg' },
  height: { name: 'Height', unit: 'cm' },
} as const;

export const test = z.enum(keysOf(TESTS));
export type Test = z.infer<typeof test>;

/** Beside a value, 10^9/L would read as more digits. */
export const formatUnit = (unit: string) => unit.replace(/^10\^9/, '× 10⁹');

export const comparator = z.enum(['<', '<=', '>', '>=']);
export type Comparator = z.infer<typeof comparator>;
