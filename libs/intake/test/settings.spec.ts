import { saveServiceSettings, saveStatusWords } from '#health-services/contract';
import { listImports, uploadFile, withdrawImport } from '#intake/contract';
import { findByNumber, getChart } from '#patients/contract';
import { eventually, startApp } from '#testing/app';

let app, user;
beforeAll(async () => (app = await startApp()));
beforeEach(async () => (user = await app.newUser(['wardListManager', 'admin'], await app.newService())));
afterAll(() => app.close());

const upload = (kind, lines, options) =>
  user.call(uploadFile, { kind, wait: true, ...options }, { file: lines.join('\n') });
const patient = async (number) => (await user.call(findByNumber, { number })).patient;
const choose = (settings) =>
  user.call(saveServiceSettings, {
    name: 'Test',
    timeZone: 'Australia/Sydney',
    patientNumberFormat: 'anythingGoes',
    idleLockMinutes: 5,
    emr: 'none',
    lab: 'none',
    pas: 'none',
    maxCostDollars: 0,
    maxDurationDays: 0,
    ...settings,
  });
const refusalAt = (field) => ({ code: 'INVALID_INPUT', fields: [{ field }] });

it('changes the time zone only while no recorded time would move', async () => {
  await choose({ timeZone: 'Australia/Sydney' });
  const { id } = await upload('administrations', ['patient_number,drug,given', 'A,Meropenem,2025-01-02 00:30']);
  for (const timeZone of ['Australia/Perth', 'Australia/Brisbane'])
    await expect(choose({ timeZone })).rejects.toMatchObject(refusalAt('timeZone'));
  await choose({ timeZone: 'Australia/Melbourne' });
  await user.call(withdrawImport, { id });
  await eventually(() => choose({ timeZone: 'Australia/Perth' }));
});

it('charts both doses when the clocks change', async () => {
  await choose({ timeZone: 'Australia/Sydney' });
  const times = ['2025-10-05 02:30', '2025-10-05 03:30', '2025-04-06 02:30', '2025-04-06 02:30'];
  const lines = ['patient_number,drug,given', ...times.map((time) => `A,Meropenem,${time}`)];
  for (const file of [lines, lines]) await upload('administrations', file);
  expect((await user.call(getChart, await patient('A'))).administrations).toHaveLength(4);
});

it('changes the patient number format only while every record keeps its number', async () => {
  await choose({});
  await upload('ward-list', ['patient_number,ward', '1234567,North']);
  await choose({ patientNumberFormat: 'sevenNumbers' });
  await choose({ patientNumberFormat: 'anythingGoes' });
  await upload('ward-list', ['patient_number,ward,allergies', '12345,South,Penicillin']);
  await expect(choose({ patientNumberFormat: 'sevenNumbers' })).rejects.toMatchObject(refusalAt('patientNumberFormat'));
  expect(await patient('12345')).toMatchObject({ allergies: [{ substance: 'Penicillin' }] });
});

it('does not stop restoring the zeros that files have been dropping', async () => {
  await choose({ patientNumberFormat: 'sevenNumbers' });
  await upload('ward-list', ['patient_number,ward', '12345,North']);
  await expect(choose({ patientNumberFormat: 'anythingGoes' })).rejects.toMatchObject(refusalAt('patientNumberFormat'));
  await choose({ patientNumberFormat: 'threeToEightNumbers' });
});

it('reads a status once the health service has said what it means', async () => {
  const lines = ['patient_number,drug,given,status', 'A,Meropenem,2025-01-02,Code 4'];
  await expect(upload('administrations', lines)).rejects.toThrow('not a known status');
  const save = (meaning) => user.call(saveStatusWords, { statusWords: [{ of: 'dose', word: 'code 4', meaning }] });
  await expect(save('ended')).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  await save('notGiven');
  const { rows } = await upload('administrations', lines, { dryRun: true });
  expect(rows).toMatchObject([{ status: 'Code 4', matchedStatus: 'notGiven' }]);
});

it("refuses someone else's row, in the preview too, and keeps a known ward's spelling", async () => {
  const header = 'patient_number,ward,family_name,date_of_birth,allergies';
  expect((await upload('ward-list', [header, 'A,4 West,Testcase,1950-01-01,Penicillin'])).newWards).toEqual(['4 West']);
  const next = [header, 'A,4 West,Other,1990-03-03,NKDA', 'B,4-west.,Sample,1960-01-01,'];
  for (const dryRun of [true, false]) {
    expect(await upload('ward-list', next, { dryRun })).toMatchObject({
      accepted: 1,
      newWards: [],
      rejected: [{ row: 2, column: 'patient_number' }],
    });
  }
  expect([await patient('A'), await patient('B')]).toMatchObject([
    { familyName: 'Testcase', allergies: [{ substance: 'Penicillin' }], placement: { ward: '4 West' } },
    { placement: { ward: '4 West' } },
  ]);
});

it("tells past uploads apart, but never by a patient's name", async () => {
  const lines = ['patient_number,ward,admitted,surname', 'A,North,2025-01-02,Testcase', 'B,South,2025-03-04,'];
  for (const fileName of ['quarter 1.csv', 'testcase_stays.csv']) await upload('stays', lines, { fileName });
  const covers = { from: '2025-01-02', to: '2025-03-04', wards: ['North', 'South'], wardCount: 2 };
  expect((await user.call(listImports)).imports.map(({ label }) => label)).toEqual(
    [null, 'quarter 1.csv'].map((fileName) => ({ fileName, ...covers })),
  );
});
