import type { ReferenceRow } from '#formulary/contract';
import { split } from './family.js';

type Organism = ReferenceRow<'organisms'>;

/** Each reads `name: other name, other name`. Model-written and unverified. */
const organisms = (kind: Organism['kind'], items: string, skinFlora = false): Organism[] =>
  split(items, /[;\n]/).map((item) => {
    const [name = '', aliases] = split(item, ':');
    return { name, kind, aliases: split(aliases, ','), skinFlora };
  });

/** A streptococcus that was only serogrouped stays apart from its likely species, as in the AMR package. */
export const STARTER_ORGANISMS = [
  ...organisms(
    'gramPositive',
    `
    Staphylococcus aureus: MRSA, MSSA, staph aureus coag +, methicillin resistant staph aureus, methicillin sensitive staph aureus, B_STPHY_AURS
    Staphylococcus lugdunensis; Staphylococcus saprophyticus; Listeria monocytogenes
    Streptococcus pneumoniae: pneumococcus, B_STRPT_PNMN
    Streptococcus pyogenes; Streptococcus group A: group A strep, beta strep group A
    Streptococcus agalactiae; Streptococcus group B: group B strep, beta strep group B, GBS
    Streptococcus dysgalactiae; Streptococcus anginosus: strep milleri; Streptococcus gallolyticus: strep bovis
    Viridans streptococci: strep viridans, alpha streptococci
    Enterococcus; Enterococcus faecalis: B_ENTRC_FCLS; Enterococcus faecium: B_ENTRC_FACM`,
  ),
  ...organisms(
    'gramPositive',
    `
    Coagulase-negative Staphylococcus: CoNS, staph coagulase negative, coagulase negative staphylococci, coagulase-negative Staphylococcus (CoNS), B_STPHY_CONS
    Staphylococcus epidermidis: B_STPHY_EPDR; Staphylococcus hominis; Staphylococcus capitis; Staphylococcus haemolyticus
    Corynebacterium: diphtheroids, Corynebacterium (diphtheroids); Micrococcus; Cutibacterium acnes: Propionibacterium acnes`,
    true,
  ),
  ...organisms(
    'gramNegative',
    `
    Escherichia coli: B_ESCHR_COLI; Klebsiella pneumoniae: B_KLBSL_PNMN; Klebsiella oxytoca
    Klebsiella aerogenes: Enterobacter aerogenes; Enterobacter cloacae: Enterobacter cloacae complex
    Proteus mirabilis: B_PROTS_MRBL; Proteus vulgaris; Morganella morganii; Serratia marcescens
    Citrobacter freundii; Citrobacter koseri; Providencia stuartii; Providencia rettgeri; Salmonella enterica
    Pseudomonas aeruginosa: B_PSDMN_AERG; Acinetobacter baumannii: Acinetobacter baumannii complex
    Stenotrophomonas maltophilia; Burkholderia pseudomallei; Haemophilus influenzae; Moraxella catarrhalis
    Neisseria meningitidis: meningococcus; Neisseria gonorrhoeae: gonococcus; Campylobacter jejuni; Legionella pneumophila`,
  ),
  ...organisms(
    'anaerobe',
    `
    Bacteroides fragilis: Bacteroides fragilis group; Clostridium perfringens
    Clostridioides difficile: Clostridium difficile, C diff`,
  ),
  ...organisms('mycobacterium', 'Mycobacterium tuberculosis; Mycobacterium avium complex'),
  ...organisms(
    'fungus',
    `
    Candida albicans; Candida glabrata: Nakaseomyces glabratus; Candida parapsilosis; Candida tropicalis; Candida auris
    Aspergillus fumigatus; Cryptococcus neoformans; Pneumocystis jirovecii`,
  ),
];
