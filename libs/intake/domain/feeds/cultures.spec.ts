import { readResult } from '#patients/domain';
import { heldAfter, inEveryOrder, segment, told } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';

const obr = (fields) => segment('OBR', { 3: 'L1', 4: 'BC^Blood culture', 7: '202702030930', 25: 'F', ...fields });
const obx = (type, name, value, fields) => segment('OBX', { 2: type, 3: name, 5: value, 11: 'F', ...fields });
const organism = (subId, name) => obx('CE', 'ORG^Organism', `^${name}`, { 4: subId });
const tested = (drug, flag, fields) => obx('SN', `^${drug}`, '', { 8: flag, ...fields });
const nte = (text) => `NTE|||${text}`;
const reports = (...segments) => told('ORU^R01', '1200', ...segments).reports;
const cultures = (...segments) =>
  reports(...segments).flatMap(({ type, value }) => (type === 'CultureReported' && value) || []);

/** A culture in a line, much as the chart would put it. */
function summary({ isolates, unread, isPending }) {
  const grown = isolates.map(({ organismText, susceptibilities }) =>
    [organismText, ...susceptibilities.map((each) => `${each.antimicrobialText} ${each.interpretation}`)].join(', '),
  );
  return [...grown, ...(unread ? ['unread'] : []), ...(isPending ? ['pending'] : [])].join('; ') || 'no growth';
}

describe('a report in words', () => {
  it.each([
    ['Klebsiella pneumoniae grown after 9 hours', 'Klebsiella pneumoniae'],
    ['Heavy growth of E. coli.', 'E. coli'],
    ['>10^5 cfu/mL Proteus mirabilis', 'Proteus mirabilis'],
    ['Enterococcus faecium (VRE) isolated from both bottles', 'Enterococcus faecium (VRE)'],
    ['Mixed growth of Staph. aureus and Pseudomonas putida', 'Staph. aureus; Pseudomonas putida'],
    ['Methicillin resistant Staphylococcus aureus 3+', 'Methicillin resistant Staphylococcus aureus'],
    ['Clinical notes: ?MRSA~Gram stain: No organisms seen~Culture: Candida albicans', 'Candida albicans'],
    ['E. coli isolated~Ampicillin   R~Gentamicin  <=1  S', 'E. coli, Ampicillin R, Gentamicin S'],
    [
      'Culture:~1. E. coli~Resistant to: ampicillin and cefazolin~2. S. aureus~Oxacillin: Sensitive',
      'E. coli, ampicillin R, cefazolin R; S. aureus, Oxacillin S',
    ],
    ['E. coli~S. aureus~Gentamicin R', 'E. coli; S. aureus; unread'],
    ['E. coli~Gentamicin is probably resistant', 'E. coli; unread'],
    ['Aerobic bottle: S. aureus~Anaerobic bottle: No growth', 'S. aureus'],
    ['No growth after 5 days. Final report.', 'no growth'],
    ['No MRSA isolated', 'no growth'],
    ['Staphylococcus aureus NOT isolated', 'no growth'],
    ['No growth of~Salmonella enterica', 'no growth'],
    ['The following were not isolated:~Salmonella enterica', 'unread'],
    ['No growth at 24 hours, then Staphylococcus aureus', 'unread'],
    ['No growth at 24 hours. Bottle flagged on day 3.', 'unread'],
    ['No growth at 24 hours. Zzyzxia novella recovered on day 3.', 'unread'],
    ['No growth at 24 hours. Day 3: Rothia mucilaginosa.', 'unread'],
    ['No growth in one bottle; yeast in the other', 'unread'],
    ['No growth at 24 hours, Zzyzxia at 48', 'unread'],
    ['No growth at 24 hours, MRSA', 'unread'],
    ['No Salmonella, Shigella or Campylobacter isolated', 'no growth'],
    ['Escherichia coli ESBL negative', 'Escherichia coli ESBL negative'],
    ['Staphylococcus aureus (MRSA not detected)', 'Staphylococcus aureus (MRSA not detected)'],
    ['Zzyzxia isolated and anaerobes not isolated', 'unread'],
    [
      'Gram stain: Gram-positive cocci~POSITIVE: Staphylococcus, coagulase negative',
      'Staphylococcus, coagulase negative',
    ],
    ['No organisms seen', 'unread'],
    ['Previous MRSA', 'unread'],
    ['Gram-positive cocci in clusters', 'Gram-positive cocci in clusters'],
    ['Specimen leaked and was not processed', 'unread'],
    ['Pending', 'pending'],
  ])('"%s" is %s', (text, expected) => {
    const lines = text.split('~');
    const asObx = lines.map((line) => obx('TX', 'RPT^Report', line));
    const asFormatted = obx('FT', 'RPT^Report', lines.join('\\.br\\'));
    const data = btoa(lines.join('\r\n'));
    const { values } = readFhir({
      resourceType: 'DiagnosticReport',
      status: 'final',
      code: { text: 'Blood culture' },
      effectiveDateTime: '2027-02-03',
      presentedForm: [{ contentType: 'text/plain', data }],
    });
    const all = [...cultures(obr(), ...asObx), ...cultures(obr(), asFormatted), ...values];
    expect(all.map(summary)).toEqual([expected, expected, expected]);
    for (const { unread } of all.filter((each) => each.unread)) expect(unread).toContain(lines.at(-1));
  });
});

it.each([
  ['a negative Gram stain', [obr(), obx('ST', 'Gram stain', 'No organisms seen')], 'unread'],
  ['the same, early', [obr({ 25: 'P' }), obx('ST', 'Gram stain', 'No organisms seen')], 'pending'],
  ['a positive Gram stain', [obr({ 25: 'P' }), obx('ST', 'Gram stain', 'Gram-negative rods')], 'Gram-negative rods'],
  ['a negative dipstick', [obr(), obx('ST', 'Nitrite', 'Negative')], 'unread'],
  ['no growth flagged abnormal', [obr(), obx('ST', 'Culture', 'No growth', { 8: 'A' })], 'unread'],
  ['no growth and a courtesy', [obr(), obx('ST', 'Culture', 'No growth'), nte('Phoned to Dr Demo')], 'no growth'],
  ['more words than are read', [obr(), obx('TX', 'Report', 'No growth. '.repeat(2000))], 'unread'],
  [
    'a qualified organism',
    [obr(), organism('1', 'Candida sp., not albicans'), organism('2', 'Salmonella sp. group D')],
    'Candida sp., not albicans; Salmonella sp group D',
  ],
  [
    'advice on its organism',
    [obr(), organism('1', 'S. aureus'), nte('Positive. Staphylococcus aureus needs review')],
    'S. aureus',
  ],
  ['a remark on another', [obr(), organism('1', 'S. aureus'), nte('Probably a yeast too')], 'S. aureus; unread'],
  [
    'a verdict after its MIC',
    [obr(), organism('1', 'E. coli'), obx('ST', 'Meropenem', '>=16 R')],
    'E. coli, Meropenem R',
  ],
  [
    'a verdict in other words',
    [obr(), organism('1', 'E. coli'), obx('ST', 'Meropenem', 'Reduced activity')],
    'E. coli; unread',
  ],
  ['a request received', [obr({ 25: 'I' })], 'pending'],
  ['a placeholder', [obr({ 25: 'I' }), obx('ST', 'Culture', 'No growth', { 11: 'I' })], 'pending'],
  [
    'a comment',
    [
      obr(),
      organism('1', 'E. coli'),
      obx('ST', 'Isolate comment', 'Ward told', { 4: '1' }),
      tested('Ampicillin', 'R', { 4: '1' }),
    ],
    'E. coli, Ampicillin R',
  ],
  [
    'a note after a local code',
    [obr({ 4: 'X77' }), obx('ST', 'Z12', 'STAU'), nte('STAPHYLOCOCCUS AUREUS'), tested('Oxacillin', 'R')],
    'STAPHYLOCOCCUS AUREUS, Oxacillin R',
  ],
  [
    'a note for a coded organism',
    [obr(), obx('CE', 'ORG^Organism', 'KLPN'), nte('Klebsiella pneumoniae')],
    'Klebsiella pneumoniae',
  ],
  ['notes alone', [obr(), nte('Growth of Serratia marcescens')], 'Serratia marcescens'],
  ['a note that names what was looked for', [obr(), nte('MRSA'), obx('ST', 'Culture', 'Not isolated')], 'unread'],
  ['a note that adds resistance', [obr(), organism('1', 'S. aureus'), nte('MRSA isolated')], 'MRSA'],
  ['an organism that nobody knows', [obr(), organism('1', 'Zzyzxia novella')], 'Zzyzxia novella'],
  ['codes alone', [obr({ 4: '630-4^^LN' }), obx('CWE', '630-4^^LN', '1^E. coli')], 'E. coli'],
  ['a terse name', [obr({ 4: 'C Wound' }), organism('1', 'E. coli')], 'E. coli'],
  [
    'repeated and older flags',
    [obr(), organism('1', 'E. coli'), tested('Meropenem', 'AA~R'), tested('Amikacin', 'MS'), tested('Colistin', 'VS')],
    'E. coli, Meropenem R, Amikacin I, Colistin S',
  ],
  [
    'a result with no owner',
    [obr(), organism('', 'E. coli'), organism('', 'S. aureus'), tested('Gentamicin', 'R')],
    'E. coli; S. aureus; unread',
  ],
])('a culture with %s', (_, segments, expected) => expect(cultures(...segments).map(summary)).toEqual([expected]));

it.each([
  [[obr({ 4: 'Group and screen' }), obx('ST', 'Antibody identified', 'Anti-K')]],
  [[obr({ 4: 'Specific IgE' }), obx('NM', 'M3', '0.4'), nte('Aspergillus fumigatus')]],
  [[obr({ 4: 'Serology', 24: 'MB' }), obx('ST', 'LEG', 'Not detected'), nte('Legionella pneumophila')]],
  [[obr({ 4: 'Growth hormone' }), obx('NM', 'Growth hormone', '3')]],
])('takes %j for no culture', (segments) =>
  expect(reports(...segments).map(({ type }) => type)).toEqual(['ResultReported']),
);

it.each([
  [{ 4: 'Culture', 15: '1&Venous blood&L' }, 'Venous blood'],
  [{ 4: 'Culture', 15: 'BLDV' }, 'Blood'],
  [{ 4: '600-7^^LN' }, 'Blood culture'],
])('finds the specimen of %j', (fields, specimen) =>
  expect(cultures(obr(fields), organism('1', 'E. coli'))).toMatchObject([{ specimen }]),
);

it.each(['P', 'A', 'R', 'Q'])('is not final with status %s', (status) =>
  expect(cultures(obr({ 25: status }), organism('1', 'E. coli'))).toMatchObject([{ isFinal: false }]),
);

it('takes no count or MIC within a culture for a blood test', () => {
  const lines = [
    organism('1', 'S. aureus'),
    obx('NM', 'WBC', '40', { 6: '10*6/L' }),
    obx('NM', 'Vancomycin', '1', { 6: 'mg/L' }),
  ];
  const results = reports(obr({ 4: 'MCS' }), ...lines).slice(1);
  expect(results.map(({ value }) => readResult(value))).toMatchObject([
    { test: null, value: 40 },
    { test: null, value: 1 },
  ]);
});

describe('susceptibilities in a request of their own', () => {
  const blood = [obr(), organism('1', 'E. coli')];
  const urine = [obr({ 3: 'L2', 4: 'Urine culture and sensitivities' }), organism('1', 'E. faecalis')];
  const child = (flag, fields) => [
    obr({ 3: 'L1S', 4: 'Panel', 26: 'ORG^1^E. coli', 29: '^L1', ...fields }),
    tested('Ceftriaxone', flag),
  ];

  it('go to the parent that they name, wherever it stands', () => {
    for (const order of inEveryOrder([blood, urine, child('R')]))
      expect(
        cultures(...order.flat())
          .filter(({ addsTo }) => !addsTo)
          .map(summary)
          .sort(),
      ).toEqual(['E. coli, Ceftriaxone R', 'E. faecalis']);
  });

  it('go to no culture of the message if they name another, or could be of either', () => {
    expect(cultures(...urine, ...child('R')).map(summary)).toEqual(['E. faecalis', 'E. coli, Ceftriaxone R']);
    const unlinked = child('R', { 4: 'Susceptibility', 26: '', 29: '' });
    expect(
      cultures(...blood, ...urine, ...unlinked)
        .map(summary)
        .slice(0, 2),
    ).toEqual(['E. coli', 'E. faecalis']);
  });

  it('name the key of their culture, in whichever order the messages come', () => {
    const messages = [blood, urine, child('S'), child('R')].map((each, index) =>
      told('ORU^R01', `120${index}`, ...each),
    );
    for (const order of inEveryOrder(messages)) {
      const held = heldAfter(...order)('CultureReported');
      const { key } = held.find(({ specimen }) => specimen === 'Blood culture');
      expect(held.filter(({ addsTo }) => addsTo).map((each) => [each.addsTo, summary(each)])).toEqual([
        [key, 'E. coli, Ceftriaxone R'],
      ]);
    }
  });
});

describe('a FHIR report', () => {
  const report = (more) => ({
    resourceType: 'DiagnosticReport',
    id: 'r',
    code: { text: 'Blood culture' },
    effectiveDateTime: '2027-02-03',
    ...more,
  });

  it.each([
    ['registered', 'pending', false],
    ['partial', 'pending', false],
    ['unknown', 'pending', false],
    ['final', 'unread', true],
  ])('that is %s and empty is %s', (status, expected, isFinal) => {
    const [value] = readFhir(report({ status })).values;
    expect([summary(value), value.isFinal]).toEqual([expected, isFinal]);
  });

  it('is a culture by its code, and an observation of growth is one by itself', () => {
    const grown = {
      resourceType: 'Observation',
      id: 'o',
      status: 'final',
      code: coded('600-7'),
      effectiveDateTime: '2027-02-03',
      valueCodeableConcept: { text: 'E. coli' },
    };
    const whole = report({ status: 'final', code: coded('600-7'), result: [{ reference: 'Observation/o' }] });
    for (const { values } of [readFhir(whole, grown), readFhir(grown)])
      expect(values).toMatchObject([{ specimen: 'Blood culture', isolates: [{ organismText: 'E. coli' }] }]);
  });
});
