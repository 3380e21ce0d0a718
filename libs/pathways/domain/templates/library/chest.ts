import { tableCell, tableOf } from '#pathways/contract';
import { calculate, part, say } from '../script.js';
import { ADULT as A, NG250, NICE, WHO, type Dose } from './doses.js';
import {
  byAllergy,
  byClearance,
  byEsbl,
  byMrsa,
  byPregnancy,
  give,
  noAntibiotic,
  ownChoice,
  question,
  ring,
} from './tree.js';
import { SPECIALIST, unlessPregnant, unsourced, type Branch, type Course } from './tree.js';

const TO_TABLETS = 'at 48 hours, for a change to tablets';
const byMouth: Course = { source: NG250, duration: 5, review: 'at 3 days, or sooner if worse' };
const byVein: Course = { source: NG250, duration: 5, review: TO_TABLETS };
const ifAtypical = { ...byMouth, note: 'Add clarithromycin if you suspect an atypical organism.' };

const oralForAllergy = byPregnancy(give(byMouth, A.doxycycline), give(byMouth, A.erythromycin));
const ivForAllergy = unlessPregnant(give(byVein, A.levofloxacinIv));
const ceftriaxoneAndMacrolide = give({ ...byVein, source: `${WHO}, page 302` }, A.ceftriaxone, A.clarithromycinIv);

const HEAD = { boldText: true, cellColour: '#0b5566', textColour: '#ffffff' };
const risk = (points: string, words: string, cellColour: string) =>
  [points, words].map((text) => tableCell(text, { cellColour, textColour: '#1c2127' }));

export const PNEUMONIA: Branch = {
  ...question(
    'Severity',
    'How severe is the pneumonia?',
    [
      ['Low: CURB-65 of 0 or 1', byAllergy(give(byMouth, A.amoxicillin), oralForAllergy)],
      ['Moderate: CURB-65 of 2', byAllergy(give(ifAtypical, A.amoxicillin), oralForAllergy)],
      [
        'Moderate, and cannot take tablets',
        byAllergy(
          give(ownChoice({ ...ifAtypical, review: TO_TABLETS }), A.ampicillin),
          give(ownChoice(byVein), A.clarithromycinIv),
        ),
      ],
      [
        'High: CURB-65 of 3 or more',
        byAllergy(
          byClearance(30, give(byVein, A.coAmoxiclavIv, A.clarithromycinIv), ceftriaxoneAndMacrolide),
          ceftriaxoneAndMacrolide,
          ivForAllergy,
        ),
      ],
      [
        'Already approved, and needs longer',
        {
          title: 'Continuing treatment',
          widgets: [say('Ongoing approval', 'Check the cultures, and whether tablets would now do.')],
        },
      ],
    ],
    'CURB-65 gives a point each for confusion, urea over 7 mmol/L, 30 or more breaths a minute, low blood pressure, and an age of 65 or more.',
  ),
  after: [
    part('Table', {
      tableSettings: tableOf('SMART-COP', [
        [tableCell('Risk of needing ventilation or vasopressors', { ...HEAD, mergedColumns: 2 }), tableCell()],
        risk('0 to 2 points', 'Low', '#dcf2e5'),
        risk('3 or 4 points', 'One in eight', '#fdeec2'),
        risk('5 points or more', 'One in three, or higher', '#fde2e2'),
      ]),
    }),
    calculate('smart-cop'),
  ],
};

const hospital: Course = { source: NG250, duration: 5, review: 'at 48 hours with the cultures, and again at 5 days' };

function severeInHospital(more: Dose[]): Branch {
  const [carbapenem, quinolone] = [give(hospital, A.meropenem, ...more), give(hospital, A.levofloxacinIv, ...more)];
  return byEsbl(
    byAllergy(give(hospital, A.piperacillin, ...more), carbapenem, quinolone),
    byAllergy(carbapenem, carbapenem, quinolone),
  );
}

export const HOSPITAL_PNEUMONIA = question(
  'Severity',
  'Is it severe, or is resistance likely?',
  [
    ['Neither', byAllergy(give(hospital, A.coAmoxiclav), unlessPregnant(give(hospital, A.doxycycline)))],
    ['Severe, or resistance is likely', byMrsa(severeInHospital([]), severeInHospital([A.vancomycin]))],
    [
      'The patient is ventilated',
      ring(`intensive care and ${SPECIALIST}`, "The choice rests on this unit's organisms."),
    ],
  ],
  'Resistance is likelier after 5 days in hospital, recent broad antibiotics, or with severe lung disease or immunosuppression.',
);

const aspiration = unsourced(5, TO_TABLETS);
const aspirationByCeftriaxone = give(aspiration, A.ceftriaxone);

export const ASPIRATION = question('Pneumonia or pneumonitis', 'What has followed the aspiration?', [
  [
    'Symptoms for under 48 hours, and stable',
    noAntibiotic('Chemical pneumonitis usually settles. Look again at 48 hours, or sooner if worse.'),
  ],
  [
    'Pneumonia, and can take tablets',
    byAllergy(
      give({ ...aspiration, review: byMouth.review }, A.amoxicillin),
      unlessPregnant(give({ ...aspiration, review: byMouth.review }, A.doxycycline)),
    ),
  ],
  [
    'Pneumonia that needs IV treatment',
    byAllergy(
      byClearance(30, give(aspiration, A.coAmoxiclavIv), aspirationByCeftriaxone),
      aspirationByCeftriaxone,
      give(aspiration, A.clindamycin),
    ),
  ],
]);

const nice = (duration: number, note?: string): Course => ({ source: NICE, duration, review: byMouth.review, note });

export const COPD = question('Sputum', 'Has the sputum changed colour, or grown in volume or thickness?', [
  [
    'No',
    noAntibiotic('Many exacerbations are not bacterial. Treat the airways, and look again if the sputum changes.'),
  ],
  ['Yes', byAllergy(give(nice(5), A.amoxicillin), unlessPregnant(give(nice(5), A.doxycycline)))],
  [
    'Yes, and treatment is likely to fail',
    byAllergy(
      give(nice(5, 'Send sputum for culture.'), A.coAmoxiclav),
      ring(SPECIALIST, 'The choice rests on earlier sputum results.'),
    ),
  ],
]);

const macrolide = (course: Course) => byPregnancy(give(course, A.clarithromycin), give(course, A.erythromycin));

export const SORE_THROAT = question('Score', 'What is the FeverPAIN or Centor score?', [
  [
    'FeverPAIN 0 to 3, or Centor 0 to 2',
    noAntibiotic('Give pain relief. Look again if it worsens, or has not eased in a week.'),
  ],
  ['Higher, or at risk of rheumatic fever', byAllergy(give(nice(10), A.penicillinV), macrolide(nice(5)))],
  ['Stridor, drooling or trismus', ring('an ear, nose and throat surgeon', 'The airway is at risk.')],
]);

export const SINUSITIS = question('Course', 'How long has it lasted, and how ill is the patient?', [
  ['10 days or less', noAntibiotic('Give pain relief. Look again if it worsens, or lasts over 10 days.')],
  ['Over 10 days, and no better', byAllergy(give(nice(5), A.penicillinV), macrolide(nice(5)))],
  ['Very unwell', byAllergy(give(nice(5), A.coAmoxiclav), macrolide(nice(5)))],
  ['Signs in the eye or brain', ring('an ear, nose and throat surgeon', 'It may have spread.')],
]);
