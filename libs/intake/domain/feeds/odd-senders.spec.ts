import { STARTER_KNOWLEDGE, labelOf, readIsolates } from '#formulary/domain';
import { readResult } from '#patients/domain';
import { CONVENTIONS, heldAfter, hl7, inEveryOrder, segment, timed, told } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';
import { readHl7 } from './hl7.js';

const obr = (status, more = {}) =>
  segment('OBR', { 3: 'L1', 4: 'BC^Blood culture', 7: '202702010800', 25: status, ...more });
const obx = (name, value, more = {}) => segment('OBX', { 2: 'ST', 3: `^${name}`, 5: value, ...more });
const oru = (time, ...segments) => told('ORU^R01', time, ...segments);
const cultures = (...said) => heldAfter(...said)('CultureReported');
const values = (...segments) => oru('0800', ...segments).reports.map(({ value }) => value);
const UNREAD = { unread: expect.any(String) };

describe('what a culture grew', () => {
  const first = oru('0700', obr('P'), obx('Organism', 'Staphylococcus species'));
  const grew = oru('0800', obr('P'), obx('Organism', 'Staphylococcus aureus'));

  it.each([
    ['is pending', [obr('I')], false],
    ['has only a comment', [obr('F'), obx('Comment', 'Phoned to ward')], true],
    ['has no growth in the other bottle', [obr('F'), obx('Anaerobic culture', 'No growth')], true],
  ])('outlasts a later report that %s, in any order', (_, segments, isUnread) => {
    const later = oru('0900', ...segments);
    for (const said of inEveryOrder([first, grew, later])) {
      const [{ isolates, isPending, unread }] = cultures(...said, ...said);
      expect([isolates, isPending, unread !== undefined]).toMatchObject([
        [{ organismText: 'Staphylococcus aureus' }],
        undefined,
        isUnread,
      ]);
    }
  });

  it('goes with a correction, in any order', () => {
    for (const said of inEveryOrder([
      grew,
      oru('0830', obr('I')),
      oru('0900', obr('Corrected'), obx('Culture', 'No growth')),
    ]))
      expect(cultures(...said).map(({ isolates, unread }) => [isolates, unread])).toEqual([[[], undefined]]);
  });

  it.each([
    [obx('Organism', 'Too young to read')],
    [obx('Organism', 'NG5')],
    [obx('Culture status', 'Positive')],
    [obx('Time to positivity', '11.2')],
    [obx('Report', '^application^pdf^Base64^AAAA', { 2: 'ED' })],
    [obx('Colony count', '>100,000 CFU/mL'), obx('Anaerobic culture', 'No growth')],
  ])('is unread from %s', (...lines) =>
    expect(values(obr('P'), ...lines)[0]).toMatchObject({ isolates: [], ...UNREAD }),
  );

  it('is nothing, whatever the laboratory promises to do next', () => {
    const [culture] = values(obr('P'), obx('Report', 'No growth at 48 hours. Culture will be held for 5 days.'));
    expect([culture.isolates, culture.unread, culture.isPending]).toEqual([[], undefined, undefined]);
  });

  it('runs on past an ampersand', () =>
    expect(values(obr('F'), obx('Organism', 'X^E. coli & Proteus mirabilis', { 2: 'CE' }))[0].isolates).toHaveLength(
      2,
    ));

  const tested = (drug, verdict, subId) => obx(drug, verdict, { 4: subId });
  const coli = obx('Organism', 'Escherichia coli', { 4: 1 });
  it.each([
    [tested('Vancomycin', 'R', 2), tested('Linezolid', 'S', 2)],
    [tested('Gentamicin', 'R', 1), obx('Organism', 'Serratia marcescens', { 4: 2 }), tested('Gentamicin', 'S', 1)],
  ])("is given no result that may be another organism's: %s", (...lines) => {
    const [{ isolates, unread }] = values(obr('F'), coli, ...lines);
    expect([isolates[0].susceptibilities, unread]).toEqual([[], expect.any(String)]);
  });

  it('comes of a PCR, until that is corrected', () => {
    const pcr = (time, status, value) =>
      oru(time, obr(status, { 4: '^BCID2 panel' }), obx('Staphylococcus aureus', value));
    expect(cultures(pcr('0800', 'F', 'Detected'))).toMatchObject([
      { isolates: [{ organismText: 'Staphylococcus aureus detected' }] },
    ]);
    expect(cultures(pcr('0800', 'F', 'Detected'), pcr('0900', 'C', 'Not detected'))).toMatchObject([{ inError: true }]);
  });

  it('comes of a toxin test under any request, until that is corrected', () => {
    const toxin = (time, status, value) => oru(time, obr(status, { 4: '^Stool' }), obx('C. difficile toxin', value));
    expect(cultures(toxin('0800', 'F', 'Detected'), toxin('0900', 'C', 'Not detected'))).toMatchObject([
      { inError: true },
    ]);
  });

  it("takes a panel's genes, and nothing that it did not detect", () => {
    const panel = [
      obx('Escherichia coli', 'Not detected'),
      obx('Staphylococcus aureus', 'Detected'),
      obx('mecA/C and MREJ', 'Detected'),
    ];
    const [{ isolates, unread }] = values(obr('F', { 4: '^BCID2 panel' }), ...panel, obx('KPC', 'Not detected'));
    expect([readIsolates(isolates, STARTER_KNOWLEDGE).map(labelOf), unread]).toEqual([
      ['Staphylococcus aureus (MRSA)'],
      undefined,
    ]);
  });

  it('keeps a marker, and an MIC that has no verdict', () => {
    const [{ isolates, unread }] = values(
      obr('F'),
      coli,
      obx('ESBL', 'Positive', { 4: 1 }),
      obx('Meropenem', '<=0.25', { 4: 1 }),
    );
    const measured = [
      { testText: 'ESBL', value: 'Positive' },
      { testText: 'Meropenem', value: '<=0.25' },
    ];
    expect([isolates[0].measured, unread]).toEqual([measured, undefined]);
  });
});

describe('a result', () => {
  const testsIn = (all) => all.filter((each) => each?.amount).map((each) => readResult(each).test);
  const creatinine = obx('Creatinine', '850', { 6: 'umol/L' });
  it.each([
    [{ 15: 'JP' }, 'NTE', null],
    [{ 4: '^Fld chem' }, 'NTE', null],
    [{}, 'SPM|1|||122575003^^SCT', null],
    [{}, obx('Specimen type', 'Nephrostomy'), null],
    [{}, 'NTE|1||Specimen is drain fluid', null],
    [{}, 'NTE|1||Sample: blood, drawn beside a drain', 'creatinine'],
  ])('with %j and %s is of test %s', (more, specimenLine, test) =>
    expect(testsIn(values(obr('F', { 4: '^Chemistry', ...more }), creatinine, specimenLine))).toEqual([test]),
  );

  it('that is an MIC is never a drug level', () => {
    expect(testsIn(values(obr('F', { 4: '^Etest' }), obx('Vancomycin', '2', { 6: 'mg/L' })))).toEqual([null]);
    expect(values(obr('F', { 4: '^GP67' }), obx('Vancomycin', '32', { 6: 'mg/L', 8: 'R' }))).toMatchObject([UNREAD]);
    const mic = (verdict) =>
      readFhir({
        resourceType: 'Observation',
        id: '1',
        status: 'final',
        code: { text: 'Gentamicin' },
        effectiveDateTime: '2027-02-01',
        valueQuantity: { value: 2, unit: 'mg/L' },
        interpretation: [coded(verdict)],
      }).values;
    expect([testsIn(mic('S')), mic('R')]).toMatchObject([[null], [UNREAD]]);
  });

  it('in a series keeps its own time', () => {
    const series = ['08', '12'].map((hour) => obx('Temperature', '39', { 14: `20270201${hour}00` }));
    expect(heldAfter(oru('0800', obr('F', { 4: '^Vitals' }), ...series))('ResultReported')).toMatchObject([
      { taken: timed('2027-02-01T00:00') },
      { taken: timed('2027-02-01T04:00') },
    ]);
  });
});

describe('a stay', () => {
  const adt = (event, time, more) => told(`ADT^${event}`, time, segment('PV1', { 2: 'I', 3: 'North', ...more }));

  it('with no number is apart from the next, in any order, though its time is corrected', () => {
    const [first, second] = [{ 44: '202701200800' }, { 44: '202702030700' }];
    const all = [
      adt('A01', '0100', first),
      adt('A03', '0200', { ...first, 45: '202702030200' }),
      adt('A01', '0700', second),
    ];
    for (const said of inEveryOrder(all)) {
      const held = heldAfter(...said, adt('A08', '0800', { 44: '202702030630' }), adt('A02', '0900', { 3: 'South' }));
      const [earlier, later, extra] = held('AdmissionReported').sort((a, b) =>
        a.admitted.at.localeCompare(b.admitted.at),
      );
      expect([later.admitted, extra]).toEqual([timed('2027-02-02T22:30'), undefined]);
      expect(held('DischargeReported')).toMatchObject([{ key: earlier.key }]);
      expect(held('MoveReported').find(({ ward }) => ward === 'South').stayKey).toBe(later.key);
    }
  });

  it.each(['Outpatient', 'OP', 'PREADMIT'])('is not begun by a visit of class %s', (word) =>
    expect(adt('A04', '0800', { 2: word, 19: 'V2' }).reports).toEqual([]),
  );

  it('goes on through a change to emergency, and a discharge time of zeros', () =>
    expect(adt('A07', '0800', { 2: 'E', 45: '00000000' }).reports).toMatchObject([{ type: 'MoveReported' }]));

  const encounter = (more) =>
    readFhir({ resourceType: 'Encounter', id: '1', class: { code: '1', display: 'Inpatient' }, ...more }).said;
  it.each([
    { status: 'discharged' },
    { status: 'unknown' },
    { status: 'finished', class: { code: 'AMB' }, hospitalization: {} },
  ])('in FHIR ends with %j', (more) =>
    expect(heldAfter(...encounter({ period: { end: '2027-02-01' }, ...more }))('DischargeReported')).toHaveLength(1),
  );

  it('in FHIR is at the place that has not been left', () => {
    const location = [
      { status: 'active', location: { display: 'South' } },
      { status: 'completed', location: { display: 'ED' } },
    ];
    expect(heldAfter(...encounter({ status: 'in-progress', location }))('MoveReported')).toMatchObject([
      { ward: 'South' },
    ]);
  });
});

it.each([
  ['Not on File', []],
  ['No Known Food Allergies', []],
  ['No Known Medication Allergies', [{ allergies: [] }]],
])('"%s" is no allergen', (text, expected) => {
  expect(told('ADT^A31', '0800', `AL1|1||^${text}`).reports.map(({ value }) => value)).toMatchObject(expected);
  expect(readFhir({ resourceType: 'AllergyIntolerance', code: { text } }).values).toMatchObject(expected);
});

describe('a medicine', () => {
  const statusWords = [
    { of: 'dose', word: 'W7', meaning: 'notGiven' },
    { of: 'order', word: 'ZZ', meaning: 'ended' },
  ];
  const read = (type, ...segments) =>
    readHl7(hl7(type, '202702030800', '1', 'PID|||A1', ...segments), { ...CONVENTIONS, statusWords }).said[0].reports;

  it.each([
    ['RE', { 20: 'W7' }, { notGiven: 'W7' }],
    ['RE', { 20: 'MAR Hold' }, { notGiven: 'MAR Hold' }],
    ['RE', { 6: '0' }, { notGiven: 'Dose of 0' }],
    ['RE', { 9: '^Not given' }, { notGiven: 'Not given' }],
    ['RE', { 20: 'Canceled Entry' }, { inError: true }],
    ['OC', { 20: 'CP' }, { inError: true }],
    ['RE', { 6: '999' }, { dose: null }],
  ])('is charted under %s with %j as %j', (control, more, value) =>
    expect(
      read('RAS^O17', `ORC|${control}|O1`, segment('RXA', { 3: '202702030700', 5: '^Cefazolin', 6: '2', ...more })),
    ).toMatchObject([{ value }]),
  );

  it.each(['ZZ', 'Voided'])('is ended by the status %s', (status) =>
    expect(read('RDE^O11', `ORC|SC|O1|||${status}`)).toMatchObject([{ type: 'OrderEndReported', value: {} }]),
  );

  it('runs for each repetition of its timing, with a duration in words', () =>
    expect(read('RDE^O11', 'ORC|NW|O1', 'RXE|^Q8H^2 days^202702010800~^Q12H^D3|^Cefazolin|2||g')).toMatchObject([
      { value: { frequency: 'Q8H', stop: timed('2027-02-03T00:00') } },
      { value: { frequency: 'Q12H', stop: timed('2027-02-06T00:00') } },
    ]));
});
