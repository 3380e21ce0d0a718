import { AMINOPENICILLINS, AMINOPENICILLINS_WITH_INHIBITOR, ANTISTAPHYLOCOCCALS, CEFTRIAXONE } from './rule.js';
import { EARLY_CEPHALOSPORINS, FIRST_GENERATION, GRAM_NEGATIVE_BETA_LACTAMS, IMIPENEM } from './rule.js';
import { NATURAL_PENICILLINS, STREPTOGRAMINS, THIRD_GENERATION, UNVERIFIED, rulesOf } from './rule.js';

const [seldom, usually] = [rulesOf('presumedInactive', UNVERIFIED), rulesOf('presumedActive', UNVERIFIED)];

const FOR_GRAM_POSITIVES = `${ANTISTAPHYLOCOCCALS}, glycopeptides, oxazolidinones, daptomycin, fusidic acid, fidaxomicin, ${STREPTOGRAMINS}`;
const ANTIFUNGALS_FOR_MOULDS = 'voriconazole, isavuconazole, posaconazole, amphotericin B';

/** What is usual for an organism. Its own test always comes first. */
export const SPECTRUM = [
  seldom('This drug treats only Gram-positive bacteria', 'Gram-negative bacteria', FOR_GRAM_POSITIVES),
  seldom(
    'This drug does not treat most Gram-negative bacilli',
    'Gram-negative bacilli but Anaerobes, Capnocytophaga, Streptobacillus, Cardiobacterium',
    `${NATURAL_PENICILLINS}, lincosamides`,
  ),
  seldom(
    'Macrolides do not treat most Gram-negative bacilli',
    'Gram-negative bacilli but Legionella, Campylobacter, Helicobacter, Bartonella, Vibrio, Salmonella, Shigella',
    'macrolides',
  ),
  seldom(
    'Clindamycin does not treat these bacteria',
    'Gram-negative coccobacilli, Gram-negative cocci',
    'lincosamides',
  ),
  seldom(
    'First-generation cephalosporins do not treat these bacteria',
    'Haemophilus, Pasteurella, Eikenella, Neisseria',
    FIRST_GENERATION,
  ),
  seldom(
    'This drug treats only Gram-negative bacteria',
    'Gram-positive bacteria but Staphylococcus saprophyticus',
    GRAM_NEGATIVE_BETA_LACTAMS,
  ),
  seldom(
    'Metronidazole and its kin treat only anaerobes',
    'Bacteria but Anaerobes, Helicobacter, Gardnerella',
    'nitroimidazoles',
  ),
  seldom('This anaerobe resists metronidazole', 'Cutibacterium, Propionibacterium, Actinomyces', 'nitroimidazoles'),
  seldom(
    'Most staphylococci make penicillinase',
    'Gram-positive cocci in clusters but Aerococcus, Rothia, Pediococcus, Micrococcus, Kocuria, Staphylococcus saprophyticus',
    `${NATURAL_PENICILLINS}, ${AMINOPENICILLINS}, piperacillin`,
  ),
  seldom('Antistaphylococcal penicillins do not treat this organism', 'Enterococcus, Listeria', ANTISTAPHYLOCOCCALS),
  seldom('Most E. faecium resists beta-lactams', 'Enterococcus faecium', 'betaLactam'),
  seldom(
    'This drug has no useful activity against Pseudomonas',
    'Pseudomonas',
    'antibacterials but coversPseudomonas, fosfomycin, norfloxacin, ofloxacin, delafloxacin, ceftobiprole, aztreonam-avibactam, plazomicin',
  ),
  seldom(
    'Non-fermenting bacilli seldom yield to this drug',
    'Acinetobacter, Stenotrophomonas, Burkholderia, Achromobacter',
    `${AMINOPENICILLINS}, ${CEFTRIAXONE}, ertapenem, nitrofurantoin`,
  ),
  seldom(
    'Few drugs treat Stenotrophomonas',
    'Stenotrophomonas',
    'antibacterials but co-trimoxazole, levofloxacin, moxifloxacin, minocycline, tigecycline, eravacycline, cefiderocol, aztreonam-avibactam, ticarcillin-clavulanate',
  ),
  seldom(
    'Few drugs treat melioidosis',
    'Burkholderia pseudomallei',
    `antibacterials but ceftazidime, meropenem, ${IMIPENEM}, co-trimoxazole, doxycycline, amoxicillin-clavulanate`,
  ),
  seldom(
    'This species often makes AmpC',
    'Citrobacter, Serratia, Morganella, Providencia, Hafnia but Citrobacter koseri, Citrobacter amalonaticus',
    `${AMINOPENICILLINS}, ${AMINOPENICILLINS_WITH_INHIBITOR}, ${FIRST_GENERATION}`,
  ),
  seldom('Moraxella makes a beta-lactamase', 'Moraxella catarrhalis', `${NATURAL_PENICILLINS}, ${AMINOPENICILLINS}`),
  seldom(
    'Bacteroides resists penicillins without an inhibitor, and most cephalosporins',
    'Bacteroides, Parabacteroides',
    `${NATURAL_PENICILLINS}, ${AMINOPENICILLINS}, cephalosporins, ciprofloxacin, levofloxacin, co-trimoxazole but cefoxitin, cefotetan`,
  ),
  seldom(
    'Campylobacter resists most cephalosporins',
    'Campylobacter jejuni, Campylobacter coli',
    `${EARLY_CEPHALOSPORINS}, ${THIRD_GENERATION}`,
  ),
  seldom('Bacillus cereus destroys penicillins and cephalosporins', 'Bacillus cereus', 'penicillins, cephalosporins'),
  seldom(
    'This corynebacterium resists most beta-lactams',
    'Corynebacterium jeikeium, Corynebacterium urealyticum, Corynebacterium striatum',
    'betaLactam',
  ),
  seldom('This organism usually resists vancomycin', 'Lactobacillus, Erysipelothrix, Nocardia', 'vancomycin'),
  seldom(
    'This drug does not treat tuberculosis',
    'Mycobacterium tuberculosis',
    'antibacterials but antimycobacterials, moxifloxacin, levofloxacin, linezolid, amikacin, streptomycin',
  ),
  seldom('This yeast often resists fluconazole', 'Candida glabrata, Candida auris, Candida haemulonii', 'fluconazole'),
  seldom(
    'Fluconazole does not treat most moulds',
    'Mould but Trichophyton, Microsporum, Epidermophyton',
    'fluconazole',
  ),
  seldom(
    'This antiviral does not treat herpes simplex or zoster',
    'Herpes simplex virus, Varicella-zoster virus',
    'antivirals but herpesvirus antivirals',
  ),

  usually(
    'Gram-positive cocci seldom resist these drugs',
    'Staphylococcus, Streptococcus',
    'glycopeptides, oxazolidinones, daptomycin, ceftaroline',
  ),
  usually('Enterococci seldom resist these drugs', 'Enterococcus', 'oxazolidinones'),
  usually(
    'E. faecalis seldom resists these drugs',
    'Enterococcus faecalis',
    `${AMINOPENICILLINS}, ${AMINOPENICILLINS_WITH_INHIBITOR}, piperacillin-tazobactam, vancomycin, teicoplanin, daptomycin, nitrofurantoin`,
  ),
  usually(
    'Beta-haemolytic streptococci do not resist beta-lactams',
    'Beta-haemolytic Streptococcus',
    `betaLactam but ${GRAM_NEGATIVE_BETA_LACTAMS}`,
  ),
  usually(
    'These bacteria seldom resist ceftriaxone or meropenem',
    'Streptococcus, Haemophilus, Neisseria, Moraxella',
    `${CEFTRIAXONE}, meropenem`,
  ),
  usually(
    'Listeria does not resist these drugs',
    'Listeria',
    `benzylpenicillin, ${AMINOPENICILLINS}, co-trimoxazole, meropenem`,
  ),
  usually(
    'Enterobacterales seldom resist these drugs',
    'Enterobacterales',
    `meropenem, ertapenem, ${IMIPENEM}, amikacin, ceftazidime-avibactam, meropenem-vaborbactam, cefiderocol`,
  ),
  usually(
    'Anaerobes seldom resist these drugs',
    'Anaerobes',
    `metronidazole, carbapenems, piperacillin-tazobactam, ${AMINOPENICILLINS_WITH_INHIBITOR}`,
  ),
  usually('These drugs treat C. difficile', 'Clostridioides difficile', 'vancomycin, fidaxomicin'),
  usually('These drugs treat atypical pneumonia', 'Legionella, Mycoplasma pneumoniae, Chlamydia', 'coversAtypicals'),
  usually('Co-trimoxazole is the usual drug', 'Stenotrophomonas, Pneumocystis, Nocardia', 'co-trimoxazole'),
  usually('Candida seldom resists these drugs', 'Candida', 'echinocandins, amphotericin B'),
  usually(
    'These yeasts seldom resist fluconazole',
    'Candida albicans, Candida dubliniensis, Candida tropicalis, Candida parapsilosis, Cryptococcus',
    'fluconazole, voriconazole, amphotericin B',
  ),
  usually('Aspergillus seldom resists these drugs', 'Aspergillus', ANTIFUNGALS_FOR_MOULDS),
  usually(
    'These drugs treat herpes simplex and zoster',
    'Herpes simplex virus, Varicella-zoster virus',
    'aciclovir, valaciclovir, famciclovir',
  ),
];
