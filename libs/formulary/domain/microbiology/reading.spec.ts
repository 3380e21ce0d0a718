import { STARTER_KNOWLEDGE, Knowledge, labelOf, readIsolates } from '#formulary/domain';

const { organisms, specimens } = STARTER_KNOWLEDGE;
const grown = (texts, knowledge = STARTER_KNOWLEDGE) =>
  readIsolates(
    texts.map((organismText) => ({ organismText, susceptibilities: [] })),
    knowledge,
  ).map(labelOf);
const pairsIn = (table) =>
  Object.entries(table).flatMap(([meaning, texts]) => texts.split('|').map((text) => [text, meaning]));

it.each(
  pairsIn({
    'Escherichia coli':
      'E.coli|>=100,000 cfu/ml Escherichia coli|esccol|eco|112283007|E. coli ESBL negative|Gram negative bacilli - Escherichia coli|E. coli, sensitivities to follow|ESCHERICHIA COLI #2',
    'Escherichia coli (ESBL)':
      'ESBL E coli|E. coli ESBL, carbapenemase negative|E. coli (CTX-M detected)|Extended-spectrum beta-lactamase producing Escherichia coli|E. coli ESBL +ve',
    'Staphylococcus aureus':
      'STAPH AUREUS COAG +|MSSA|S. aureus (not MRSA)|Staph aureus PVL negative|Staphylococcus aureus, mecA not detected|STAAUR|S. aureus; methicillin resistant Staphylococcus aureus not isolated',
    'Staphylococcus aureus (MRSA)':
      'MRSA|non-multiresistant MRSA|POSITIVE FOR METHICILLIN RESISTANT STAPH AUREUS|S. aureus, methicillin-resistant|?MRSA',
    'Staphylococcus epidermidis (meticillin-resistant)': 'MRSE|Methicillin-resistant Staphylococcus epidermidis',
    'Coagulase-negative Staphylococcus':
      'STAPHYLOCOCCUS, COAGULASE NEGATIVE|CoNS|Coag neg staph - probable contaminant',
    Staphylococcus: 'Staphylococcus aureas|Staphylococcus species, not aureus',
    'Enterococcus faecium (VRE)': 'vancomycin-resistant Enterococcus faecium|E. faecium, vanB detected',
    'Enterococcus faecium':
      'Enterococcus faecium - not VRE|Enterococcus faecium (vancomycin sensitive)|E. faecium, not vancomycin resistant',
    Enterococcus: 'Enterococcus faecalis/faecium|enterococci',
    'Klebsiella pneumoniae (KPC)': 'Klebsiella pneumoniae KPC positive, NDM not detected',
    'Klebsiella pneumoniae': 'K. pneumoniae (KPC, NDM and VIM not detected)|Kleb pneumo|Kleb. pneumoniae',
    'Stenotrophomonas maltophilia': 'Stenotrophomonas (Xanthomonas) maltophilia',
    'Klebsiella aerogenes': 'Enterobacter aerogenes|Klebsiella (formerly Enterobacter) aerogenes',
    'Acinetobacter baumannii (carbapenem-resistant)': 'CRAB|Carbapenem-resistant Acinetobacter baumannii complex',
    'Pseudomonas aeruginosa': 'few Pseudomonas aeruginosa|Ps. aeruginosa|Mixed growth including Pseudomonas aeruginosa',
    'Streptococcus group B': 'BETA STREPTOCOCCUS GROUP B|GBS',
    'Gram-positive cocci in chains': 'Gram +ve cocci in chains',
    'Gram-negative bacilli': 'GRAM NEGATIVE ROD(S)|GNB|Negative rods|No growth at 24h but Gram negative rods seen',
    'Streptococcus pneumoniae':
      'No organisms seen - Streptococcus pneumoniae on enrichment|Gram stain: no organisms seen / Culture: Strep pneumoniae|No anaerobes isolated S. pneumoniae|Isolate no 2 Streptococcus pneumoniae|No growth in one bottle - S. pneumoniae in the other|Smear negative Streptococcus pneumoniae|S. pneumoniae culture negative PCR positive',
    'Klebsiella oxytoca (ESBL)': 'Klebsiella oxytoca ESBL - negative for carbapenemase',
    'Klebsiella oxytoca (CRE)': 'Carbapenem non-susceptible Klebsiella oxytoca',
    'Candida auris': 'C. auris',
    Yeast: 'Yeasts seen|Yeast, not Candida albicans',
    Aspergillus: 'ASPERGILLUS SP. NOT FUMIGATUS, FLAVUS OR NIGER',
    'Candida krusei': 'Pichia kudriavzevii|C. krusei',
    'Clostridioides difficile': 'C diff toxin B gene detected|Clostridium difficile',
    'Clostridioides difficile (no toxin)': 'C. difficile PCR positive, toxin negative',
  }),
)('reads "%s" as %s', (text, label) => expect(grown([text])).toEqual([label]));

it.each(
  pairsIn({
    none: 'Nil growth|NG|No growth after 5 days|MRSA not detected|No Salmonella, Shigella or Campylobacter isolated|C. difficile toxin negative|No AFB seen|Not detected: Salmonella|No Salmonella / Shigella isolated|No growth of Legionella|Vancomycin resistant enterococci not isolated',
    pending: 'Culture pending|In progress',
    mixed: 'Mixed skin flora|Normal respiratory flora|Mixed growth of 3 organisms',
    unread:
      'Bottle flagged - Gram to follow|No organisms seen, culture positive|Positive - identification to follow|Zorblax mirabilis, not MRSA|E. colli|Curved bacillus|No growth in one bottle but something in the other',
  }),
)('takes "%s" for %s', (text, kind) => expect(organisms.parse(text).kind).toBe(kind));

it('keeps the quantity, every organism of a text, and only the markers that each can carry', () => {
  expect(organisms.parse('10,000 - 49,000 cfu/ml Proteus mirabilis').quantity).toBe('10,000 - 49,000 cfu/ml');
  expect(grown(['E. coli (ESBL) and Enterococcus faecalis'])).toEqual([
    'Escherichia coli (ESBL)',
    'Enterococcus faecalis',
  ]);
  expect(grown(['Klebsiella oxytoca', 'S. aureus', 'NDM detected'])).toEqual([
    'Klebsiella oxytoca (NDM)',
    'Staphylococcus aureus',
  ]);
});

it('reads every organism that it ships by its own name, and knows over 600 species', () => {
  const { all } = organisms.taxonomy;
  expect(all.filter(({ name }) => organisms.read(name)?.name !== name).map(({ name }) => name)).toEqual([]);
  expect(all.filter(({ isSpecies }) => isSpecies).length).toBeGreaterThan(600);
});

it.each(
  pairsIn({
    Blood: 'BLD|Bactec aerobic bottle|BC x2 (PICC)|Blood culture - septic screen|bl',
    CSF: 'CSF;SPINAL FLUID|EVD fluid|C.S.F.',
    'Peritoneal fluid': 'Ascites in blood culture bottles|PD fluid',
    'Body fluid in a bottle': 'FLUID RECEIVED IN BLOOD CULTURE BOTTLES',
    Serology: 'SEROLOGY/BLOOD',
    'Screening swab': 'MRSA SCREEN|Urine CPE screen',
    'Catheter tip': 'CATHETER TIP-IV',
    Sputum: 'Blood-stained sputum',
    'Lower respiratory': 'BAL fluid|Tracheal aspirate',
    'Wound swab': 'Wound swab, knee joint',
    Urine: 'MSU|Catheter urine',
  }),
)('reads the specimen "%s" as %s', (text, name) => expect(specimens.read(text)?.name).toBe(name));

it("takes a health service's word, and fills a row that was saved before it had a group", () => {
  const change = (table, key, row) => ({ table, key, revision: 1, row });
  const knowledge = new Knowledge([
    change('laboratory-texts', 'a', { text: 'ORG7', kind: 'organism', meaning: 'Listeria monocytogenes' }),
    change('laboratory-texts', 'b', { text: 'QQ1', kind: 'specimen', meaning: 'CSF' }),
    change('organisms', 'enterobacter cloacae', {
      name: 'Enterobacter cloacae',
      kind: 'gramNegative',
      aliases: ['ECC1'],
      skinFlora: false,
    }),
  ]);
  expect([grown(['org7'], knowledge), knowledge.specimens.read('QQ1').kind]).toEqual([
    ['Listeria monocytogenes'],
    'sterile',
  ]);
  expect(knowledge.organisms.read('ECC1')).toMatchObject({
    snomed: '14385002',
    lineage: expect.arrayContaining(['Enterobacter and its kin']),
  });
});
