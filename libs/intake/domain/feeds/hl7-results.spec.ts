import { readHl7 } from '#intake/domain/feeds';
import { readResult } from '#patients/domain';
import { CONVENTIONS, heldAfter, hl7, inEveryOrder, segment, timed, told } from '../../test/messages.js';

const read = (...segments) =>
  readHl7(hl7('ORU^R01', '202702031200', '1', segment('PID', { 3: 'A1' }), ...segments), CONVENTIONS);
const reports = (...segments) => read(...segments).said[0].reports;
const values = (...segments) => reports(...segments).map(({ value }) => value);
const obr = (fields) => segment('OBR', { 3: 'L1', 4: 'UEC', 7: '202702030930', ...fields });
const obx = (type, name, value, fields) => segment('OBX', { 2: type, 3: name, 5: value, 11: 'F', ...fields });
const COLLECTED = timed('2027-02-03T01:30');

describe('a result', () => {
  it.each([
    ['NM', '85', '85', null],
    ['NM', '-2.5', '-2.5', null],
    ['SN', '<^0.4', '<0.4', null],
    ['SN', '^1^:^128', null, '1:128'],
    ['SN', '^10^-^20', null, '10-20'],
    ['ST', 'greater than 90', '>90', null],
    ['CE', 'H^Haemolysed', null, 'Haemolysed'],
    ['TX', 'Clotted.~Please repeat', null, 'Clotted. Please repeat'],
    ['FT', 'A \\T\\ E\\.br\\\\H\\now\\N\\ \\X41\\', null, 'A & E now A'],
    ['ST', 'up\\down', null, 'up\\down'],
  ])('of type %s written %s', (type, written, amount, words) =>
    expect(values(obr(), obx(type, 'Test', written))).toEqual([
      { testText: 'Test', amount, words, loinc: null, unitText: null, taken: COLLECTED, panelKey: expect.any(String) },
    ]),
  );

  it.each([
    ['2160-0^Creatinine^LN', '2160-0'],
    ['CR^Creatinine^L^2160-0^Creat^LN', '2160-0'],
    ['2160-0^Creatinine^L', null],
  ])('named %s has the LOINC code %s', (name, loinc) =>
    expect(values(obr(), obx('NM', name, '1.1', { 6: 'mg/dL' }))).toMatchObject([{ testText: 'Creatinine', loinc }]),
  );

  it('keeps a power of ten whose caret was not escaped', () =>
    expect(values(obr(), obx('NM', 'WCC', '11', { 6: 'x10^9/L' }))).toMatchObject([{ unitText: 'x10^9/L' }]));

  it('is timed by its request, its specimen or itself, in that order', () => {
    const [own, spm] = [obx('NM', 'Test', '1', { 14: '202702031100+1000' }), segment('SPM', { 17: '2027020310' })];
    expect(values(obr(), own, spm)[0].taken).toEqual(COLLECTED);
    expect(values(obr({ 7: '' }), own, spm)[0].taken).toEqual(timed('2027-02-03T02:00'));
    expect(values(obr({ 3: '', 7: '' }), own)[0].taken).toEqual(timed('2027-02-03T01:00'));
    expect(() => read(obr({ 7: '' }), obx('NM', 'Test', '1'))).toThrow('Test has no time');
  });

  it.each(['D', 'W', 'X'])('with status %s takes back that result and no other', (status) => {
    const [first, other] = reports(obr(), obx('NM', 'K', '7.9'), obx('NM', 'Na', '140'));
    expect(reports(obr(), obx('NM', 'K', '7.9', { 11: status }))).toEqual([
      { ...first, value: { ...first.value, inError: true } },
    ]);
    expect(reports(obr(), obx('NM', 'K', '', { 11: status }))).toEqual([{ ...first, value: null }]);
    expect(other.key).not.toBe(first.key);
  });

  it('is passed over if it is empty, an attachment or nameless', () => {
    const { said, notes } = read(
      obr(),
      obx('SN', 'K', ''),
      obx('ST', 'K', '""'),
      obx('ED', 'PDF', 'x'),
      obx('NM', '', '1'),
    );
    expect([said[0].reports, notes.length]).toEqual([[], 2]);
  });

  it('is kept as written, with a note, if its unit is unknown', () =>
    expect(read(obr(), obx('NM', 'Creatinine', '85', { 6: 'furlongs' })).notes).toEqual([
      expect.stringMatching(/cannot be converted from "furlongs".*kept as written/),
    ]));

  it('is no result while it is pending', () => expect(reports(obr(), obx('NM', 'K', '0', { 11: 'I' }))).toEqual([]));

  it.each([[{ 15: 'UR' }], [{ 4: 'F1^Pleural fluid chemistry' }], [{}, 'SPM||||^Drain']])(
    'of the request %j %s is no blood test',
    (fields, spm = 'ZZZ') =>
      expect(values(obr(fields), obx('NM', 'Creatinine', '850', { 6: 'umol/L' }), spm).map(readResult)).toMatchObject([
        { test: null, value: 850 },
      ]),
  );

  it('takes the specimen that stands before it in an OUL', () => {
    const request = (id, specimen) => [
      `SPM||||${specimen}`,
      'SAC',
      obr({ 3: id }),
      'ORC|SC',
      obx('NM', 'Creatinine', '90', { 6: 'umol/L' }),
    ];
    const { reports: both } = told('OUL^R22', '1200', ...request('L1', 'UR'), ...request('L2', 'SER'));
    expect(both.map(({ value }) => readResult(value).test)).toEqual([null, 'creatinine']);
  });

  it('goes with its cancelled panel, and comes back if it is reported after that, in any order of arrival', () => {
    const messages = [
      told(
        'ORU^R01',
        '1000',
        obr(),
        obx('NM', 'K1^K', '7'),
        obx('NM', 'Na', '120'),
        obr({ 4: 'LFT' }),
        obx('NM', 'ALT', '9'),
      ),
      told('ORU^R01', '1100', obr({ 25: 'X' })),
      told('ORU^R01', '1200', obr(), obx('NM', 'Na', '140')),
    ];
    for (const order of inEveryOrder(messages)) {
      const standing = heldAfter(...order)('ResultReported').filter(({ inError }) => !inError);
      expect(standing.map(({ amount }) => amount).sort()).toEqual(['140', '9']);
    }
  });

  it('goes with its panel even if it was stored with no note of it', () => {
    const stored = told('ORU^R01', '1000', obr(), obx('NM', '2823-3^K^LN', '7'));
    delete stored.reports[0].value.panelKey;
    expect(heldAfter(stored, told('ORU^R01', '1100', obr({ 25: 'X' })))('ResultReported')).toMatchObject([
      { inError: true },
    ]);
  });

  it('needs a request', () => expect(() => read(obx('NM', 'K', '4'))).toThrow('no OBR'));
});

describe('a culture', () => {
  const culture = (fields) => obr({ 4: 'BC^Blood culture', 25: 'F', ...fields });
  const organism = (subId, name, fields) => obx('CE', 'ORG^Organism', `^${name}`, { 4: subId, ...fields });
  const tested = (subId, drug, flag, value = '') => obx('SN', `^${drug}`, value, { 4: subId, 8: flag });
  const grown = (...segments) =>
    values(...segments)[0].isolates.map(({ organismText, susceptibilities }) =>
      [organismText, ...susceptibilities.map((each) => `${each.antimicrobialText} ${each.interpretation}`)].join(', '),
    );

  it('gives its place, specimen, time and MIC', () => {
    const segments = [segment('PV1', { 3: 'ICU^^^General' }), culture(), organism('1', 'E. coli')];
    const susceptibilities = [{ antimicrobialText: 'Meropenem', interpretation: 'S', mic: '<=0.25' }];
    expect(values(...segments, tested('1', 'Meropenem [Susceptibility]', 'S', '<=^0.25'), 'SPM||||^Blood')).toEqual([
      {
        site: 'General',
        ward: 'ICU',
        specimen: 'Blood',
        isFinal: true,
        collected: COLLECTED,
        panelKey: expect.any(String),
        isolates: [{ organismText: 'E. coli', subId: '1', susceptibilities }],
      },
    ]);
  });

  it('gives each susceptibility to the organism with its sub-id', () => {
    const both = [culture(), organism('1', 'E. coli'), organism('2', 'S. aureus')];
    expect(grown(...both, tested('1.1', 'Ampicillin', 'R'), tested('2.1', 'Oxacillin', 'S'))).toEqual([
      'E. coli, Ampicillin R',
      'S. aureus, Oxacillin S',
    ]);
    const child = obr({ 4: 'MIC^Panel', 26: 'ORG^1' });
    expect(grown(...both, child, tested('2', 'Gentamicin MIC', 'I'))).toEqual(['E. coli, Gentamicin I', 'S. aureus']);
    expect(values(...both, tested('3', 'Ampicillin', 'R'))[0].unread).toContain('Ampicillin: R');
  });

  it('gives one with no sub-id to the organism before it', () =>
    expect(
      grown(
        culture(),
        organism('', 'E. coli'),
        obx('ST', 'Ampicillin', 'Resistant'),
        organism('', 'S. aureus'),
        obr({ 4: 'Sensitivities' }),
        obx('ST', 'Oxacillin', 'S'),
      ),
    ).toEqual(['E. coli, Ampicillin R', 'S. aureus, Oxacillin S']));

  it('takes no colony count, comment or deleted line for an organism', () => {
    const noise = ['Positive', '>100,000 cfu/mL', 'See below', ''].map((words) => organism('2', words));
    const deleted = organism('3', 'S. aureus', { 11: 'D' });
    expect(grown(culture(), organism('1', 'E. coli'), ...noise, deleted, obx('ST', 'Note', 'Rang'))).toEqual([
      'E. coli',
    ]);
  });

  it('has no growth only if it says so', () => {
    expect(values(culture({ 15: 'Urine', 25: '' }), organism('1', 'No growth at 5 days'))).toMatchObject([
      { isolates: [], isFinal: true, specimen: 'Urine' },
    ]);
    expect(values(culture(), organism('1', 'Positive'))[0].unread).toBe('Organism: Positive');
  });

  it('keeps what a preliminary report says in words', () =>
    expect(values(culture({ 25: 'P' }), obx('ST', 'Gram stain', 'Gram-negative rods'))).toMatchObject([
      { isFinal: false, isolates: [{ organismText: 'Gram-negative rods' }], specimen: 'Blood culture' },
      { testText: 'Gram stain', words: 'Gram-negative rods' },
    ]));

  it('is known by its section only if it names an organism', () => {
    const section = obr({ 4: 'Swab', 24: 'MB' });
    expect(grown(section, organism('1', 'S. aureus'))).toEqual(['S. aureus']);
    expect(reports(section, obx('ST', 'PCR', 'Detected'))).toMatchObject([{ type: 'ResultReported' }]);
  });

  it('is taken back when its request is cancelled', () => {
    const [first] = reports(culture(), organism('1', 'E. coli'));
    expect(reports(culture({ 25: 'X' }))).toContainEqual({ type: 'CultureReported', key: first.key, value: null });
  });

  it('needs a time', () => expect(() => read(culture({ 7: '' }), organism('1', 'E. coli'))).toThrow('has no time'));
});
