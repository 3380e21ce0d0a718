import type { Test } from '#patients/contract';
import type { Prescription } from './prescriptions.js';

// Model-written, so that each kind of flag has a patient or two. Many are mistakes on purpose. None of it is dosing advice.

export interface Case {
  readonly ward: string;
  /** What `drugs` are for. */
  readonly indication: string;
  readonly drugs: readonly Prescription[];
  readonly others?: readonly Prescription[];
  readonly allergy?: readonly [substance: string, reaction: string];
  /** Makes the patient a woman of 31. */
  readonly isPregnant?: true;
  readonly culture?: readonly [specimen: string, organism: string, ...resists: string[]];
  /** One a day from admission. The last goes on. */
  readonly results?: Partial<Record<Test, readonly number[]>>;
  /** Why the first drug's doses were not given late on the fourth day. */
  readonly missed?: string;
}

const CEFTRIAXONE: Prescription = ['Ceftriaxone', '1', 'g', 'IV', 'daily'];
const FLUCLOXACILLIN: Prescription = ['Flucloxacillin', '2', 'g', 'IV', '6-hourly'];
const MEROPENEM: Prescription = ['Meropenem', '1', 'g', 'IV', '8-hourly'];
const PIPERACILLIN: Prescription = ['Piperacillin-tazobactam', '4.5', 'g', 'IV', '8-hourly'];
const VANCOMYCIN: Prescription = ['Vancomycin', '1.5', 'g', 'IV', '12-hourly'];
const WARFARIN: Prescription = ['Warfarin', '5', 'mg', 'PO', 'daily'];
const APIXABAN: Prescription = ['Apixaban', '5', 'mg', 'PO', 'twice daily'];

const WORSENING = {
  temperature: [38.6, 38.4, 38.9, 39.1, 39.3],
  crp: [120, 185, 240, 276, 301],
  wcc: [14, 16, 18.5, 21],
};
const FAILING_KIDNEYS = [88, 94, 121, 168, 214];

export const CASES: readonly Case[] = [
  {
    ward: 'Medical 1',
    indication: 'Cellulitis',
    drugs: [FLUCLOXACILLIN],
    results: WORSENING,
    culture: ['Blood culture', 'Staphylococcus aureus', 'Flucloxacillin'],
  },
  {
    ward: 'Aged care',
    indication: 'Pyelonephritis',
    drugs: [CEFTRIAXONE],
    results: WORSENING,
    culture: ['Blood culture', 'Escherichia coli', 'Ceftriaxone', 'Ciprofloxacin', 'Trimethoprim'],
  },
  {
    ward: 'ICU',
    indication: 'Intra-abdominal infection',
    drugs: [MEROPENEM],
    culture: ['Blood culture', 'Candida albicans'],
    results: { crp: [210, 160, 150, 190, 235] },
  },
  {
    ward: 'Orthopaedic',
    indication: 'Prosthetic joint infection',
    drugs: [VANCOMYCIN, PIPERACILLIN],
    culture: ['Joint fluid', 'Staphylococcus aureus', 'Flucloxacillin', 'Clindamycin'],
    results: { creatinine: FAILING_KIDNEYS, vancomycin: [0, 16, 22, 29, 34] },
  },
  {
    ward: 'Cardiology',
    indication: 'Endocarditis',
    drugs: [['Flucloxacillin', '2', 'g', 'IV', '4-hourly']],
    culture: ['Blood culture', 'Staphylococcus aureus'],
    missed: 'No IV access',
  },
  {
    ward: 'Respiratory',
    indication: 'Hospital-acquired pneumonia',
    drugs: [PIPERACILLIN],
    allergy: ['Penicillin', 'anaphylaxis'],
  },
  {
    ward: 'Medical 2',
    indication: 'Pyelonephritis',
    drugs: [MEROPENEM],
    culture: ['Urine', 'Escherichia coli'],
    others: [['Sodium valproate', '500', 'mg', 'PO', 'twice daily']],
  },
  { ward: 'General', indication: 'Pyelonephritis', drugs: [['Nitrofurantoin', '100', 'mg', 'PO', '6-hourly']] },
  {
    ward: 'General',
    indication: 'Cellulitis',
    drugs: [['Doxycycline', '100', 'mg', 'PO', '12-hourly']],
    isPregnant: true,
  },
  { ward: 'Surgical', indication: 'Cellulitis', drugs: [['Cefalexin', '5000', 'mg', 'PO', '6-hourly']] },
  {
    ward: 'Renal',
    indication: 'Shingles',
    drugs: [['Valaciclovir', '1', 'g', 'PO', '8-hourly']],
    results: { creatinine: [410, 402, 415, 408] },
  },
  {
    ward: 'Haematology',
    indication: 'Prosthetic joint infection',
    results: { platelets: [190, 150, 112, 78, 46] },
    drugs: [['Linezolid', '600', 'mg', 'PO', '12-hourly']],
    others: [['Sertraline', '100', 'mg', 'PO', 'daily']],
  },
  { ward: 'Surgical', indication: 'Pyelonephritis', drugs: [['Gentamicin', '320', 'mg', 'IV', 'daily']] },
  {
    ward: 'Surgical',
    indication: 'Intra-abdominal infection',
    drugs: [PIPERACILLIN, ['Metronidazole', '500', 'mg', 'IV', '12-hourly']],
  },
  {
    ward: 'Aged care',
    indication: 'Asymptomatic bacteriuria',
    culture: ['Urine', 'Escherichia coli'],
    drugs: [['Cefalexin', '500', 'mg', 'PO', '12-hourly']],
  },
  {
    ward: 'Medical 1',
    indication: 'Pyelonephritis',
    drugs: [PIPERACILLIN],
    culture: ['Urine', 'Escherichia coli'],
    results: { creatinine: [78, 74, 70] },
  },
  {
    ward: 'Respiratory',
    indication: 'Community-acquired pneumonia',
    results: { inr: [2.4, 2.9, 3.8, 5.1, 6.2] },
    drugs: [['Clarithromycin', '500', 'mg', 'PO', '12-hourly']],
    others: [WARFARIN],
  },
  {
    ward: 'Cardiology',
    indication: 'Atrial fibrillation',
    drugs: [APIXABAN, WARFARIN],
    results: { inr: [2.3, 2.5, 2.8] },
  },
  { ward: 'Medical 2', indication: 'Pulmonary embolism', drugs: [APIXABAN], missed: 'Not in stock' },
  {
    ward: 'Orthopaedic',
    indication: 'VTE prophylaxis',
    drugs: [['Heparin', '5000', 'units', 'SC', '12-hourly']],
    results: { platelets: [280, 262, 190, 121, 84] },
  },
  {
    ward: 'Renal',
    indication: 'Pain',
    drugs: [['Morphine', '10', 'mg', 'PO', '4-hourly']],
    results: { creatinine: [380, 395, 402], respiratoryRate: [16, 15, 13, 10, 7] },
  },
  {
    ward: 'Orthopaedic',
    indication: 'Pain',
    drugs: [['Oxycodone MR', '40', 'mg', 'PO', '12-hourly']],
    others: [['Diazepam', '5', 'mg', 'PO', '8-hourly']],
  },
];
