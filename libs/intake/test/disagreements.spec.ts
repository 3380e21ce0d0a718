import { postHl7, uploadFile } from '#intake/contract';
import { PRIVILEGES, daysBefore } from '#kernel';
import * as calls from '#patients/contract';
import { wardLists } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { hl7, segment } from './messages.js';

let app, user, today;
beforeAll(async () => {
  app = await startApp();
  today = app.platform.clock.now();
});
beforeEach(async () => (user = await app.newUser(PRIVILEGES, await app.newService())));
afterAll(() => app.close());

const ago = (hours) => `${daysBefore(today, hours / 24).slice(0, 16)}:00.000Z`;
const stamp = (hours) => `${ago(hours).replace(/\D/g, '').slice(0, 12)}+0000`;
const upload = (kind, ...lines) => user.call(uploadFile, { kind, wait: true }, { file: lines.join('\n') });
async function send(type, hours, ...segments) {
  await user.send(postHl7, {}, { file: hl7(type, stamp(hours), type + hours, 'PID|||A^^^^MR', ...segments) });
  await app.platform.progress.catchUp();
}
const visit = (more) => segment('PV1', { 2: 'I', 3: 'North', 19: 'V1', 44: stamp(72), ...more });
const order = (control, hours) =>
  send('RDE^O11', hours, `ORC|${control}|R1`, 'RXE||^Meropenem|1||g', `TQ1|||Q8H||||${stamp(70)}`, 'RXR|IV');
const list = (...rows) => upload('ward-list', 'patient_number,ward,admitted,drug,dose,unit,frequency,start', ...rows);
const NEWER = () => `B,North,${ago(1)},,,,,`;
const idOf = async (number) => (await user.call(calls.findByNumber, { number })).patient.id;
const queue = async () =>
  (await user.call(calls.listDisagreements)).patients.flatMap(({ disagreements }) => disagreements);
const onRow = async () => (await user.call(wardLists.antimicrobial.main.call)).rows[0]?.disagreements;

it.each([
  [
    /^Meropenem: the HL7 feed says 1 g, and a ward list says 2 g/,
    () => list(NEWER(), `A,North,,Meropenem,2,g,tds,${ago(70)}`),
  ],
  [/leaves out Meropenem, but nothing shows that it was ceased/, () => list(`A,North,${ago(72)},,,,,`)],
  [/leaves this patient out, but nothing shows that they have left/, () => list(`B,North,${ago(100)},,,,,`)],
  [
    /^Meropenem ended on .* but a later ward list still has it. It is shown as active/,
    () => order('DC', 30).then(() => list(NEWER(), `A,North,,Meropenem,1,g,tds,${ago(70)}`)),
  ],
  [
    /the HL7 feed says 1 g was given, and a file says it was not given/,
    async () => {
      await send('RAS^O17', 5, 'ORC|RE|R1', `RXA|0|1|${stamp(5)}||^Meropenem|1|g`);
      await upload('administrations', 'patient_number,drug,given,status', `A,Meropenem,${ago(5)},Held`);
    },
  ],
  [
    /^Creatinine on .*: the HL7 feed says 95 umol\/L, and a file says 195 umol\/L/,
    async () => {
      await send('ORU^R01', 4, `OBR|1||L1|UEC|||${stamp(5)}`, 'OBX|1|NM|2160-0^Creatinine^LN||95|umol/L|||||F');
      await upload('results', 'patient_number,test,value,unit,taken', `A,Creatinine,195,umol/L,${ago(5)}`);
    },
  ],
])('queues %s, and marks the row until someone has looked', async (words, disagree) => {
  await send('ADT^A01', 72, visit());
  await order('NW', 70);
  expect([await queue(), await onRow()]).toEqual([[], []]);
  await disagree();
  const found = await queue();
  expect(found).toMatchObject([{ text: expect.stringMatching(words) }]);
  const id = await idOf('A');
  expect([await onRow(), (await user.call(calls.getChart, { id })).disagreements]).toEqual([found, found]);
  await user.call(calls.checkDisagreement, { id, key: found[0].key });
  expect([await queue(), await onRow()]).toEqual([[], []]);
});

it('queues a discharged patient whom a later list still has', async () => {
  await send('ADT^A03', 30, visit({ 45: stamp(30) }));
  await list(NEWER(), `A,North,${ago(72)},,,,,`);
  expect(await queue()).toMatchObject([{ text: expect.stringContaining('the HL7 feed ended the stay') }]);
  await user.call(calls.dischargePatient, { id: await idOf('A'), undo: true });
  expect(await queue()).toEqual([]);
});

it('fills a bare number from the record that is merged into it, and queues a second birth date', async () => {
  const header = 'patient_number,ward,family_name,date_of_birth';
  await upload('ward-list', header, 'A,North,,', 'T,North,Testcase,01/02/1950', 'U,North,Testcase,02/01/1950');
  const [id, named, other] = await Promise.all(['A', 'T', 'U'].map(idOf));
  await user.call(calls.mergePatients, { id: named, intoId: id });
  expect((await user.call(calls.getPatient, { id })).patient).toMatchObject({
    number: 'A',
    familyName: 'Testcase',
    birthDate: '1950-02-01',
  });
  expect(await queue()).toEqual([]);
  await user.call(calls.mergePatients, { id: other, intoId: id });
  expect(await queue()).toMatchObject([{ about: 'identity' }]);
});

it('records a death at its time, also after the discharge, and never before the admission', async () => {
  await send('ADT^A03', 30, visit({ 45: stamp(30) }));
  const id = await idOf('A');
  await expect(user.call(calls.dischargePatient, { id, died: true, at: ago(80) })).rejects.toThrow(
    'before the admission',
  );
  await user.call(calls.dischargePatient, { id, died: true });
  expect((await user.call(calls.getChart, { id })).stays).toMatchObject([{ died: true, discharged: { at: ago(30) } }]);
});
