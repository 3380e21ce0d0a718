import { importReferenceRows, saveReferenceRow } from '#formulary/contract';
import { listUnreadLaboratoryTexts, uploadFile } from '#intake/contract';
import { daysBefore } from '#kernel';
import { getChart } from '#patients/contract';
import { reviewPatient, tickChecklistItem, untickChecklistItem, wardLists } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { hasReferenceData, readReference } from '#testing/reference';
import { expectRowsToAddUp, newHospital } from './scene.js';

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

const YEAR = ['2024-01-01', '2024-12-31'];
const many = (count, prefix, rest) => Array.from({ length: count }, (_, n) => `${prefix}${n},2024-03-01,${rest}`);
const cellIn = ({ rows }, organism, drug) =>
  rows.find((row) => row.organism === organism && row.antimicrobial === drug);

describe('a year of cultures', () => {
  let hospital;
  beforeAll(async () => {
    hospital = await newHospital(app);
    await hospital.upload(
      'cultures',
      'patient,date,specimen,bacteria,flucloxacillin,vancomycin,piperacillin-tazobactam,ceftriaxone,ESBL',
      ...many(30, 'A', 'Wound,Staphylococcus aureus,S,S,,,'),
      ...many(5, 'B', 'Wound,Staphylococcus aureus (MRSA),R,S,,,'),
      ...many(5, 'C', 'Wound,MRSA,,S,,,'),
      ...many(36, 'D', 'Sputum,few Pseudomonas aeruginosa,,,I,,'),
      ...many(4, 'E', 'Sputum,Pseudomonas aeruginosa,,,R,,'),
      ...many(24, 'F', 'BLD,E. coli,,,S,<=0.25,neg'),
      ...many(6, 'G', 'Blood culture,E. coli,,,S,>32,pos'),
      ...many(10, 'H', 'Bactec aerobic bottle,Enterococcus faecalis,,S,,,'),
    );
  });

  it('counts MRSA with its species and apart, reads MICs, and marks intrinsic resistance', async () => {
    const report = await hospital.report('antibiogram', ...YEAR);
    expect(cellIn(report, 'Staphylococcus aureus', 'flucloxacillin')).toMatchObject({ tested: 40, percent: 75 });
    expect(cellIn(report, 'Staphylococcus aureus (MRSA)', 'vancomycin')).toMatchObject({ tested: 10, withheld: true });
    expect(cellIn(report, 'Escherichia coli', 'ceftriaxone')).toMatchObject({ tested: 30, susceptible: 24 });
    expect(cellIn(report, 'Pseudomonas aeruginosa', 'ceftriaxone')).toMatchObject({ tested: 0, intrinsic: true });
  });

  it('shows S and I apart until the health service has said EUCAST', async () => {
    const cell = async () =>
      cellIn(await hospital.report('antibiogram', ...YEAR), 'Pseudomonas aeruginosa', 'piperacillin-tazobactam');
    expect(await cell()).toMatchObject({ susceptible: 0, increasedExposure: 0, intermediate: 36 });
    await hospital.user.call(saveReferenceRow, { table: 'laboratory', name: 'Laboratory', standard: 'EUCAST' });
    expect(await cell()).toMatchObject({ susceptible: 0, increasedExposure: 36, intermediate: 0, percent: 90 });
  });

  it("gives each regimen's cover with an interval around it", async () => {
    const regimen = 'ceftriaxone, Piperacillin-tazobactam vancomycin';
    const report = await hospital.report('empiric-cover', ...YEAR, { specimen: 'blood cultures', regimen });
    // 30 E. coli, of which 6 have an ESBL, and 10 E. faecalis.
    expect(report.rows).toMatchObject([
      { regimen: 'piperacillin-tazobactam + vancomycin', isolates: 40, percent: expect.closeTo(85) },
      { regimen: 'ceftriaxone', isolates: 40, percent: expect.closeTo(60) },
    ]);
    const { lower, upper } = report.rows[1];
    expect([lower, upper]).toEqual([expect.closeTo(45, -0.8), expect.closeTo(74, -0.8)]);
    expect(await expectRowsToAddUp(hospital.user, report)).toBeGreaterThan(0);
    const bySyndrome = await hospital.report('empiric-cover', ...YEAR, { syndrome: 'VAP', regimen: 'TZP' });
    expect(bySyndrome.rows).toMatchObject([{ isolates: 40, percent: expect.closeTo(90) }]);
    await expect(hospital.report('empiric-cover', ...YEAR, { regimen: 'ceftriaxone+zzz' })).rejects.toThrow(
      /"zzz" is not/,
    );
  });

  it('never takes a missing result for cover, and goes by like isolates where there are enough', async () => {
    const own = await newHospital(app);
    await own.upload(
      'cultures',
      'patient,date,specimen,bacteria,CRO,GEN',
      ...many(50, 'A', 'Blood,E. coli,<=0.25,'),
      ...many(30, 'B', 'Blood,E. coli,>32,'),
    );
    const cover = async (regimen) => (await own.report('empiric-cover', ...YEAR, { regimen })).rows[0];
    expect(await cover('ceftriaxone+gentamicin')).toMatchObject({ percent: 62.5, upper: 100, unknown: 30 });
    expect(await cover('vancomycin')).toMatchObject({ percent: 0, unknown: 0 });
    await own.upload(
      'cultures',
      'patient,date,specimen,bacteria,CRO,GEN',
      ...many(15, 'C', 'Blood,E. coli,R,S'),
      ...many(5, 'D', 'Blood,E. coli,R,R'),
    );
    expect((await cover('ceftriaxone+gentamicin')).percent).toBeCloseTo(50 + 50 * 0.75);
  });
});

it('takes a ward from an unread text to a reviewed isolate and a ticked checklist', async () => {
  const { user, upload } = await newHospital(app);
  const ago = (days) => daysBefore(app.context().now, days);
  const row = async () => (await user.call(wardLists.antimicrobial.main.call)).rows[0];
  const rules = async () => (await row()).flags.map(({ rule }) => rule);
  await upload(
    'ward-list',
    'patient_number,ward,admitted,drug,route,start,indication',
    `P1,North,${ago(1)},Flucloxacillin,IV,${ago(1)},sepsis`,
  );
  await upload(
    'results',
    'patient_number,test,value,taken,specimen',
    `P1,C. difficile toxin,Positive,${ago(0.2)},`,
    `P1,Gram stain,Yeast seen,${ago(0.1)},CSF`,
  );
  const file = [
    'patient_number,collected,specimen,organism',
    `P1,${ago(400)},Rectal swab,VRE`,
    `P1,${ago(0.5)},QQ1,Stapylococus aureus`,
  ];
  expect(await upload('cultures', ...file)).toMatchObject({
    unreadOrganisms: ['Stapylococus aureus'],
    unreadSpecimens: ['QQ1'],
  });
  expect((await user.call(listUnreadLaboratoryTexts)).texts).toMatchObject([
    { text: 'QQ1', kind: 'specimen', count: 1 },
    { kind: 'organism', suggestions: expect.arrayContaining(['Staphylococcus aureus']) },
  ]);

  const table = 'laboratory-texts';
  await user.call(saveReferenceRow, { table, text: 'QQ1', kind: 'specimen', meaning: 'Blood' });
  await user.call(saveReferenceRow, {
    table,
    text: 'Stapylococus aureus',
    kind: 'organism',
    meaning: 'Staphylococcus aureus',
  });
  const { id, patient, flags } = await row();
  expect(
    flags.filter(({ concern }) => concern === 'infection').map(({ evidence }) => evidence.split(' on ')[0]),
  ).toEqual(['S. aureus in blood', 'C. difficile in stool', 'Yeast in CSF']);
  expect(patient.resistance).toMatchObject([{ name: 'VRE' }]);
  expect((await user.call(getChart, { id })).cultures[0].understood).toEqual([
    { organism: 'Enterococcus (VRE)', inferred: [] },
  ]);

  const onRound = { drugClass: 'antimicrobial', patientId: id };
  await user.call(reviewPatient, onRound);
  await user.call(reviewPatient, onRound);
  expect(await rules()).not.toContain('seriousIsolate');
  const ticked = async () => (await row()).checklists[0].items.filter((item) => item.ticked).map(({ key }) => key);
  await user.call(tickChecklistItem, { ...onRound, key: 'aureus:echo' });
  expect(await ticked()).toEqual(['aureus:echo']);
  await user.call(untickChecklistItem, { ...onRound, key: 'aureus:echo' });
  expect(await ticked()).toEqual([]);
});

(hasReferenceData ? describe : describe.skip)('real files', () => {
  it.each([
    ['microbiology/whonet-export.csv', 500, 'Streptococcus pneumoniae'],
    ['knowledge/whonet/whonet-sample-input.txt', 60, 'Enterococcus'],
  ])('takes %s as it is', async (name, accepted, matchedOrganism) => {
    const { user } = await newHospital(app);
    const answer = await user.call(uploadFile, { kind: 'cultures', dryRun: true }, { file: readReference(name) });
    expect(answer).toMatchObject({ accepted, rejected: [] });
    expect(answer.rows[0]).toMatchObject({ matchedOrganism, matchedSpecimen: 'Urine' });
    expect(answer.ignoredColumns).not.toContain('AMP_ND10');
  });

  it("takes the AMR package's breakpoints as they are", async () => {
    const { user } = await newHospital(app);
    const file = readReference('microbiology/breakpoints-2025.csv');
    const { added, changed, unchanged } = await user.call(
      importReferenceRows,
      { table: 'breakpoints', dryRun: true },
      { file },
    );
    expect(added + changed + unchanged).toBe(2902);
  });
});
