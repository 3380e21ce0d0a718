import { EARLY_CEPHALOSPORINS, UNVERIFIED, outside, rulesOf } from './rule.js';

const [never, poorly] = [rulesOf('inactive', UNVERIFIED), rulesOf('unreliable', UNVERIFIED)];

/** Whether a drug gets to a site, whatever the organism. */
export const REACH = [
  never('By mouth, this drug is not absorbed', '', 'notAbsorbed', { given: 'oral', at: outside('gut', 'throat') }),
  never('This drug works only in the bladder', '', 'urineOnly', { at: outside('bladder', 'gut') }),
  never('Nitrofurantoin does not work in the gut', '', 'nitrofurantoin', { at: ['gut'] }),
  never('By mouth, fosfomycin works only in the bladder', '', 'fosfomycin', {
    given: 'oral',
    at: outside('bladder', 'kidney'),
  }),
  poorly('By mouth, fosfomycin reaches the kidney poorly', '', 'fosfomycin', { given: 'oral', at: ['kidney'] }),
  never('Injected glycopeptides do not reach the inside of the gut', '', 'glycopeptides', {
    given: 'injected',
    at: ['gut'],
  }),
  never('Lung surfactant inactivates daptomycin', '', 'daptomycin', { at: ['lung'] }),
  poorly('Aminoglycosides alone reach the lung poorly', '', 'aminoglycosides', { given: 'injected', at: ['lung'] }),
  poorly(
    'This drug stays in the tissues, and reaches low levels in the blood',
    '',
    'tigecycline, eravacycline, omadacycline, trimethoprim',
    { at: ['blood', 'heart'] },
  ),
  poorly(
    'Too little of this drug reaches the urine',
    '',
    'moxifloxacin, tigecycline, eravacycline, macrolides, lincosamides, echinocandins, voriconazole, posaconazole, itraconazole, isavuconazole but azithromycin',
    { at: ['bladder', 'kidney'] },
  ),
  poorly(
    'Too little of this drug reaches the CSF',
    '',
    `${EARLY_CEPHALOSPORINS}, Penicillin with inhibitor, macrolides, lincosamides, aminoglycosides, polymyxins, tigecycline, daptomycin, teicoplanin, dalbavancin, ertapenem, fusidic acid, benzathine benzylpenicillin, echinocandins, itraconazole, posaconazole`,
    { at: ['brain'] },
  ),
  poorly('By mouth, a beta-lactam does not reach enough in the CSF', '', 'betaLactam', {
    given: 'oral',
    at: ['brain'],
  }),
  poorly('By mouth, a cephalosporin is not enough for endocarditis', '', 'cephalosporins', {
    given: 'oral',
    at: ['heart'],
  }),
  poorly('Too little of an echinocandin reaches the eye', '', 'echinocandins', { at: ['eye'] }),
];
