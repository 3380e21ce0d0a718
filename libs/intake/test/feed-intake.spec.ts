import { readdirSync } from 'node:fs';
import { saveServiceSettings } from '#health-services/contract';
import { confirmSamePerson, listHeldMessages, retryMessage } from '#intake/contract';
import { startApp } from '#testing/app';
import { hasReferenceData, readReference, referencePath } from '#testing/reference';
import { newFeeds } from './feed-doors.js';
import { hl7, segment } from './messages.js';

let app, user, send, sendFhir, answerTo, chartOf;
beforeAll(async () => (app = await startApp()));
beforeEach(async () => ({ user, send, sendFhir, answerTo, chartOf } = await newFeeds(app)));
afterAll(() => app.close());

const [ALFA, BRAVO] = ['Testcase^Alfa||19600101', 'Sample^Bravo||19900303'];
const adt = (event, time, ...segments) => hl7(`ADT^${event}`, `20250701${time}`, time, ...segments);
const held = async () => (await user.call(listHeldMessages)).messages;
const bundle = (...resources) =>
  JSON.stringify({ resourceType: 'Bundle', entry: resources.map((resource) => ({ resource })) });

describe('a message with another name and birth date', () => {
  beforeEach(() => send(adt('A01', '0800', `PID|||A1||${ALFA}`, 'PV1||I|North', 'AL1|1||Penicillin')));

  it('is held whole, and tells its sender nothing of the record, until a person says that it is the same patient', async () => {
    const answer = await answerTo(adt('A17', '0900', 'PID|||B2', 'PV1||I|North', `PID|||A1||${BRAVO}`, 'PV1||I|South'));
    expect(answer).toMatch(/MSA\|AE.*another name and birth date/);
    expect(answer).not.toMatch(/testcase|1960/i);
    const [message] = await held();
    expect(await user.call(retryMessage, message)).toMatchObject({ accepted: 0 });
    const { patient } = await chartOf('A1');
    expect(patient).toMatchObject({
      id: message.doubtedPatientId,
      familyName: 'Testcase',
      placement: { ward: 'North' },
    });
    expect((await chartOf('B2')).patient.placement).toBeNull();

    expect(await user.call(confirmSamePerson, { id: message.id, patientId: message.id })).toMatchObject({
      accepted: 0,
    });
    expect(await user.call(confirmSamePerson, { id: message.id, patientId: patient.id })).toMatchObject({
      accepted: 1,
    });
    expect((await chartOf('A1')).patient).toMatchObject({
      familyName: 'Sample',
      birthDate: '1990-03-03',
      placement: { ward: 'South' },
    });
    expect(await held()).toEqual([]);
  });

  it("holds that patient's part of a FHIR bundle, and takes the rest", async () => {
    const person = (id) => [
      { resourceType: 'Patient', id, identifier: [{ value: id }], name: [{ family: 'Sample' }], birthDate: '1990' },
      {
        resourceType: 'AllergyIntolerance',
        id,
        patient: { reference: `Patient/${id}` },
        code: { text: 'Codeine' },
        criticality: 'high',
      },
    ];
    expect(await (await sendFhir(bundle(...person('A1'), ...person('B2')))).json()).toMatchObject({
      accepted: 2,
      problems: [expect.stringContaining('Record A1')],
    });
    expect((await chartOf('A1')).patient.allergies).toMatchObject([{ substance: 'Penicillin' }]);
    expect((await chartOf('B2')).patient).toMatchObject({
      birthDate: null,
      birthYear: '1990',
      allergies: [{ substance: 'Codeine', isHighRisk: true }],
    });
  });

  it('is taken if they are those of the record that its number was merged into', async () => {
    await send(adt('A40', '0900', `PID|||B2||${BRAVO}`, 'MRG|A1'));
    expect(await send(adt('A02', '1000', `PID|||A1||${BRAVO}`, 'PV1||I|South'))).toBe('AA');
  });
});

it("holds another authority's number once the service has named its own", async () => {
  const settings = {
    name: 'Named',
    timeZone: 'Australia/Perth',
    patientNumberFormat: 'anythingGoes',
    emr: 'none',
    lab: 'none',
    pas: 'none',
  };
  const limits = { colour: '', supportEmail: '', idleLockMinutes: 15, maxCostDollars: 1, maxDurationDays: 1 };
  await user.call(saveServiceSettings, { ...settings, ...limits, assigningAuthorities: 'West' });
  await app.platform.progress.catchUp();
  expect(await send(adt('A28', '0800', 'PID|||E1^^^East^MR'))).toBe('AE');
  expect(await send(adt('A28', '0801', 'PID|||E1^^^East^MR~W1^^^West^MR'))).toBe('AA');
  expect([await chartOf('E1'), (await chartOf('W1')).patient.number]).toEqual([null, 'W1']);
});

it('takes each message of a batch by itself, in its own character set', async () => {
  const named = (number, characterSet, name) =>
    adt('A28', '0800', `PID|||${number}||${name}`).replace('|2.5', `|2.5||||||${characterSet}`);
  const messages = [
    named('N1', '8859/2', '\xa3\\XF3\\d\xbc'),
    named('N2', 'UNICODE UTF-8', 'Zo\xc3\xab \\XC3\\\\XA9\\'),
    named('N3', '', 'M\xfcller'),
    named('N4', '', 'Ren\\XC3A9\\e'),
    named('N5', '', 'Ren\\XE9\\e'),
    named('T1', '', 'Trainee').replace('|P|', '|T|'),
  ];
  const file = Buffer.from(['FHS|^~\\&|PAS', 'BHS|^~\\&|PAS', ...messages, 'BTS|6', 'FTS|1'].join('\r'), 'latin1');
  expect(await send(file)).toBe('AA AA AA AA AA AR');
  const names = [];
  for (const number of ['N1', 'N2', 'N3', 'N4', 'N5', 'T1']) names.push((await chartOf(number))?.patient.familyName);
  expect(names).toEqual(['Łódź', 'Zoë é', 'Müller', 'Renée', 'Renée', undefined]);
  expect(await held()).toMatchObject([{ reason: expect.stringContaining('test or training') }]);
});

describe('on the chart', () => {
  const sendAll = async (...messages) => {
    for (const [index, [type, ...segments]] of messages.entries())
      expect(await send(hl7(type, `20250701120${index}`, index, 'PID|||A1', ...segments))).toBe('AA');
    return chartOf('A1');
  };
  const obr = (id, name, more) => segment('OBR', { 3: id, 4: `^${name}`, 7: '202507010800', 25: 'F', ...more });
  const parent = [obr('L1', 'Blood culture'), 'OBX|1|CE|^Organism|1|^Escherichia coli'];
  const child = (id, ...lines) => [obr(id, 'Susceptibility', { 26: 'ORG^1', 29: '^L1' }), ...lines];

  it('susceptibilities join their culture before, with or after it, and outlast its next report', async () => {
    const { cultures } = await sendAll(
      ['ORU^R01', ...child('S1', 'OBX|1|ST|^Ampicillin||R')],
      ['ORU^R01', ...parent, ...child('S2', 'OBX|1|ST|^Gentamicin||S')],
      ['ORU^R01', ...child('S3', 'OBX|1|ST|^Amikacin||S', 'OBX|2|ST|^Meropenem||Doubtful')],
      ['ORU^R01', ...parent],
    );
    const susceptibilities = ['Ampicillin', 'Gentamicin', 'Amikacin'].map((antimicrobialText) => ({
      antimicrobialText,
    }));
    expect(cultures).toMatchObject([
      {
        isolates: [{ organismText: 'Escherichia coli', susceptibilities }],
        unread: expect.stringContaining('Meropenem: Doubtful'),
      },
    ]);
  });

  it('what is cancelled or deleted is gone, and what is pending or refused says so', async () => {
    const dose = (time, more) => [
      'RAS^O17',
      'ORC|RE|R1',
      segment('RXA', { 3: `20250701${time}`, 5: '^Meropenem', ...more }),
    ];
    const chart = await sendAll(
      [
        'ORU^R01',
        obr('L2', 'UEC'),
        'OBX|1|NM|CR^Creatinine||90|umol/L',
        ...parent,
        obr('L3', 'Urine culture', { 25: 'I' }),
      ],
      ['ORU^R01', obr('L2', 'UEC', { 25: 'X' }), obr('L1', 'Blood culture', { 25: 'X' })],
      dose('0800'),
      dose('0800', { 21: 'D' }),
      dose('1000', { 20: 'RE' }),
    );
    expect(chart).toMatchObject({ results: [], cultures: [{ specimen: 'Urine culture', isPending: true }] });
    expect(chart).toMatchObject({ administrations: [], dosesNotGiven: [{ notGiven: 'Refused' }] });
  });

  it("a clinic visit's end, a planned discharge and leave keep an inpatient in their bed", async () => {
    const visit = (more) => segment('PV1', { 2: 'I', 3: 'North', 19: 'V1', 44: '202507010800', ...more });
    const { patient } = await sendAll(
      ['ADT^A01', visit()],
      ['ADT^A03', visit({ 2: 'O', 3: 'Dialysis', 19: 'V2', 44: '202507010900', 45: '202507011100' })],
      ['ADT^A16', visit({ 45: '202507011200' })],
      ['ADT^A21', visit({ 3: 'Leave' })],
    );
    expect(patient.placement).toMatchObject({ ward: 'North' });
  });
});

(hasReferenceData ? describe : describe.skip)('the reference files', () => {
  const namesIn = (folder) =>
    readdirSync(referencePath(folder))
      .filter((name) => /\.(hl7|json)$/.test(name))
      .sort();
  const reasons = async () => (await held()).map(({ reason }) => reason);
  const tests = ({ results }) =>
    Object.fromEntries(results.flatMap(({ test, value }) => (test ? [[test, value]] : [])));
  const grown = ({ cultures }) =>
    cultures
      .flatMap(({ specimen, isolates }) =>
        isolates.map(({ organismText, susceptibilities }) =>
          [
            specimen,
            organismText,
            ...susceptibilities.map((each) => `${each.antimicrobialText} ${each.interpretation}`),
          ].join(', '),
        ),
      )
      .sort();
  const days = ({ orders }) =>
    orders
      .map(
        ({ drugText, start, stop }) =>
          `${drugText} ${stop ? (Date.parse(stop.at) - Date.parse(start.at)) / 86_400_000 : 'open'}`,
      )
      .sort();

  it('of known faults each give the right chart', async () => {
    for (const name of namesIn('feed-faults'))
      await (name.endsWith('.hl7') ? send : sendFhir)(readReference(`feed-faults/${name}`));
    const ward = ({ patient }) => patient.placement.ward;
    const count = (part) => (chart) => chart[part].length;
    for (const [number, read, expected] of [
      ['X2', grown, ['Blood culture, Staphylococcus aureus, Oxacillin R']],
      ['X3', grown, ['Blood culture, Staphylococcus aureus, Flucloxacillin R']],
      ['X4', grown, ['Urine culture, Escherichia coli, Ciprofloxacin R']],
      ['X5', grown, ['Blood culture, Escherichia coli, Ceftriaxone R', 'Urine culture, Enterococcus faecalis']],
      ['X6', grown, ['Blood culture, Escherichia coli, Ceftriaxone R']],
      ['X21', count('results'), 0],
      ['F2', ({ orders }) => orders.find(({ stop }) => !stop).endedAt, '2024-03-01T00:00:00.000Z'],
      ['X7', grown, ['C Blood, Staphylococcus aureus, Oxacillin R']],
      ['X8', grown, ['Blood specimen, Staphylococcus aureus']],
      ['X9', grown, ['Blood culture, Staphylococcus aureus']],
      ['X10', grown, ['Blood culture, Escherichia coli, Meropenem R, Gentamicin I, Ceftriaxone S']],
      ...['X22', 'X30', 'F7'].map((each) => [each, tests, {}]),
      ['X22', count('results'), 3],
      ['X30', count('results'), 1],
      ['X30', count('cultures'), 1],
      ['F7', count('results'), 1],
      ['X11', days, ['Cefazolin 5', 'Ceftriaxone 3', 'Oxycodone open']],
      ['X11', ({ orders }) => orders.find(({ stop }) => !stop).frequency, 'Q4H when required'],
      ['F2', days, ['Cefazolin 1', 'Ceftriaxone 3', 'Meropenem open']],
      ['G1', days, ['Tigecycline 5']],
      ...['F3', 'F4'].map((each) => [each, days, ['Ceftriaxone open']]),
      ...['X12', 'F1'].map((each) => [each, ward, '5A']),
      ...['X13', 'X14', 'X15', 'X16'].map((each) => [each, ward, 'ICU']),
      ['X14', ({ patient }) => patient.birthYear, '1950'],
      ['X15', ({ patient }) => [patient.familyName, patient.allergies.length], ['TEST', 1]],
      ['F6', ({ patient }) => patient.allergies[0].isHighRisk, true],
      ...['X17', '8003608833357361'].map((each) => [each, Boolean, false]),
    ])
      expect([number, read(await chartOf(number))]).toEqual([number, expected]);
    expect((await reasons()).sort()).toEqual(
      [/not a record number/, /not deleted/, /Record X15/].map((each) => expect.stringMatching(each)),
    );
  }, 60_000);

  it('of HL7 give their charts, or are held for a true reason', async () => {
    const asReal = (name) => String(readReference(`hl7/${name}`)).replace('|T|2.', '|P|2.');
    for (const name of namesIn('hl7')) await send(asReal(name));
    expect((await reasons()).sort()).toEqual(
      [/RDS O13 is not a kind/, /Record PATID1234.*JONES/].map((each) => expect.stringMatching(each)),
    );
    expect((await chartOf('56789')).patient.number).toBe('12345');
    expect(tests(await chartOf('10006579'))).toEqual({ platelets: 221 });
    expect(grown(await chartOf('14'))).toEqual(['Serum, Salmonella']);
    expect((await chartOf('123456789')).patient.placement).toBeNull();

    ({ send, chartOf } = await newFeeds(app));
    await send(asReal('LRI_2.0-NG_CBC_Typ_Message.hl7'));
    expect(tests(await chartOf('PATID1234'))).toMatchObject({ wcc: 105.6, platelets: 210 });
  }, 60_000);

  it('of FHIR give their charts, or are held for a true reason', async () => {
    for (const name of namesIn('fhir').reverse())
      expect((await sendFhir(readReference(`fhir/${name}`))).status).toBeLessThan(500);
    expect(
      (await reasons()).filter((reason) => !/Patient\/(f001|f201|xcda|mom) has not been sent/.test(reason)),
    ).toEqual([]);
    const { cultures } = await chartOf('12345');
    expect(cultures).toMatchObject([{ isolates: [{ organismText: 'Staphylococcus aureus' }] }]);
    expect([cultures[0].unread, cultures[0].isolates[0].susceptibilities.length > 10]).toEqual([undefined, true]);
    const { orders } = await chartOf('654321');
    expect(orders.filter(({ drugText }) => drugText.startsWith('Prednisone')).map(({ dose }) => dose)).toEqual([
      '4',
      '2',
      '1',
    ]);
  }, 60_000);
});

it('carries out a FHIR deletion, and holds one of something that it never had', async () => {
  const order = {
    resourceType: 'MedicationRequest',
    id: '7',
    status: 'active',
    subject: { identifier: { value: 'A1' } },
  };
  await sendFhir(bundle({ ...order, medicationCodeableConcept: { text: 'Cefazolin' } }));
  const remove = (url) =>
    sendFhir(JSON.stringify({ resourceType: 'Bundle', entry: [{ request: { method: 'DELETE', url } }] }));
  expect((await remove('MedicationRequest/8')).status).toBe(422);
  expect((await chartOf('A1')).orders).toHaveLength(1);
  expect((await remove('MedicationRequest/7')).status).toBe(200);
  expect((await chartOf('A1')).orders).toEqual([]);

  const stay = { ...order, resourceType: 'Encounter', status: 'in-progress', class: { code: 'IMP' } };
  await sendFhir(bundle({ ...stay, period: { start: '2025-07-01' } }));
  expect((await chartOf('A1')).stays).toHaveLength(1);
  await remove('Encounter/7');
  expect((await chartOf('A1')).stays).toEqual([]);
});
