import { uploadFile } from '#intake/contract';
import { getRowsBehind } from '#reports/contract';
import { startApp } from '#testing/app';
import { hasReferenceData, readReference, readReferenceJson } from '#testing/reference';
import { newHospital, valuesIn } from './scene.js';

(hasReferenceData ? describe : describe.skip)('real files', () => {
  let app;
  beforeAll(async () => (app = await startApp()));
  afterAll(() => app.close());

  async function reportOf(name, kind, file, mapping = {}) {
    const { user, report } = await newHospital(app);
    await user.call(uploadFile, { kind, wait: true, mapping: JSON.stringify(mapping) }, { file: readReference(file) });
    return Object.assign(await report(name, '1990-01-01', '2030-12-31'), { user });
  }

  it('gives the stays of MIMIC and of Ramses', async () => {
    expect((await reportOf('stays', 'stays', 'mimic/stays.csv')).totals).toMatchObject(
      readReferenceJson('mimic/expected.json').stays,
    );
    expect((await reportOf('stays', 'stays', 'ramses/inpatient_episodes.csv')).totals).toMatchObject({
      admissions: 342,
      bedDays: 1617,
    });
  });

  it("gives Ramses' days and length of therapy", async () => {
    const { totals } = await reportOf('antimicrobial-use', 'administrations', 'ramses/drug_administrations.csv', {
      tr_DESC: 'drug',
    });
    expect(totals).toMatchObject({ daysOfTherapy: 1273, lengthOfTherapy: 1123 });
  });

  it("links Ramses' 26 pairs of prescriptions as it does", async () => {
    const { user, from, to } = await reportOf('iv-to-oral', 'orders', 'ramses/prescription_linkage_prescriptions.csv');
    const { rows, headers } = await user.call(getRowsBehind, { from, to, dataSet: 'courses', measure: 'episodes' });
    const found = rows.map(({ patient, cells }) => [
      patient.number,
      cells[headers.indexOf('Orders')].toLowerCase().replace('one order', 'not an edge'),
    ]);
    const published = readReference('ramses/prescription_linkage_edges_classes.csv')
      .toString()
      .trim()
      .split(/\r?\n/)
      .slice(1);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(published.map((line) => line.split(','))));
  });

  it("gives the AMR package's first isolates and susceptibilities", async () => {
    const report = await reportOf('antibiogram', 'cultures', 'isolates/example_isolates.csv');
    const cell = (organism, drug) => report.rows.find((row) => row.organism === organism && row.antimicrobial === drug);
    expect(report.totals.firstIsolates).toBe(1265);
    expect(valuesIn(report, 'First isolates by organism')).toMatchObject({
      'Escherichia coli': 238,
      'Staphylococcus aureus': 107,
      'Pseudomonas aeruginosa': 17,
    });
    expect(cell('Escherichia coli', 'ceftriaxone')).toMatchObject({ susceptible: 230, tested: 234, withheld: false });
    expect(cell('Escherichia coli', 'gentamicin')).toMatchObject({ susceptible: 229, tested: 235 });
    expect(cell('Staphylococcus aureus', 'flucloxacillin')).toMatchObject({ susceptible: 106, tested: 107 });
    expect(cell('Pseudomonas aeruginosa', 'gentamicin')).toMatchObject({ susceptible: null, withheld: true });
  });
});
