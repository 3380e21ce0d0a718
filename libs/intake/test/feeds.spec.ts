import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { SANDBOX } from '#demo/domain';
import { listDataSources, listHeldMessages, postFhir, retryMessage } from '#intake/contract';
import { MllpListener } from '#intake/server';
import { undoMerge } from '#patients/contract';
import { wardLists } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { feedsOf, newFeeds } from './feed-doors.js';
import { hl7, segment } from './messages.js';

let app, user, send, chartOf;
beforeAll(
  async () => (app = await startApp({ settings: { MLLP_PORT: '0', MLLP_SENDERS: `PAS@127.0.0.1=${SANDBOX.id}` } })),
);
beforeEach(async () => ({ user, send, chartOf } = await newFeeds(app)));
afterAll(() => app.close());

const codeOf = (ack) => /MSA\|(\w+)/.exec(ack)[1];
const sendFhir = (...resources) =>
  user.call(
    postFhir,
    {},
    { file: JSON.stringify({ resourceType: 'Bundle', entry: resources.map((resource) => ({ resource })) }) },
  );

const pid = (number, name = 'Testcase') => `PID|||${number}^^^^MR||${name}^Alfa||19600101|F`;
const visit = (ward, more) => segment('PV1', { 2: 'I', 3: ward, 19: 'V1', 44: '202507010800', ...more });
const creatinine = (value, status) => [
  'OBR|1||L1|UEC|||20250701083000+0930',
  `OBX|1|NM|2160-0^Creatinine^LN||${value}|mg/dL|||||${status}`,
];
const order = (control, id, drug) => [
  `ORC|${control}|${id}`,
  `RXE||^${drug}|1||g`,
  'TQ1|||Q8H||||202507010900',
  'RXR|IV',
];

/** A stay with a cancelled transfer, a cancelled discharge, a corrected result and a merge. */
const story = (number) =>
  [
    ['ADT^A01', '0800', pid(number), visit('North'), 'AL1|1|DA|^M\\T\\S|SV|Rash'],
    ['ORU^R01', '0900', pid(number), ...creatinine('9.0', 'F'), 'OBX|2|NM|^WCC||12|10\\S\\9/L|||||F'],
    ['RDE^O11', '0900', pid(number), ...order('NW', 'R1', 'Meropenem'), ...order('NW', 'R2', 'Gentamicin')],
    ['ORU^R01', '0900', pid(number), ...creatinine('1.0', 'C')],
    ['ADT^A02', '1000', pid(number), visit('South')],
    ['ADT^A02', '1100', pid(number), visit('ICU')],
    ['ADT^A12', '1130', 'EVN||||||202507011100', pid(number), visit('South')],
    ['RAS^O17', '1200', pid(number), 'ORC|RE|R1', 'RXA|0|1|202507011000|202507011030|^Meropenem|1|g', 'RXR|IV'],
    ['RDE^O11', '1300', pid(number), 'ORC|DC|R2'],
    ['ADT^A03', '1400', pid(number), visit('South', { 45: '202507011400' })],
    ['ADT^A13', '1500', pid(number), visit('South')],
    [
      'ORU^R01',
      '1530',
      pid(`${number}old`),
      'OBR|1||L2|^Blood culture|||202507010810',
      'OBX|1|CE|^Organism|1|^Escherichia coli||||||F',
      'OBX|2|SN|^Ceftriaxone|1|>^32|||R|||F',
    ],
    ['ADT^A40', '1600', pid(number, 'Sample'), `MRG|${number}old^^^^MR`],
  ].map(([type, time, ...segments], index) => hl7(type, `20250701${time}`, index + 1, ...segments));

describe('an update that repeats the ward and the time of admission', () => {
  const admitted = ['A01', '0800', '0800', 'North'];

  // Each message is its event, when it was sent, when it occurred, and its ward.
  it.each([
    ['moves a patient', 'South', [admitted, ['A08', '0900', '0900', 'South']]],
    ['follows a transfer', 'ICU', [admitted, ['A02', '0900', '0900', 'South'], ['A08', '1000', '1000', 'ICU']]],
    [
      'yields to an admission from emergency',
      'North',
      [
        ['A04', '0800', '0800', 'ED'],
        ['A08', '0900', '0900', 'ED'],
        ['A06', '1200', '1200', 'North'],
      ],
    ],
    [
      'yields to a transfer that was entered late',
      'South',
      [admitted, ['A08', '1010', '1010', 'North'], ['A02', '1030', '1000', 'South']],
    ],
    [
      'yields to a cancelled transfer',
      'North',
      [admitted, ['A02', '1000', '1000', 'South'], ['A08', '1005', '1005', 'South'], ['A12', '1030', '1000', 'North']],
    ],
    [
      'does not revive an old visit',
      'North',
      [admitted, ['A08', '1000', '1000', 'Old', { 19: 'V0', 44: '202401010800' }]],
    ],
  ])('%s, in either order of arrival', async (_, expected, messages) => {
    for (const [number, arriving] of Object.entries({ FORTH: messages, BACK: messages.toReversed() })) {
      for (const [event, sent, occurred, ward, more] of arriving) {
        const segments = [`EVN||||||20250701${occurred}`, pid(number), visit(ward, more)];
        expect(await send(hl7(`ADT^${event}`, `20250701${sent}`, number + sent, ...segments))).toBe('AA');
      }
      expect((await chartOf(number)).patient.placement.ward).toBe(expected);
    }
  });
});

it('gives the right chart for any order and repetition of the same messages', async () => {
  const indexes = [...story('').keys()];
  const arrivals = fc
    .array(fc.constantFrom(...indexes), { maxLength: 6 })
    .chain((repeats) => fc.shuffledSubarray([...indexes, ...repeats], { minLength: indexes.length + repeats.length }));
  const charts = [];
  for (const [run, arrival] of [
    indexes,
    indexes.toReversed(),
    ...fc.sample(arrivals, { seed: 5, numRuns: 6 }),
  ].entries()) {
    for (const index of arrival) expect(await send(story(`P${run}`)[index])).toBe('AA');
    const chart = await chartOf(`P${run}old`);
    charts.push({
      ...chart,
      version: 0,
      mergedRecords: chart.mergedRecords.length,
      patient: { ...chart.patient, id: '', number: '' },
    });
  }
  expect(charts[0]).toMatchObject({
    patient: {
      familyName: 'Sample',
      placement: { ward: 'South' },
      allergies: [{ substance: 'M&S', severity: 'severe' }],
    },
    stays: [{ discharged: null, moves: [{ ward: 'North' }, { ward: 'South' }] }],
    orders: [
      { drugText: 'Gentamicin', endedAt: '2025-07-01T05:00:00.000Z' },
      { drugText: 'Meropenem', endedAt: null },
    ],
    administrations: [{ dose: '1', infusionMinutes: 30 }],
    cultures: [
      { isolates: [{ susceptibilities: [{ antimicrobialText: 'Ceftriaxone', interpretation: 'R', mic: '>32' }] }] },
    ],
    mergedRecords: 1,
  });
  expect(charts[0].results.toSorted((a, b) => a.value - b.value)).toMatchObject([
    { test: 'wcc', written: '12 10^9/L' },
    {
      test: 'creatinine',
      value: 88.4,
      taken: { at: '2025-06-30T23:00:00.000Z' },
      kidney: { egfrFormula: 'ckd-epi-2009' },
    },
  ]);
  for (const chart of charts) expect(chart).toEqual(charts[0]);
}, 90_000);

it('records nothing for a resend, and gives each record its own back when a merge is undone', async () => {
  for (const message of story('A')) await send(message);
  const { version, mergedRecords } = await chartOf('A');
  for (const message of story('A')) await send(message);
  expect((await chartOf('A')).version).toBe(version);
  await user.call(undoMerge, { id: mergedRecords[0].id });
  expect([(await chartOf('A')).cultures.length, (await chartOf('Aold')).cultures.length]).toEqual([0, 1]);
});

it('holds a FHIR resource until its patient has come, and then takes it on a retry', async () => {
  const subject = { reference: 'Patient/7' };
  const stay = {
    resourceType: 'Encounter',
    id: 'e',
    status: 'in-progress',
    class: { code: 'IMP' },
    subject,
    location: [{ location: { display: 'North' } }],
  };
  const request = {
    resourceType: 'MedicationRequest',
    id: 'r',
    status: 'active',
    subject,
    medicationCodeableConcept: { text: 'Meropenem' },
  };
  await expect(sendFhir(stay, request)).rejects.toThrow('Patient/7 has not been sent');
  await sendFhir({ resourceType: 'Patient', id: '7', identifier: [{ value: 'F1' }] });
  const [held] = (await user.call(listHeldMessages)).messages;
  expect(await user.call(retryMessage, held)).toMatchObject({ accepted: 2, problems: [] });
  expect((await user.call(wardLists.antimicrobial.main.call)).rows).toMatchObject([
    { patientNumber: 'F1', ward: 'North' },
  ]);
  expect((await user.call(listHeldMessages)).total).toBe(0);
});

it('takes MLLP only from a listed sender, in any pieces, and refuses a message past the limit', async () => {
  const socket = connect(app.api.app.get(MllpListener).port, '127.0.0.1');
  let answers = '';
  socket.on('data', (chunk) => (answers += chunk));
  const [admission] = story('M');
  const frames = [
    admission,
    admission.replace('PAS', 'LAB'),
    admission.replace('A01', 'A99'),
    admission.replace('North', ''),
    admission.replace('|2.5', '|2.5|||NE|NE'),
    admission.replace('|2.5', '|2.5|||AL|AL'),
    hl7('ACK^A01', '202507010800', 99, 'MSA|CA|1'),
    admission + 'x'.repeat(5_000_010),
  ];
  const bytes = frames.map((frame) => `\x0b${frame}\x1c\r`).join('');
  socket.write(bytes.slice(0, 20));
  socket.end(bytes.slice(20));
  await once(socket, 'close');
  expect(answers.split('\x1c').slice(0, -1).map(codeOf)).toEqual(['AA', 'AR', 'AR', 'AE', 'CA', 'AA', 'AR']);
  ({ chartOf } = feedsOf(app, await app.as('sandbox')));
  expect((await chartOf('M')).patient.placement.ward).toBe('North');
});

it('says that a feed is stale once it has gone quiet', async () => {
  await send(story('Q')[0]);
  const feed = async () => (await user.call(listDataSources)).sources.find(({ kind }) => kind === 'hl7');
  expect(await feed()).toMatchObject({ sender: 'PAS', isStale: false });
  await app.sql(`update feeds set last_at = last_at - interval '241 minutes'`);
  expect(await feed()).toMatchObject({ isStale: true });
});

it('keeps a stay whole under its new visit number, and deletes a visit', async () => {
  const tell = (type, time, ...segments) => send(hl7(type, `20250701${time}`, time, pid('N1'), ...segments));
  await tell('ADT^A01', '0800', visit('North'));
  await tell('RDE^O11', '0900', ...order('NW', 'R1|F1', 'Meropenem'), ...order('NW', 'R2', 'Gentamicin'));
  await tell('ADT^A02', '1000', visit('South'));
  expect(await tell('ADT^A50', '1100', 'MRG|N1^^^^MR||||V1', segment('PV1', { 2: 'I', 19: 'V2' }))).toBe('AA');
  expect([await tell('RDE^O11', '1130', 'ORC|DC||F1'), await tell('RDE^O11', '1140', 'ORC|DC||F2')]).toEqual([
    'AA',
    'AE',
  ]);
  const { stays, orders } = await chartOf('N1');
  expect(stays).toMatchObject([{ discharged: null, moves: [{ ward: 'North' }, { ward: 'South' }] }]);
  expect(orders.filter(({ endedAt }) => !endedAt).map(({ drugText }) => drugText)).toEqual(['Gentamicin']);
  await tell('ADT^A03', '1200', visit('South', { 19: 'V2' }));
  expect((await chartOf('N1')).stays).toMatchObject([{ discharged: { hasTime: true } }]);
  await tell('ADT^A23', '1300', visit('South', { 19: 'V2' }));
  expect((await chartOf('N1')).stays).toEqual([]);
});
