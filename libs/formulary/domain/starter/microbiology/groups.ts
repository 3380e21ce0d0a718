import type { ReferenceRow } from '#formulary/contract';

// Model-written and unverified.

/** Rows above and beside the genera. Each reads `Name < group, group: other name, other name | codes`. */
export const GROUPS: Record<ReferenceRow<'organisms'>['kind'], string> = {
  other: `
    Bacteria
    Atypical bacteria < Bacteria
    Gram-variable bacilli < Bacteria: gram variable rods, gram variable coccobacilli, gram variable cocci | gvb gvc gvr
    Viruses: virus
    Influenza virus < Viruses: influenza A, influenza B, flu A, flu B
    SARS-CoV-2 < Viruses: COVID, coronavirus
    Respiratory syncytial virus < Viruses: RSV
    Other respiratory virus < Viruses: rhinovirus, parainfluenza, metapneumovirus, adenovirus
    Herpes simplex virus! < Viruses: HSV, herpes simplex
    Varicella-zoster virus! < Viruses: VZV, varicella zoster
    Cytomegalovirus < Viruses: CMV
    Enterovirus < Viruses: parechovirus
    Norovirus < Viruses
    Rotavirus < Viruses`,
  gramPositive: `
    Gram-positive bacteria < Bacteria: gram positive, gram positive coccobacilli | gm+ pcb
    Gram-positive cocci: GPC
    Gram-positive cocci in clusters < Gram-positive cocci: GPC in clusters, GPC clusters, gram positive cocci clusters, gram positive cocci in clumps, GPC in clumps, gram positive cocci in pairs and clusters, GPC in pairs and clusters, gram positive cocci in tetrads
    Gram-positive cocci in chains < Gram-positive cocci: GPC in chains, GPC chains, gram positive cocci chains, gram positive cocci in pairs, GPC in pairs, gram positive cocci in pairs and chains, GPC in pairs and chains, gram positive diplococci, GPDC
    Gram-positive bacilli: GPB, GPR, gram positive bacillus, branching gram positive rods
    Staphylococcus aureus complex < Coagulase-positive Staphylococcus, Staphylococcus
    Coagulase-positive Staphylococcus < Staphylococcus: staph coagulase positive, CoPS | sc+
    Coagulase-negative Staphylococcus* < Staphylococcus: CoNS, CNST, staph coagulase negative | scn cns B_STPHY_CONS
    Beta-haemolytic Streptococcus < Streptococcus: beta strep, strep beta haemolytic, B haemolytic strep, BHS, Streptococcus group A B C G | bs-
    Viridans streptococci < Streptococcus: strep viridans, viridans group strep, strep viridans group, alpha streptococci, alpha haemolytic strep, strep alpha haemolytic, VGS | svi
    Streptococcus anginosus group < Viridans streptococci: strep milleri, S. milleri, milleri group strep | smi
    Streptococcus group D < Streptococcus: group D strep
    ${['A', 'B', 'C', 'F', 'G']
      .map((letter) => {
        const names = [
          'group _ strep',
          'group _ beta strep',
          'group _ beta haemolytic strep',
          'beta strep group _',
          'beta haemolytic strep group _',
          'strep beta haemolytic group _',
          'haemolytic strep group _',
          'strep Lancefield group _',
          'strep _',
        ];
        const short = { A: ', GAS, iGAS', B: ', GBS' }[letter] ?? '';
        return `Streptococcus group _ < Beta-haemolytic Streptococcus: ${names.join(', ')}${short} | bs_ hs_`.replaceAll(
          '_',
          letter,
        );
      })
      .join('\n')}`,
  gramNegative: `
    Gram-negative bacteria < Bacteria: gram negative | gm-
    Gram-negative bacilli: GNB, GNR, gram negative bacillus
    Gram-negative coccobacilli: GNCB
    Gram-negative cocci: GNC, GNDC, gram negative diplococci
    Enterobacterales < Gram-negative bacilli: Enterobacteriaceae, coliform, enteric gram negative rods, lactose fermenter, lactose fermenting gram negative rods
    Non-fermenting Gram-negative bacilli < Gram-negative bacilli: non-fermenter, NFGNB | nfr
    Enterobacter and its kin < Enterobacterales
    Salmonella Typhi! < Salmonella: S Typhi, Salmonella enterica Typhi, Salmonella enterica serovar Typhi, Salmonella enterica serotype Typhi, Salmonella enterica enterica serovar Typhi | sat saltyp
    Salmonella Paratyphi! < Salmonella: S Paratyphi, Salmonella enterica serovar Paratyphi`,
  anaerobe: `
    Anaerobes < Bacteria: anaerobic organisms, anaerobic bacteria, anaerobic growth | ana
    Anaerobic Gram-negative bacilli < Gram-negative bacilli
    Anaerobic Gram-negative cocci < Gram-negative bacteria
    Anaerobic Gram-positive cocci < Gram-positive cocci
    Anaerobic Gram-positive bacilli < Gram-positive bacilli`,
  mycobacterium: `
    Acid-fast bacilli < Gram-positive bacteria: AFB, AAFB, acid fast bacillus
    Mycobacterium avium complex: MAC, MAI, Mycobacterium avium intracellulare, M avium complex`,
  fungus: `
    Fungi: fungus, fungal elements, fungal growth
    Yeast~: budding yeast, yeast cells, yeast like
    Mould: mold, filamentous fungus, hyphae, Mycelia sterilia, dermatophyte
    Mucorales! < Mould: zygomycete, zygomycetes, mucormycete`,
};

/** The species of each group, by genus. */
export const MEMBERS: Record<string, string> = {
  'Staphylococcus aureus complex': 'Staphylococcus aureus argenteus schweitzeri',
  'Coagulase-positive Staphylococcus': 'Staphylococcus intermedius pseudintermedius delphini hyicus coagulans',
  'Streptococcus group A': 'Streptococcus pyogenes',
  'Streptococcus group B': 'Streptococcus agalactiae',
  'Beta-haemolytic Streptococcus': 'Streptococcus dysgalactiae equi canis',
  'Streptococcus anginosus group': 'Streptococcus anginosus constellatus intermedius',
  'Viridans streptococci':
    'Streptococcus mitis oralis sanguinis parasanguinis gordonii cristatus infantis salivarius vestibularis mutans sobrinus bovis equinus gallolyticus infantarius lutetiensis pasteurianus',
  'Enterobacter and its kin':
    'Enterobacter; Klebsiella aerogenes; Citrobacter freundii braakii youngae murliniae werkmanii; Hafnia',
  'Mycobacterium avium complex': 'Mycobacterium avium intracellulare chimaera',
};

/** More names for rows of the genera, and where a species matters otherwise than its genus. They read as groups do. */
export const MORE_NAMES = `
  Staphylococcus aureus: S aureus, golden staph, coagulase positive staph aureus | B_STPHY_AURS
  Staphylococcus epidermidis: staph epi, S epi | B_STPHY_EPDR
  Staphylococcus saprophyticus: staph sapro
  Streptococcus pneumoniae: pneumococcus, strep pneumo, S pneumo, strep pneumonia | B_STRPT_PNMN
  Streptococcus pyogenes!
  Streptococcus group A!
  Enterococcus: entero coccus | entfae
  Enterococcus faecalis: E faecalis, Ent faecalis | B_ENTRC_FCLS
  Enterococcus faecium | B_ENTRC_FACM
  Corynebacterium: diphtheroids, coryneform, coryneform bacteria, coryneforms | cdp
  Corynebacterium diphtheriae!
  Corynebacterium ulcerans!
  Bacillus anthracis!
  Escherichia coli: E coli, Ecoli, Esch coli | B_ESCHR_COLI
  Klebsiella: kleb
  Klebsiella pneumoniae: kleb pneumo, K pneumo, klebsiella pneumonia | B_KLBSL_PNMN
  Proteus mirabilis | B_PROTS_MRBL
  Pseudomonas aeruginosa: P aeruginosa, pseudomonas pyocyanea | B_PSDMN_AERG
  Acinetobacter baumannii: Acinetobacter calcoaceticus baumannii
  Stenotrophomonas: steno
  Burkholderia pseudomallei!
  Salmonella enterica: Salmonella Typhimurium
  Haemophilus influenzae: H flu, Hib, haemophilus influenza, H influenza
  Neisseria meningitidis: meningococcus
  Neisseria gonorrhoeae!: gonococcus, neisseria gonorrhoea, N gonorrhoea
  Campylobacter: campy
  Bordetella pertussis!
  Clostridioides difficile!: C diff, Cdiff, Cdifficile, Clostridium difficile
  Mycobacterium: nontuberculous mycobacteria, NTM
  Mycobacterium tuberculosis!: MTB, MTBC, M tb, TB
  Mycoplasma pneumoniae!
  Chlamydia: Chlamydophila
  Achromobacter xylosoxidans: Alcaligenes xylosoxidans
  Eggerthella lenta: Eggerthella lentum, Eubacterium lentum
  Actinomyces: Schaalia
  Lactobacillus: Lacticaseibacillus, Limosilactobacillus, Lactiplantibacillus, Ligilactobacillus
  Actinomyces europaeus: Gleimia europaea
  Actinomyces radingae: Schaalia radingae
  Atopobium vaginae: Fannyhessea vaginae
  Ochrobactrum intermedium: Brucella intermedia
  Prevotella timonensis: Hoylesella timonensis
  Bacteroides vulgatus: Phocaeicola vulgatus
  Bacteroides dorei: Phocaeicola dorei
  Bacteroides: Phocaeicola
  Candida: Nakaseomyces, Clavispora, Meyerozyma, Candidozyma
  Candida glabrata: Nakaseomyces glabratus, Nakaseomyces glabrata, Torulopsis glabrata | cgl tgl
  Candida krusei: Issatchenkia orientalis | ckr
  Candida auris: Candidozyma auris, C. auris
  Candida kefyr: Kluyveromyces marxianus
  Cryptococcus neoformans: C neoformans
  Pneumocystis jirovecii: PJP, Pneumocystis jiroveci, Pneumocystis carinii
  Lomentospora prolificans: Scedosporium prolificans`;

/** Coagulase-negative staphylococci that are no contaminants. */
export const NOT_SKIN_FLORA = [
  'Staphylococcus lugdunensis',
  'Staphylococcus saprophyticus',
  'Corynebacterium jeikeium',
  'Bacillus cereus',
];
