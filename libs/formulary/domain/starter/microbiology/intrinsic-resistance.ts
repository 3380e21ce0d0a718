import { AMINOPENICILLINS, AMINOPENICILLINS_WITH_INHIBITOR, CEFTRIAXONE, EARLY_CEPHALOSPORINS } from './rule.js';
import { IMIPENEM, PENICILLIN_G, STREPTOGRAMINS, UNVERIFIED, rulesOf } from './rule.js';

const eucast = rulesOf('intrinsic', 'EUCAST expected phenotypes 1.2, by way of the AMR package');
const recalled = rulesOf('intrinsic', UNVERIFIED);

const NON_FERMENTERS =
  'Pseudomonas, Acinetobacter, Burkholderia, Achromobacter, Elizabethkingia, Chryseobacterium, Stenotrophomonas';
const FASTIDIOUS = 'Haemophilus, Moraxella, Neisseria, Campylobacter';
const BAUMANNII = 'Acinetobacter baumannii, Acinetobacter pittii, Acinetobacter nosocomialis';
const CEPACIA = [
  'cepacia',
  'cenocepacia',
  'multivorans',
  'vietnamiensis',
  'stabilis',
  'ambifaria',
  'anthina',
  'dolosa',
  'pyrrocinia',
  'ubonensis',
]
  .map((each) => `Burkholderia ${each}`)
  .join(', ');
const ELIZABETHKINGIA = 'Elizabethkingia meningoseptica, Elizabethkingia anophelis';
const MALTOPHILIA = 'Stenotrophomonas maltophilia';
const AERUGINOSA = 'Pseudomonas aeruginosa';
const MORGANELLA = 'Morganella morganii, Providencia rettgeri, Providencia stuartii';
const PROTEUS = 'Proteus mirabilis, Proteus vulgaris, Proteus penneri';
const AMPC = 'Enterobacter, Klebsiella aerogenes, Citrobacter freundii, Serratia marcescens, Yersinia enterocolitica';
const VAN_C = 'Enterococcus casseliflavus, Enterococcus gallinarum';
const FIRST = 'cefazolin, cefalotin, cefalexin, cefadroxil';

export const INTRINSIC_RESISTANCE = [
  eucast(
    'Gram-positive bacteria resist aztreonam, temocillin and polymyxins',
    'Gram-positive bacteria',
    'aztreonam, temocillin, polymyxins',
  ),
  eucast('Staphylococci and streptococci resist ceftazidime', 'Staphylococcus, Streptococcus', 'ceftazidime'),
  eucast(
    'Streptococci and enterococci resist aminoglycosides alone, and fusidic acid',
    'Streptococcus, Enterococcus',
    'aminoglycosides, framycetin, fusidic acid',
  ),
  eucast('Enterococci resist cephalosporins', 'Enterococcus', 'cephalosporins'),
  eucast(
    'These enterococci resist macrolides and sulfonamides',
    `Enterococcus faecalis, Enterococcus faecium, ${VAN_C}`,
    'macrolides, sulfamethoxazole, sulfadiazine',
  ),
  eucast(
    'These enterococci resist clindamycin and streptogramins',
    `Enterococcus faecalis, ${VAN_C}`,
    'clindamycin, quinupristin-dalfopristin',
  ),
  eucast('This species resists vancomycin', `${VAN_C}, Leuconostoc, Pediococcus, Clostridium innocuum`, 'vancomycin'),
  eucast('Listeria resists cephalosporins', 'Listeria', 'cephalosporins'),
  eucast(
    'This species resists fosfomycin',
    `Corynebacterium, Turicella, Leuconostoc, Pediococcus, Staphylococcus capitis, Staphylococcus saprophyticus, Leclercia, ${BAUMANNII}, ${CEPACIA}, ${MALTOPHILIA}`,
    'fosfomycin',
  ),
  eucast('S. saprophyticus resists fusidic acid', 'Staphylococcus saprophyticus', 'fusidic acid'),

  eucast(
    'Gram-negative bacteria resist glycopeptides, lincosamides and oxazolidinones',
    `Enterobacterales, ${NON_FERMENTERS}, ${FASTIDIOUS}`,
    'glycopeptides, lincosamides, oxazolidinones',
  ),
  eucast(
    'Enteric and non-fermenting bacilli resist benzylpenicillin and rifampicin',
    `Enterobacterales, ${NON_FERMENTERS}`,
    `${PENICILLIN_G}, rifampicin`,
  ),
  eucast(
    'Enteric and non-fermenting bacilli resist macrolides',
    `Enterobacterales, ${NON_FERMENTERS} but Salmonella, Shigella`,
    'macrolides',
  ),
  eucast(
    'Salmonella and Shigella resist macrolides other than azithromycin',
    'Salmonella, Shigella',
    'macrolides but azithromycin',
  ),
  eucast(
    'This species resists fusidic acid and streptogramins',
    `Enterobacterales, ${NON_FERMENTERS}, Haemophilus influenzae, Campylobacter jejuni, Campylobacter coli, Campylobacter fetus`,
    `fusidic acid, ${STREPTOGRAMINS}`,
  ),
  eucast(
    'This species resists trimethoprim',
    `Neisseria, Moraxella catarrhalis, Campylobacter jejuni, Campylobacter coli, Campylobacter fetus, ${BAUMANNII}, ${CEPACIA}, ${AERUGINOSA}, ${MALTOPHILIA}`,
    'trimethoprim',
  ),
  eucast(
    'Its own beta-lactamase destroys amoxicillin and ampicillin',
    `Klebsiella, Raoultella, Citrobacter koseri, Citrobacter amalonaticus, Citrobacter farmeri, Citrobacter sedlakii, Citrobacter rodentium, Escherichia hermannii, Hafnia alvei, Proteus vulgaris, Proteus penneri, Plesiomonas, ${AMPC}, ${MORGANELLA}, Aeromonas hydrophila, Aeromonas caviae, Aeromonas dhakensis, Aeromonas jandaei, Aeromonas veronii, Achromobacter xylosoxidans`,
    AMINOPENICILLINS,
  ),
  eucast(
    'Its own beta-lactamase destroys ticarcillin',
    'Klebsiella, Raoultella, Citrobacter koseri, Citrobacter amalonaticus, Citrobacter farmeri, Citrobacter sedlakii, Citrobacter rodentium, Escherichia hermannii, Yersinia enterocolitica, Aeromonas jandaei, Aeromonas veronii but Klebsiella aerogenes',
    'ticarcillin',
  ),
  eucast(
    'Its AmpC destroys amoxicillin-clavulanate and first-generation cephalosporins',
    `${AMPC}, ${MORGANELLA}`,
    `${AMINOPENICILLINS_WITH_INHIBITOR}, ${FIRST}`,
  ),
  eucast('Its AmpC destroys cefoxitin', `${AMPC}, Aeromonas dhakensis`, 'cefoxitin'),
  eucast(
    'This species resists ampicillin-sulbactam',
    'Plesiomonas, Aeromonas hydrophila, Aeromonas caviae, Aeromonas dhakensis, Aeromonas jandaei, Aeromonas veronii',
    'ampicillin-sulbactam',
  ),
  eucast(
    'This species resists cefuroxime and first-generation cephalosporins',
    'Proteus vulgaris, Proteus penneri, Serratia marcescens',
    `cefuroxime, ${FIRST}`,
  ),
  eucast(
    'This species resists polymyxins',
    `${PROTEUS}, ${MORGANELLA}, Serratia marcescens, Hafnia alvei, Yersinia pseudotuberculosis, ${CEPACIA}, Chryseobacterium, Elizabethkingia meningoseptica`,
    'polymyxins',
  ),
  eucast('This species resists nitrofurantoin', `${PROTEUS}, ${MORGANELLA}, Serratia marcescens`, 'nitrofurantoin'),
  eucast('This species resists tetracyclines', `${PROTEUS}, ${MORGANELLA}, ${AERUGINOSA}`, 'tetracyclines'),

  eucast('Non-fermenting bacilli resist early cephalosporins', NON_FERMENTERS, EARLY_CEPHALOSPORINS),
  eucast(
    'This species resists aminopenicillins, ceftriaxone, cefotaxime and ertapenem',
    `${AERUGINOSA}, ${BAUMANNII}, ${CEPACIA}, ${MALTOPHILIA}, ${ELIZABETHKINGIA}, Chryseobacterium, Achromobacter xylosoxidans`,
    `${AMINOPENICILLINS}, ${CEFTRIAXONE}, ertapenem`,
  ),
  eucast(
    'This species resists amoxicillin-clavulanate',
    `${AERUGINOSA}, ${BAUMANNII}, ${CEPACIA}, ${MALTOPHILIA}, ${ELIZABETHKINGIA}, Chryseobacterium`,
    'amoxicillin-clavulanate',
  ),
  eucast(
    'Sulbactam does not help against this species',
    `${AERUGINOSA}, ${CEPACIA}, ${MALTOPHILIA}, ${ELIZABETHKINGIA}, Chryseobacterium`,
    'ampicillin-sulbactam',
  ),
  eucast(
    'This species resists aztreonam',
    `${BAUMANNII}, ${CEPACIA}, ${MALTOPHILIA}, ${ELIZABETHKINGIA}, Chryseobacterium, Achromobacter xylosoxidans`,
    'aztreonam',
  ),
  eucast(
    'P. aeruginosa resists chloramphenicol, kanamycin and neomycin',
    AERUGINOSA,
    'chloramphenicol, kanamycin, neomycin',
  ),
  eucast('A. baumannii resists tetracycline and doxycycline', BAUMANNII, 'tetracycline, doxycycline'),
  eucast(
    'Its own metallo-beta-lactamase destroys carbapenems',
    `${MALTOPHILIA}, ${ELIZABETHKINGIA}, Chryseobacterium`,
    `meropenem, ${IMIPENEM}, ticarcillin`,
  ),
  eucast(
    'This species resists aminoglycosides',
    `${CEPACIA}, ${MALTOPHILIA}, Chryseobacterium`,
    'aminoglycosides, framycetin',
  ),
  eucast(
    'Stenotrophomonas resists piperacillin and tetracycline',
    MALTOPHILIA,
    'piperacillin, piperacillin-tazobactam, tetracycline',
  ),
  eucast(
    'The B. cepacia complex resists piperacillin, ticarcillin, ciprofloxacin and chloramphenicol',
    CEPACIA,
    'piperacillin, piperacillin-tazobactam, ticarcillin, ticarcillin-clavulanate, ciprofloxacin, chloramphenicol',
  ),
  eucast(
    'This species resists ceftazidime and ticarcillin-clavulanate',
    `${ELIZABETHKINGIA}, Chryseobacterium`,
    'ceftazidime, ticarcillin-clavulanate',
  ),
  eucast('Elizabethkingia resists cefepime', ELIZABETHKINGIA, 'cefepime'),

  recalled('Fungi are not treated by antibacterials', 'Fungi but Pneumocystis', 'antibacterials'),
  recalled(
    'Candida krusei resists fluconazole',
    'Candida krusei, Candida inconspicua, Candida norvegensis',
    'fluconazole',
  ),
  recalled(
    'Moulds resist fluconazole',
    'Aspergillus, Mucorales, Fusarium, Scedosporium, Lomentospora, Rhodotorula',
    'fluconazole',
  ),
  recalled(
    'This fungus resists echinocandins',
    'Cryptococcus, Trichosporon, Rhodotorula, Geotrichum, Saprochaete, Magnusiomyces, Mucorales, Fusarium, Lomentospora, Histoplasma, Blastomyces, Coccidioides',
    'echinocandins',
  ),
  recalled('Mucorales resist voriconazole', 'Mucorales', 'voriconazole, flucytosine'),
  recalled(
    'This fungus resists amphotericin',
    'Aspergillus terreus, Scedosporium, Lomentospora, Purpureocillium',
    'amphotericin B',
  ),
];
