import {
  admitPatient,
  ceaseOrder,
  getChart,
  mergePatients,
  startOrder,
  undoMerge,
  updateInpatient,
  updateInpatientDemographics,
} from '#patients/contract';
import { wardLists } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { uploadWardList } from '#testing/samples';

let app, user;
beforeAll(async () => {
  app = await startApp();
  user = await app.as('sandbox');
});
afterAll(() => app.close());

it('keeps birth details, and refuses an edit only when the same part has changed unseen', async () => {
  const { id, version } = await user.call(admitPatient, { patientNumber: 'N1', ward: 'Nursery' });
  const seen = { headers: { 'if-match': `"${version}"` } };
  const updatedInpatient = {
    birthDate: '01/02/2022 03:15',
    gestationWeeks: 34,
    gestationExtraDays: 2,
    birthWeightKg: 2.1,
  };
  await user.call(updateInpatientDemographics, { patientID: id, updatedInpatient }, seen);
  await user.call(updateInpatient, { patientID: id, updatedInpatient: { allergies: [{ substance: 'Latex' }] } }, seen);
  await expect(
    user.call(updateInpatient, { patientID: id, updatedInpatient: { allergies: [] } }, seen),
  ).rejects.toMatchObject({ status: 409 });

  await uploadWardList(user, 'patient_number,ward,allergies\nN1,Nursery,NKDA');
  expect(await user.call(getChart, { id })).toMatchObject({
    patient: { birthDate: '2022-02-01', allergies: [{ substance: 'Latex' }] },
    birth: { birthTime: '2022-01-31T19:15:00.000Z', gestationDays: 240, birthWeightKg: 2.1 },
    recentSave: { by: { name: 'Sandbox Pharmacist' } },
  });
});

it('does not take the removal of the only allergy to mean that none is known', async () => {
  const allergies = [{ substance: 'Penicillin' }];
  const { id } = await user.call(admitPatient, { patientNumber: 'A1', ward: 'South', allergies });
  await user.call(updateInpatient, { patientID: id, updatedInpatient: { allergies, ruledOut: true } });
  expect((await user.call(getChart, { id })).patient.allergies).toBeNull();
});

it('refuses days of gestation without the weeks', () =>
  expect(
    user.call(admitPatient, { patientNumber: 'N2', ward: 'Nursery', gestationExtraDays: 3 }),
  ).rejects.toMatchObject({ fields: [{ field: 'gestationWeeks' }] }));

it("says which of a chart's drugs are stewarded", async () => {
  const { id } = await user.call(admitPatient, { patientNumber: 'S1', ward: 'South' });
  for (const drugText of ['Senna', 'Warfarin']) await user.call(startOrder, { id, drugText });
  expect((await user.call(getChart, { id })).stewarded).toEqual([
    { drugText: 'Warfarin', drugClass: 'antithrombotic' },
  ]);
});

it('shows merged records as one row of an open list, whichever number changes, until they are parted', async () => {
  const list = await user.watch(wardLists.antimicrobial.main.live);
  const shows = (expected) =>
    eventually(() =>
      expect(Object.fromEntries(list.rows.map((row) => [row.patientNumber, row.courses.length]))).toEqual(expected),
    );
  const [kept, twin] = await Promise.all(
    ['K', 'T'].map((patientNumber) => user.call(admitPatient, { patientNumber, ward: 'North' })),
  );
  await user.call(startOrder, { id: twin.id, drugText: 'Meropenem' });
  await shows({ T: 1 });
  await user.call(mergePatients, { id: twin.id, intoId: kept.id });
  await shows({ K: 1 });
  await expect(user.call(mergePatients, { id: kept.id, intoId: twin.id })).rejects.toMatchObject({
    code: 'MERGE_CIRCULAR',
  });
  await user.call(startOrder, { id: twin.id, drugText: 'Linezolid' });
  await shows({ K: 2 });
  await user.call(undoMerge, { id: twin.id });
  await shows({ T: 2 });
});

it('does not say that a drug was ceased while its replacement goes on', async () => {
  const { id } = await user.call(admitPatient, { patientNumber: 'R1', ward: 'North' });
  const runningKey = async () => (await user.call(getChart, { id })).orders.find(({ endedAt }) => !endedAt)?.orderKey;
  await user.call(startOrder, { id, drugText: 'Meropenem', dose: '1' });
  const old = await runningKey();
  await user.call(startOrder, { id, drugText: 'Meropenem', dose: '2', replaces: old });
  await expect(user.call(ceaseOrder, { id, orderKey: old })).rejects.toMatchObject({ code: 'ORDER_REPLACED' });

  await user.call(ceaseOrder, { id, orderKey: await runningKey() });
  await user.call(ceaseOrder, { id, orderKey: old });
  expect(await runningKey()).toBeUndefined();
});
