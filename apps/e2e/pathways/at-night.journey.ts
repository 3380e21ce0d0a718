import { uploadFile } from '#intake/contract';
import { admitPatient, recordResult } from '#patients/contract';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';
import { step } from './steps.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '1' } });

const MOST_TAPS = 5;

/** What is typed, the pathway, the answers that the chart cannot give, and the dose for a man of 70 with a clearance of 40. */
const INFECTIONS = [
  ['meningitis', 'Meningitis', [], 'ceftriaxone 2 g IV 12-hourly'],
  ['UTI', 'Cystitis', [], 'cefalexin 500 mg orally 12-hourly for 7 days'],
  ['pyelo', 'Pyelonephritis', ['No: vomiting, or unwell'], 'ceftriaxone 1 g IV 24-hourly'],
  [
    'chest infection',
    'Community-acquired pneumonia',
    ['Moderate: CURB-65 of 2'],
    'amoxicillin 500 mg orally 8-hourly for 5 days',
  ],
  [
    'HAP',
    'Hospital-acquired pneumonia',
    ['Severe, or resistance is likely'],
    'piperacillin-tazobactam 4.5 g IV 6-hourly',
  ],
  ['sepsis', 'Adult sepsis', ['Urine'], 'gentamicin 350 mg IV stat'],
  ['shock', 'Septic shock', ['Neutropenia, and no meningitis', 'Yes'], 'meropenem 1,000 mg IV 12-hourly'],
  ['cellulitis', 'Cellulitis', ['Feverish, or it is spreading fast'], 'flucloxacillin 2 g IV 6-hourly'],
  [
    'c diff',
    'C. difficile infection',
    ['A first episode, or one after 12 weeks or more'],
    'vancomycin 125 mg orally 6-hourly',
  ],
  ['staph aureus', 'Staphylococcus aureus bacteraemia', ['No: it is MRSA'], 'vancomycin 1,400 mg IV stat'],
];

test('ten infections reach their dose within five taps of Home, on a phone', async ({ demo, signIn }) => {
  test.slow();
  const api = await demo.api.signIn('sandbox');
  const birthDate = `${new Date().getFullYear() - 70}-01-01`;
  const { id } = await api.call(admitPatient, {
    patientNumber: 'N1',
    ward: 'North',
    sex: 'male',
    birthDate,
    weightKg: 70,
    heightCm: 176,
  });
  await uploadWardList(api, 'patient_number,ward,allergies\nN1,North,NKDA');
  await api.call(recordResult, {
    id,
    test: 'creatinine',
    amount: '148',
    taken: new Date(Date.now() - 3_600_000).toISOString(),
  });

  const doctor = await signIn('sandbox-doctor', '/Start', PHONE);
  const search = doctor.getByLabel('Search: infection');
  const link = (name) => doctor.getByRole('link', { name });
  const taps = {};
  for (const [typed, title, answers, dose] of INFECTIONS) {
    await link('Wardlight').click();
    taps[title] = 0;
    const tap = (target) => (taps[title]++, target.click());
    await tap(link('Choose a treatment'));
    await doctor.getByLabel('Fill in from a patient').fill('N1');
    await tap(doctor.getByRole('button', { name: /^N1/ }));
    await expect(doctor.getByRole('group', { name: 'Patient', exact: true })).toBeVisible();
    await search.fill(typed);
    await tap(
      doctor.getByRole('region', { name: 'Pathways' }).getByRole('link', { name: new RegExp(`^${title} Adult`) }),
    );
    for (const answer of answers) await tap(button(doctor, answer));
    await expect(step(doctor)).toContainText(dose);
  }
  expect(Object.entries(taps).filter(([, count]) => count > MOST_TAPS)).toEqual([]);

  await test.step("an answer from the chart is shown and can be changed, and the patient's own isolate warns", async () => {
    const file = `patient_number,collected,specimen,organism,antimicrobial,interpretation
N1,${new Date(Date.now() - 60 * 86_400_000).toISOString()},Urine,E. coli ESBL,ceftriaxone,R`;
    await api.call(uploadFile, { kind: 'cultures', wait: true }, { file });
    await doctor.goto(`/UserView?pathway=Pyelonephritis&patient=${id}`);
    await button(doctor, 'No: vomiting, or unwell').click();
    await expect(step(doctor)).toContainText('meropenem 1,000 mg IV 12-hourly');
    await expectAccessible(doctor);
    await doctor.getByRole('button', { name: /^ESBL: Yes \(from the chart\)/ }).click();
    await button(doctor, 'No').click();
    await expect(step(doctor)).toContainText(/Escherichia coli \(ESBL\).* resists ceftriaxone/);
  });

  await test.step("a drug's page gives this patient's dose", async () => {
    await link('All pathways').click();
    await search.fill('mero');
    await expectAccessible(doctor);
    await doctor.getByRole('region', { name: 'Drugs' }).getByRole('link').first().click();
    await expect(doctor.getByRole('region', { name: 'Doses' })).toContainText(
      /clearance of 40 mL.*Meropenem 1,000 mg IV 12.hourly/s,
    );
    for (const section of ['Usual ranges', 'Spectrum and local', 'Interactions and'])
      await doctor.getByText(section).first().click();
    await expect(doctor.getByText(/With valproate/)).toBeVisible();
    await expectAccessible(doctor);
  });
});
