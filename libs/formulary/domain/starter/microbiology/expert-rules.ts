import type { BodySite, Marker } from '#formulary/contract';
import { AMINOPENICILLINS, CEFTRIAXONE, EARLY_CEPHALOSPORINS, EUCAST, NATURAL_PENICILLINS } from './rule.js';
import { NEWER_BETA_LACTAMS, OXACILLIN, THIRD_GENERATION, UNVERIFIED, WITH_INHIBITOR, outside } from './rule.js';
import { rulesOf } from './rule.js';

const IDSA = 'IDSA guidance, read second-hand';
const BUNDLE = 'S. aureus guidelines, read second-hand';

const AUREUS = 'Staphylococcus aureus complex, Staphylococcus lugdunensis';
const DEEP: BodySite[] = ['blood', 'heart', 'brain'];
const METALLO: Marker[] = ['NDM', 'VIM', 'IMP'];
const CARBAPENEMASES: Marker[] = ['CPE', 'KPC', 'OXA-48', ...METALLO];

const [marks, barred] = [rulesOf('marks', EUCAST), rulesOf('inactive', EUCAST)];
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
];
