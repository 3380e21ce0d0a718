import type { Content } from './calculator.js';

export interface ReferenceTable extends Content {
  readonly headers: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly note: string;
}

export const REFERENCE_TABLES: ReferenceTable[] = [
  {
    name: 'gentamicin-precautions',
    title: 'Gentamicin precautions',
    group: 'Tables',
    revision: 1,
    source: 'A 2011 secondary transcription of Therapeutic Guidelines (pharmacology-notes). It is dated.',
    headers: ['Advice', 'When the patient has'],
    rows: [
      ['Do not give', 'Had damage to hearing or balance from an aminoglycoside'],
      ['Do not give', 'Had a serious allergic reaction to an aminoglycoside'],
      ['Avoid beyond 48 to 72 hours', 'Hearing loss, or a problem with balance'],
      ['Avoid beyond 48 to 72 hours', 'A neuromuscular disorder, such as myasthenia gravis'],
      ['Avoid beyond 48 to 72 hours', 'Chronic liver disease, or bilirubin over 90 µmol/L'],
      ['Avoid beyond 48 to 72 hours', 'Chronic kidney failure, or worsening kidney function'],
    ],
    note: 'Newer guidelines may be stricter. In sepsis, do not delay the first antibiotic: choose another one.',
  },
  {
    name: 'sepsis-signs',
    title: 'Signs of sepsis in adults',
    group: 'Tables',
    revision: 1,
    source:
      "The shock thresholds are the ones that Wardlight's pathways use. The first three rows are qSOFA as recalled, and unverified.",
    headers: ['Sign', 'Threshold', 'Suggests'],
    rows: [
      ['Respiratory rate', '22 a minute or more', 'Sepsis'],
      ['Systolic pressure', '100 mmHg or less', 'Sepsis'],
      ['Mental state', 'Newly altered', 'Sepsis'],
      ['Systolic pressure', 'Under 90 mmHg', 'Septic shock'],
      ['Mean arterial pressure', 'Under 65 mmHg', 'Septic shock'],
      ['Lactate', 'Over 2 mmol/L', 'Septic shock'],
    ],
    note: 'Their absence does not rule sepsis out. If you suspect it, do not delay the first dose.',
  },
  {
    name: 'r1-side-chains',
    title: 'Beta-lactams with similar R1 side chains',
    group: 'Tables',
    revision: 1,
    source: 'SA Health; the last two rows are from PMC5113146.',
    headers: ['Drugs', 'Their R1 side chains'],
    rows: [
      ['Ampicillin, cefalexin, cefaclor', 'Identical'],
      ['Amoxicillin', 'Similar to ampicillin, cefalexin and cefaclor'],
      ['Ceftriaxone, cefotaxime, cefepime', 'Identical'],
      ['Cefuroxime', 'Similar to ceftriaxone, cefotaxime, cefepime and ceftazidime'],
      ['Cefazolin', 'Shared with none'],
      ['Ceftazidime, aztreonam', 'Shared or similar'],
      ['Benzylpenicillin, phenoxymethylpenicillin, cefalotin, cefoxitin', 'Shared or similar'],
    ],
    note: 'A different side chain does not make a drug safe after a severe reaction. Seek advice.',
  },
];
