import { z } from 'zod';
import { cell } from './cells.js';

export const product = z.object({
  name: cell.name('Product', 100),
  strength: cell.name('Strength', 60),
  source: cell.text('Source', 500),
});

export const AGE_GROUPS = ['adult', 'child', 'neonate'] as const;
export const DOSED_ROUTES = ['po', 'SL', 'PR', 'iv', 'im', 'sub', 'inhaled', 'patch'] as const;

/** The usual doses of one drug for one kind of patient. Rows raise flags for a pharmacist, and never advise a prescriber. */
export const doseRow = z.object({
  drug: cell.name('Drug', 100),
  title: cell.name('Title', 300),
  regimens: cell.list(
    'Usual doses',
    'Such as 1-2 g q8-12h; 15 mg/kg q24h max 1.5 g; up to 2 g once; 10 mg q12h for 7 days. Of a combination, its first ingredient',
  ),
  source: cell.text('Source', 500),
  routes: cell.choices('Routes', DOSED_ROUTES),
  ageGroup: cell.choice('Age group', AGE_GROUPS),
  indications: cell.list('Indications', 'Syndromes, or words of the indication. Blank for any'),
  products: cell.list('Products', 'Words of the order, or "modified release". Blank for any'),
  criteria: cell.list(
    'Criteria',
    'Such as CrCl under 30; weight under 61; age from 80; creatinine from 133; dialysis; with verapamil',
  ),
  criteriaNeeded: cell.number('Criteria needed', 1, 60, 'Blank for all of them'),
});
export type DoseRow = z.infer<typeof doseRow>;
