import type { Reason } from '#stewardship/contract';

// Model-written, to make lists look lived in. None of it is dosing advice.

export type Prescription = readonly [drug: string, dose: string, unit: string, route: string, frequency: string];

export interface Illness {
  readonly indication: string;
  readonly first: readonly Prescription[];
  /** What the team would advise, and what is prescribed if the advice is taken. */
  readonly advice: Reason;
  readonly then: readonly Prescription[];
}

export const INFECTIONS: readonly Illness[] = [
  {
    indication: 'Community-acquired pneumonia',
    first: [
      ['Ceftriaxone', '1', 'g', 'IV', 'daily'],
      ['Doxycycline', '100', 'mg', 'PO', 'twice daily'],
    ],
    advice: 'intravenousTxTooLong',
    then: [['Amoxicillin', '1', 'g', 'PO', '8-hourly']],
  },
  {
    indication: 'Cellulitis',
    first: [['Flucloxacillin', '2', 'g', 'IV', '6-hourly']],
    advice: 'intravenousTxTooLong',
    then: [['Cefalexin', '500', 'mg', 'PO', '6-hourly']],
  },
  {
    indication: 'Pyelonephritis',
    first: [['Ceftriaxone', '1', 'g', 'IV', 'daily']],
    advice: 'microMismatch',
    then: [['Ciprofloxacin', '500', 'mg', 'PO', '12-hourly']],
  },
  {
    indication: 'Intra-abdominal infection',
    first: [['Piperacillin-tazobactam', '4.5', 'g', 'IV', '8-hourly']],
    advice: 'intravenousTxTooLong',
    then: [['Amoxicillin-clavulanate', '875/125', 'mg', 'PO', '12-hourly']],
  },
  {
    indication: 'Sepsis, source unknown',
    first: [
      ['Meropenem', '1', 'g', 'IV', '8-hourly'],
      ['Vancomycin', '1', 'g', 'IV', '12-hourly'],
    ],
    advice: 'changeAntimicrobial',
    then: [['Cefazolin', '2', 'g', 'IV', '8-hourly']],
  },
  {
    indication: 'Cystitis',
    first: [['Trimethoprim', '300', 'mg', 'PO', 'daily']],
    advice: 'cease',
    then: [],
  },
  {
    indication: 'Surgical prophylaxis',
    first: [['Cefazolin', '2', 'g', 'IV', '8-hourly']],
    advice: 'cease',
    then: [],
  },
];

/** Other drugs, each with the percentage of patients who are on it. */
export const BACKGROUND: readonly (readonly [percent: number, choices: readonly Prescription[]])[] = [
  [70, [['Paracetamol', '1', 'g', 'PO', '6-hourly']]],
  [30, [['Pantoprazole', '40', 'mg', 'PO', 'daily']]],
  [
    65,
    [
      ['Enoxaparin', '40', 'mg', 'SC', 'daily'],
      ['Enoxaparin', '40', 'mg', 'SC', 'daily'],
      ['Heparin', '5000', 'units', 'SC', '12-hourly'],
      ['Apixaban', '5', 'mg', 'PO', 'twice daily'],
    ],
  ],
  [
    35,
    [
      ['Oxycodone', '5', 'mg', 'PO', '4-hourly when required'],
      ['Tramadol', '50', 'mg', 'PO', '6-hourly when required'],
      ['Fentanyl patch 12 mcg/h', '1', 'patch', 'TD', '72-hourly'],
      ['Oxycodone MR', '40', 'mg', 'PO', '12-hourly'],
    ],
  ],
  [35, [['Docusate and senna', '2', 'tablets', 'PO', 'twice daily']]],
  [12, [['Temazepam', '10', 'mg', 'PO', 'at night when required']]],
];

/** The frequencies that a few patients are charted by mistake, so that the dose checks have something to find. */
export const SLIPS: Partial<Record<string, string>> = {
  Flucloxacillin: '12-hourly',
  'Piperacillin-tazobactam': '12-hourly',
  Meropenem: '12-hourly',
  Apixaban: 'daily',
  Heparin: '4-hourly',
  'Oxycodone MR': '6-hourly',
};

export const IPU_REQUESTS = [
  {
    drug: 'Dalbavancin',
    dose: '1500 mg IV once',
    indication: 'Skin infection, unsuited to home IV',
    costDollars: 4200,
  },
  { drug: 'Fidaxomicin', dose: '200 mg orally twice daily', indication: 'Recurrent C. difficile', costDollars: 1900 },
  { drug: 'Fosfomycin', dose: '3 g orally once', indication: 'Resistant urinary infection', costDollars: 60 },
  { drug: 'Pristinamycin', dose: '1 g orally 8-hourly', indication: 'Prosthetic joint infection', costDollars: 850 },
  { drug: 'Isavuconazole', dose: '200 mg orally daily', indication: 'Invasive aspergillosis', costDollars: null },
];
