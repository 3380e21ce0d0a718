import { z } from 'zod';
import { keysOf } from '#kernel';

/** What a chart can answer. Each holds only when it is positively known, so a gap in the chart leaves the question to the user. */
export const CHART_FACTS = {
  noBetaLactamAllergy: 'Allergies are recorded, and none is to a beta-lactam',
  mildPenicillinAllergy: 'A mild allergy to a penicillin',
  severeBetaLactamAllergy: 'A severe allergy to a penicillin, or any to another beta-lactam',
  firstWeek: 'Under 7 days old',
  laterNeonate: '7 to 28 days old',
  youngInfant: '29 days to under 3 months old',
  olderChild: '3 months to 17 years old',
  from50OrPregnant: '50 years or older, or pregnant',
  under50NotPregnant: 'Under 50 years, and cannot be pregnant',
  male: 'Male',
  pregnant: 'Pregnant',
  notPregnant: 'Cannot be pregnant: male, under 10 or over 55',
  femaleNotPregnant: 'Female, and under 10 or over 55',
  clearanceUnder30: 'Clearance under 30 mL/min',
  clearanceFrom30: 'Clearance of 30 mL/min or more',
  clearanceUnder45: 'Clearance under 45 mL/min',
  clearanceFrom45: 'Clearance of 45 mL/min or more',
  mrsa: 'MRSA has been grown',
  noMrsa: 'No MRSA on the chart',
  esbl: 'An ESBL producer has been grown',
  noEsbl: 'No ESBL producer or other resistant Gram-negative on the chart',
};
export const chartFact = z.enum(keysOf(CHART_FACTS));
export type ChartFact = z.infer<typeof chartFact>;
