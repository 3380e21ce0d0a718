import { AMINOPENICILLINS, ANTISTAPHYLOCOCCALS, CEFTRIAXONE, EUCAST, FIRST_GENERATION } from './rule.js';
import { GRAM_NEGATIVE_BETA_LACTAMS, IMIPENEM, NATURAL_PENICILLINS, OXACILLIN, PLAIN_CARBAPENEMS } from './rule.js';
import { UNVERIFIED, WITH_INHIBITOR, rulesOf } from './rule.js';

const [follows, ifSusceptible, ifResistant] = [
  rulesOf('followsTest', EUCAST),
  rulesOf('followsSusceptible', EUCAST),
  rulesOf('followsResistant', EUCAST),
];
const [alsoSusceptible, alsoResistant] = [
  rulesOf('followsSusceptible', UNVERIFIED),
  rulesOf('followsResistant', UNVERIFIED),
];

/** What the result for one drug says of another that was not tested. */
export const SURROGATE_RULES = [
  follows('Amoxicillin and ampicillin follow each other', '', AMINOPENICILLINS, { tested: AMINOPENICILLINS }),
  follows('Ceftriaxone and cefotaxime follow each other', '', CEFTRIAXONE, { tested: CEFTRIAXONE }),
  follows(
    'Oxacillin and cefoxitin stand for the penicillinase-stable beta-lactams',
    'Staphylococcus',
    `${ANTISTAPHYLOCOCCALS}, ${WITH_INHIBITOR}, cephalosporins, carbapenems but ${GRAM_NEGATIVE_BETA_LACTAMS}, ceftaroline, ceftobiprole`,
    { tested: OXACILLIN },
  ),
  follows(
    'Benzylpenicillin stands for the penicillinase-labile penicillins',
    'Staphylococcus',
    `phenoxymethylpenicillin, ${AMINOPENICILLINS}, piperacillin, ticarcillin`,
    { tested: 'benzylpenicillin' },
  ),
  ifSusceptible(
    'A streptococcus that penicillin treats is treated by other beta-lactams',
    'Streptococcus',
    `betaLactam but ${GRAM_NEGATIVE_BETA_LACTAMS}, ${ANTISTAPHYLOCOCCALS}`,
    { tested: 'benzylpenicillin' },
  ),
  ifSusceptible(
    'Penicillin stands for flucloxacillin in these streptococci',
    'Beta-haemolytic Streptococcus but Streptococcus group B',
    ANTISTAPHYLOCOCCALS,
    { tested: 'benzylpenicillin' },
  ),
  ifSusceptible(
    'The oxacillin screen excludes beta-lactam resistance in pneumococci',
    'Streptococcus pneumoniae',
    `${NATURAL_PENICILLINS}, ${AMINOPENICILLINS}, ${CEFTRIAXONE}, cefepime, cefuroxime, carbapenems`,
    { tested: 'oxacillin' },
  ),
  ifResistant(
    'A streptococcus that resists benzylpenicillin is not treated by its near kin',
    'Streptococcus',
    `phenoxymethylpenicillin, ${AMINOPENICILLINS}`,
    { tested: 'benzylpenicillin' },
  ),
  follows(
    'Ampicillin stands for other penicillins and imipenem in enterococci',
    'Enterococcus',
    `${WITH_INHIBITOR}, piperacillin, ${IMIPENEM} but ticarcillin-clavulanate`,
    { tested: AMINOPENICILLINS },
  ),
  ifSusceptible(
    'Penicillin stands for amoxicillin in this organism',
    'Enterococcus, Anaerobes, Pasteurella, Kingella, Neisseria meningitidis, Listeria',
    `${AMINOPENICILLINS}, ${WITH_INHIBITOR}`,
    { tested: 'benzylpenicillin' },
  ),
  alsoResistant(
    'An enterococcus that resists ampicillin resists benzylpenicillin',
    'Enterococcus',
    NATURAL_PENICILLINS,
    { tested: AMINOPENICILLINS },
  ),
  alsoSusceptible('What amoxicillin treats, it treats with an inhibitor too', '', WITH_INHIBITOR, {
    tested: AMINOPENICILLINS,
  }),
  alsoResistant('What resists a penicillin with its inhibitor resists it alone', '', AMINOPENICILLINS, {
    tested: WITH_INHIBITOR,
  }),
  alsoResistant(
    'What resists ceftriaxone resists earlier cephalosporins and amoxicillin',
    'Enterobacterales',
    `${FIRST_GENERATION}, cefuroxime, cefaclor, cefixime, cefpodoxime, cefdinir, ${AMINOPENICILLINS}`,
    { tested: CEFTRIAXONE },
  ),
  alsoSusceptible(
    'What a first-generation cephalosporin treats, later ones do',
    'Enterobacterales',
    `${CEFTRIAXONE}, cefepime, ${PLAIN_CARBAPENEMS}`,
    { tested: 'cefazolin' },
  ),
  rulesOf('followsTest', UNVERIFIED)(
    'Cefazolin and cefalexin stand for each other in the urine',
    'Enterobacterales',
    FIRST_GENERATION,
    { tested: 'cefazolin, cefalexin', at: ['bladder'] },
  ),
  alsoResistant('What resists meropenem resists the other carbapenems', 'Gram-negative bacteria', PLAIN_CARBAPENEMS, {
    tested: 'meropenem',
  }),
  alsoSusceptible('What ertapenem treats, meropenem does', 'Enterobacterales', 'meropenem', { tested: 'ertapenem' }),
  alsoResistant('What resists co-trimoxazole resists trimethoprim', '', 'trimethoprim', { tested: 'co-trimoxazole' }),
  alsoSusceptible('What trimethoprim treats, co-trimoxazole does', '', 'co-trimoxazole', { tested: 'trimethoprim' }),
  ifResistant(
    'Resistance to one fluoroquinolone crosses to the others',
    'Enterobacterales, Staphylococcus, Pseudomonas, Haemophilus, Neisseria',
    'fluoroquinolones but delafloxacin',
    { tested: 'ciprofloxacin, levofloxacin' },
  ),
  rulesOf('followsTest', UNVERIFIED)(
    'The pefloxacin screen stands for the fluoroquinolones',
    'Salmonella',
    'ciprofloxacin, levofloxacin, ofloxacin',
    {
      tested: 'pefloxacin',
    },
  ),
  follows(
    'Erythromycin stands for the other macrolides',
    'Staphylococcus, Streptococcus, Moraxella, Campylobacter, Kingella',
    'macrolides',
    { tested: 'erythromycin' },
  ),
  ifSusceptible('Tetracycline stands for doxycycline and minocycline', '', 'doxycycline, minocycline', {
    tested: 'tetracycline',
  }),
  ifSusceptible(
    'Vancomycin stands for the lipoglycopeptides',
    'Staphylococcus, Streptococcus, Enterococcus',
    'dalbavancin, oritavancin, telavancin',
    { tested: 'vancomycin' },
  ),
  ifSusceptible('Linezolid stands for tedizolid', '', 'tedizolid', { tested: 'linezolid' }),
  rulesOf('followsTest', UNVERIFIED)('The echinocandins follow one another', 'Candida', 'echinocandins', {
    tested: 'anidulafungin, micafungin',
  }),
];
