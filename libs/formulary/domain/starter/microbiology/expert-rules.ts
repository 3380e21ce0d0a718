import type { BodySite, Marker } from '#formulary/contract';
import { AMINOPENICILLINS, AMINOPENICILLINS_WITH_INHIBITOR, ANTISTAPHYLOCOCCALS, CEFTRIAXONE } from './rule.js';
import { EARLY_CEPHALOSPORINS, FIRST_GENERATION, GRAM_NEGATIVE_BETA_LACTAMS, IMIPENEM } from './rule.js';
import { NATURAL_PENICILLINS, NEWER_BETA_LACTAMS, PLAIN_CARBAPENEMS, THIRD_GENERATION } from './rule.js';
import { UNVERIFIED, outside, rulesOf } from './rule.js';

const EUCAST = 'EUCAST expert rules 3.3, by way of the AMR package';
const IDSA = 'IDSA guidance, read second-hand';
const BUNDLE = 'S. aureus guidelines, read second-hand';

const AUREUS = 'Staphylococcus aureus complex, Staphylococcus lugdunensis';
const DEEP: BodySite[] = ['blood', 'heart', 'brain'];
const METALLO: Marker[] = ['NDM', 'VIM', 'IMP'];
const CARBAPENEMASES: Marker[] = ['CPE', 'KPC', 'OXA-48', ...METALLO];
const WITH_INHIBITOR = `${AMINOPENICILLINS_WITH_INHIBITOR}, piperacillin-tazobactam, ticarcillin-clavulanate`;
const OXACILLIN = `${ANTISTAPHYLOCOCCALS}, cefoxitin`;

const [marks, barred] = [rulesOf('marks', EUCAST), rulesOf('inactive', EUCAST)];
const [follows, ifSusceptible, ifResistant] = [
  rulesOf('followsTest', EUCAST),
  rulesOf('followsSusceptible', EUCAST),
  rulesOf('followsResistant', EUCAST),
];
const [alsoSusceptible, alsoResistant] = [
  rulesOf('followsSusceptible', UNVERIFIED),
  rulesOf('followsResistant', UNVERIFIED),
];
const [idsa, bundle, doubtful] = [
  rulesOf('unreliable', IDSA),
  rulesOf('unreliable', BUNDLE),
  rulesOf('unreliable', UNVERIFIED),
];
const [useless, unlikely] = [rulesOf('inactive', UNVERIFIED), rulesOf('presumedInactive', IDSA)];

export const EXPERT_RULES = [
  marks('A staphylococcus that resists oxacillin or cefoxitin is meticillin-resistant', 'Staphylococcus', '', {
    tested: OXACILLIN,
    markers: ['MRSA'],
  }),
  marks(
    'An enterococcus that has come to resist vancomycin is VRE',
    'Enterococcus but Enterococcus gallinarum, Enterococcus casseliflavus',
    '',
    { tested: 'vancomycin', markers: ['VRE'] },
  ),
  rulesOf('marks', IDSA)(
    'Resistance to ceftriaxone suggests an ESBL',
    'Escherichia coli, Klebsiella, Proteus mirabilis but Klebsiella aerogenes',
    '',
    { tested: `${CEFTRIAXONE}, ceftazidime`, markers: ['ESBL'] },
  ),
  rulesOf('marks', IDSA)('Enterobacterales that resist a carbapenem are CRE', 'Enterobacterales', '', {
    tested: 'meropenem, ertapenem',
    markers: ['CRE'],
  }),
  rulesOf('marks', IDSA)('Acinetobacter that resists meropenem is carbapenem-resistant', 'Acinetobacter', '', {
    tested: 'meropenem, imipenem',
    markers: ['CRE'],
  }),

  barred('Meticillin-resistant staphylococci resist beta-lactams', '', 'betaLactam but ceftaroline, ceftobiprole', {
    markers: ['MRSA', 'mecA'],
  }),
  barred('VRE resists vancomycin', '', 'vancomycin', { markers: ['VRE'] }),
  rulesOf('presumedInactive', UNVERIFIED)(
    'VRE often resists other glycopeptides',
    '',
    'teicoplanin, dalbavancin, telavancin',
    { markers: ['VRE'] },
  ),
  rulesOf('presumedInactive', UNVERIFIED)(
    'Most VRE resists penicillins',
    'Enterococcus but Enterococcus faecalis',
    'betaLactam',
    { markers: ['VRE'] },
  ),
  barred(
    'Its beta-lactamase destroys penicillin and amoxicillin',
    '',
    `${NATURAL_PENICILLINS}, ${AMINOPENICILLINS}, piperacillin`,
    { markers: ['beta-lactamase'] },
  ),
  rulesOf('unreliable', EUCAST)('Its resistance to clindamycin is inducible', '', 'lincosamides', {
    markers: ['inducible clindamycin resistance'],
  }),
  unlikely(
    'An ESBL destroys penicillins, cephalosporins and aztreonam',
    '',
    `${AMINOPENICILLINS}, piperacillin, ticarcillin, ${EARLY_CEPHALOSPORINS}, ${THIRD_GENERATION}, cefepime, ceftaroline, ceftobiprole, aztreonam but cefoxitin, cefotetan`,
    { markers: ['ESBL'] },
  ),
  idsa(
    'Cephalosporins and aztreonam are unreliable against an ESBL, whatever the test',
    '',
    `${EARLY_CEPHALOSPORINS}, ${THIRD_GENERATION}, cefepime, ceftaroline, aztreonam`,
    { markers: ['ESBL'], at: outside('bladder') },
  ),
  idsa(
    'A penicillin with an inhibitor is unreliable against an ESBL outside the urinary tract, whatever the test',
    '',
    WITH_INHIBITOR,
    { markers: ['ESBL'], at: outside('bladder', 'kidney') },
  ),
  idsa(
    'Inducible AmpC can defeat this drug during treatment, whatever the test',
    'Enterobacter and its kin',
    `${EARLY_CEPHALOSPORINS}, ${THIRD_GENERATION}, aztreonam`,
    { at: outside('bladder') },
  ),
  idsa(
    'Piperacillin-tazobactam is unreliable in invasive infection with inducible AmpC',
    'Enterobacter and its kin',
    'piperacillin, piperacillin-tazobactam, ticarcillin-clavulanate',
    { at: DEEP },
  ),
  doubtful(
    'AmpC destroys most cephalosporins and penicillins',
    '',
    `penicillins, ${EARLY_CEPHALOSPORINS}, ${THIRD_GENERATION} but temocillin, mecillinam, pivmecillinam`,
    { markers: ['AmpC'], at: outside('bladder') },
  ),
  unlikely(
    'It resists carbapenems, and so most other beta-lactams',
    '',
    `betaLactam but ${NEWER_BETA_LACTAMS}, ceftolozane-tazobactam, aztreonam, ampicillin-sulbactam`,
    { markers: ['CRE', ...CARBAPENEMASES] },
  ),
  idsa(
    'A carbapenemase makes older beta-lactams unreliable, whatever the test',
    '',
    `betaLactam but ${NEWER_BETA_LACTAMS}, aztreonam`,
    { markers: CARBAPENEMASES, at: outside('bladder') },
  ),
  rulesOf('inactive', IDSA)(
    'Avibactam, vaborbactam and relebactam do not inhibit a metallo-beta-lactamase',
    '',
    'ceftazidime-avibactam, meropenem-vaborbactam, imipenem-cilastatin-relebactam, ceftolozane-tazobactam',
    { markers: METALLO },
  ),
  rulesOf('inactive', IDSA)(
    'Vaborbactam and relebactam do not inhibit OXA-48',
    '',
    'meropenem-vaborbactam, imipenem-cilastatin-relebactam',
    { markers: ['OXA-48'] },
  ),
  unlikely('Aztreonam alone seldom survives the enzymes that come with a carbapenemase', '', 'aztreonam', {
    markers: CARBAPENEMASES,
  }),
  rulesOf('together', IDSA)(
    'Ceftazidime-avibactam protects aztreonam, which a metallo-beta-lactamase spares',
    'Enterobacterales, Stenotrophomonas',
    'ceftazidime-avibactam, aztreonam',
  ),

  bundle('S. aureus in the blood needs intravenous therapy', AUREUS, 'antibacterials', {
    at: ['blood', 'heart'],
    given: 'oral',
  }),
  bundle(
    'This drug is not enough alone for S. aureus in the blood',
    AUREUS,
    'macrolides, lincosamides, tetracyclines, fluoroquinolones, aminoglycosides, folate antagonists, rifampicin, fusidic acid, fosfomycin, chloramphenicol',
    { at: ['blood', 'heart'] },
  ),
  bundle(
    'This drug treats S. aureus in the blood less well than an antistaphylococcal one',
    AUREUS,
    `${CEFTRIAXONE}, piperacillin-tazobactam`,
    { at: ['blood', 'heart'] },
  ),
  doubtful('Resistance soon emerges to rifampicin or fusidic acid alone', 'Staphylococcus', 'rifampicin, fusidic acid'),
  doubtful(
    'Clindamycin, folate antagonists and ertapenem do not treat enterococci',
    'Enterococcus',
    'lincosamides, co-trimoxazole, trimethoprim, ertapenem',
  ),
  doubtful(
    'This drug is not enough for enterococci in the blood',
    'Enterococcus',
    'fluoroquinolones, tetracyclines, macrolides, meropenem',
    { at: DEEP },
  ),
  doubtful('Vancomycin fails against Listeria', 'Listeria', 'glycopeptides, aminoglycosides, daptomycin, lincosamides'),
  doubtful(
    'Ciprofloxacin is unreliable against streptococci',
    'Streptococcus',
    'ciprofloxacin, ofloxacin, norfloxacin',
  ),
  doubtful(
    'Early cephalosporins and aminoglycosides fail against Salmonella and Shigella, whatever the test',
    'Salmonella, Shigella',
    `${EARLY_CEPHALOSPORINS}, aminoglycosides`,
  ),
  useless(
    'Beta-lactams and aminoglycosides do not reach or harm these bacteria',
    'Legionella, Atypical bacteria',
    'betaLactam, aminoglycosides, glycopeptides, nitroimidazoles, daptomycin',
  ),
  useless(
    'Anaerobes resist aminoglycosides and aztreonam',
    'Anaerobes',
    'aminoglycosides, aztreonam, polymyxins, trimethoprim',
  ),
  useless(
    'This drug does not treat C. difficile',
    'Clostridioides difficile',
    'antibacterials but vancomycin, teicoplanin, fidaxomicin, metronidazole, rifaximin, tigecycline',
    { at: ['gut'] },
  ),
  useless('Stenotrophomonas resists every carbapenem', 'Stenotrophomonas', 'carbapenems'),
  useless('This species resists glycopeptides', 'Leuconostoc, Pediococcus, Weissella', 'glycopeptides'),
  useless('Antifungals do not treat bacteria', 'Bacteria', 'antifungals'),
  useless(
    'Antivirals and antiparasitics do not treat bacteria or fungi',
    'Bacteria, Fungi but Pneumocystis',
    'antivirals, antiparasitics',
  ),
  useless('Only antivirals treat a virus', 'Viruses', 'antibacterials, antifungals, antiparasitics'),
  useless(
    'This drug does not treat Pneumocystis',
    'Pneumocystis',
    'antibacterials, antifungals, antivirals but folate antagonists, clindamycin',
  ),
  doubtful(
    'This antifungal does not treat invasive yeast infection',
    'Yeast',
    'nystatin, terbinafine, griseofulvin, flucytosine, ketoconazole, clotrimazole, miconazole',
    { at: DEEP },
  ),
  doubtful('Candida lusitaniae often comes to resist amphotericin', 'Candida lusitaniae', 'amphotericin B'),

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
