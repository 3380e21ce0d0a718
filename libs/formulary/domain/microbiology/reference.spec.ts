import { parse } from 'csv-parse/sync';
import { STARTER_KNOWLEDGE, isA } from '#formulary/domain';
import { hasReferenceData, readReference } from '#testing/reference';

const { organisms, activities, drugs } = STARTER_KNOWLEDGE;
const rowsOf = (name) => parse(readReference(`microbiology/${name}.csv`), { columns: true });

const RENAMED = [
  'Neisseria denitrificans',
  ...['indigofera', 'luteola', 'pertucinogena', 'rhodina'].map((each) => `Pseudomonas ${each}`),
  ...['avium', 'equigenitalis', 'haemoglobinophilus', 'paragallinarum', 'parasuis'].map(
    (each) => `Haemophilus ${each}`,
  ),
];

/** Where we depart from the AMR package: organisms, drugs, and why. */
const DIFFERENCES: [string[], RegExp, string][] = [
  [['Salmonella', 'Shigella'], /azithromycin/, 'It is a first-line drug for both'],
  [['Bacteria'], /cycloserine/, 'The package files it under oxazolidinones'],
  [
    ['Enterococcus', 'Listeria'],
    /^cef|[ct]in$|fusidic/,
    'We hold it of the genus, so that a rare or unnamed species is not missed',
  ],
  [['Staphylococcus'], /ceftazidime/, 'The same'],
  [['Klebsiella', 'Raoultella', 'Citrobacter', 'Enterobacter', 'Plesiomonas'], /cillin|^cef/, 'The same'],
  [['Leclercia'], /fosfomycin/, 'The same'],
  [RENAMED, /./, 'The package has moved it to a genus that its rules leave out'],
  [
    ['Mycoplasma', 'Ureaplasma', 'Bacteroides'],
    /temocillin|aztreonam|colistin|polymyxin/,
    'The package counts it as Gram-positive',
  ],
];

(hasReferenceData ? describe : describe.skip)('the AMR package and real laboratories', () => {
  const renamed = () =>
    new Map(rowsOf('organisms').map((row) => [row.name.toLowerCase(), (row.renamed_to || row.name).toLowerCase()]));

  it('reads at least 98% of organism texts, and none as a wrong species', () => {
    const [rows, now] = [rowsOf('organism-texts'), renamed()];
    const current = (name) => now.get(name.toLowerCase()) ?? name.toLowerCase();
    const read = rows.map((row) => ({ ...row, organism: organisms.read(row.text) })).filter(({ organism }) => organism);
    const isWrong = ({ organism, genus, species }) =>
      organism.isSpecies &&
      species &&
      ![organism.name, ...organism.aliases].some((name) => current(name) === current(`${genus} ${species}`));
    expect(read.filter(isWrong).map(({ text }) => text)).toEqual([]);
    expect(read.length / rows.length).toBeGreaterThanOrEqual(0.98);
  });

  it('agrees on intrinsic resistance, but for the named differences', () => {
    const theirs = new Map(rowsOf('intrinsic-resistance').map((row) => [row.organism, row.resistant_to.split(' ')]));
    const listed = new Set(rowsOf('organisms').map(({ name }) => name));
    const coded = drugs.filter(({ category, codes }) => category === 'antibacterial' && codes.length > 0);
    const differing = organisms.taxonomy.all
      .filter((organism) => listed.has(organism.name) && isA(organism, 'Bacteria'))
      .flatMap((organism) =>
        coded
          .filter(
            ({ name, codes }) =>
              activities.isIntrinsic(organism, name) !== (theirs.get(organism.name) ?? []).includes(codes[0]),
          )
          .map(({ name }) => ({ organism, drug: name })),
      );
    const covers = ([names, pattern], { organism, drug }) => isA(organism, ...names) && pattern.test(drug);
    const unexplained = differing.filter((each) => !DIFFERENCES.some((difference) => covers(difference, each)));
    expect(unexplained.map(({ organism, drug }) => `${organism.name}: ${drug}`)).toEqual([]);
    expect(DIFFERENCES.filter((difference) => !differing.some((each) => covers(difference, each)))).toEqual([]);
  });

  it('reads no WHONET code as another species than the package does', () => {
    const now = renamed();
    const current = (name) => (now.get(name.toLowerCase()) ?? name.toLowerCase()).split(' ').slice(0, 2).join(' ');
    const wrong = rowsOf('organism-codes').filter(({ code, organism: name }) => {
      // The package gives CKR to an Issatchenkia, where laboratories mean Candida krusei.
      const own = /^\w{3}$/.test(code) && code !== 'CKR' ? organisms.read(code) : null;
      return own?.isSpecies && ![own.name, ...own.aliases].some((each) => current(each) === current(name));
    });
    expect(wrong.map(({ code, organism }) => `${code} ${organism} / ${organisms.read(code).name}`)).toEqual([]);
  });
});
