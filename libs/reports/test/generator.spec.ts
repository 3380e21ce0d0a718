import { getMailbox } from '#demo/contract';
import { getPublicFile } from '#health-services/contract';
import { mergePatients, undoMerge } from '#patients/contract';
import * as calls from '#reports/contract';
import { eventually } from '#testing/app';
import { upload } from './scene.js';
import { WEEK, app, at, lead, openWeek, patients, report, second, serviceId } from './week.js';

beforeAll(openWeek);
afterAll(() => app.close());

describe('the generator', () => {
  const view = {
    title: 'Cefazolin',
    dataSet: 'antimicrobialUse',
    measures: ['daysOfTherapy'],
    groupings: ['ward'],
    where: [{ grouping: 'drug', anyOf: ['cefazolin'] }],
    chart: 'bars',
  };
  const run = (changes, scope = WEEK) => lead.call(calls.runCustomReport, { ...scope, view: { ...view, ...changes } });

  it("uses the reports' own definitions, and follows a merge and its undoing", async () => {
    const fixed = await report('antimicrobial-use', { drug: 'cefazolin' });
    expect([(await run()).totals.daysOfTherapy, fixed.totals.daysOfTherapy]).toEqual([14, 14]);
    await lead.call(mergePatients, { id: patients.B, intoId: patients.C });
    expect((await run()).totals.daysOfTherapy).toBe(7);
    await lead.call(undoMerge, { id: patients.B });
    expect((await run()).totals.daysOfTherapy).toBe(14);
  });

  it('knows only its vocabulary, and stops a query that is too heavy', async () => {
    await expect(run({ groupings: ['ward; drop table patients'] })).rejects.toMatchObject({ status: 400 });
    for (const changes of [{ dataSet: 'constructor' }, { measures: ['toString'] }, { groupings: ['patientId'] }]) {
      await expect(run(changes)).rejects.toMatchObject({ code: 'UNKNOWN_TERM' });
    }
    expect((await run({ where: [{ grouping: 'drug', anyOf: ["x' or '1'='1"] }] })).totals.daysOfTherapy).toBe(0);
    await expect(run({ chart: 'control' })).rejects.toMatchObject({ code: 'CHART_DOES_NOT_FIT' });
    await expect(
      run({ groupings: ['day', 'weekday'], chart: 'matrix' }, { from: '2028-06-01', to: WEEK.to }),
    ).rejects.toThrow('more than 5,000 groups');
  });

  it("e-mails a shared report's totals each week, until it is no longer shared", async () => {
    const { id } = await lead.call(calls.saveReport, { view, filters: {}, days: 30 });
    await expect(second.call(calls.pinReport, { id, isPinned: true })).rejects.toMatchObject({ status: 404 });
    await lead.call(calls.shareReport, { id, isShared: true });
    await expect(second.call(calls.deleteReport, { id })).rejects.toMatchObject({ code: 'NOT_YOUR_REPORT' });
    await second.call(calls.scheduleReport, { id, cadence: 'weekly' });
    const mailed = async () =>
      (await app.anonymous.call(getMailbox)).messages.filter(({ subject }) => subject === 'Report: Cefazolin');
    const nextDue = async () => (await app.sql('select state from saved_reports'))[0].state.mailings[0]?.dueAt;

    await at('10T07:01');
    await eventually(async () =>
      expect([(await mailed()).length, await nextDue()]).toEqual([1, '2031-03-16T23:00:00.000Z']),
    );
    const [{ to, text }] = await mailed();
    expect([
      to,
      text.includes('2 Mar 2031 to 8 Mar 2031'),
      text.includes('Days of therapy: 14.'),
      text.includes('North'),
    ]).toEqual([second.email, true, true, false]);

    await lead.call(calls.shareReport, { id, isShared: false });
    await at('17T07:01');
    await eventually(async () => expect(await nextDue()).toBeUndefined());
    expect(await mailed()).toHaveLength(1);
  });
});

it('publishes an antibiogram that has a cell to show, and packs only reports that the user may open', async () => {
  const publish = () => lead.call(calls.publishAntibiogram, { ...WEEK, slot: 'antibiogram1', title: 'All sites' });
  await expect(publish()).rejects.toMatchObject({ code: 'TOO_FEW_ISOLATES' });
  const isolates = Array.from({ length: 30 }, (_, n) => `I${n},03/03/2031,Escherichia coli,gentamicin,S`);
  await upload(lead, 'cultures', 'patient_number,collected,organism,antimicrobial,interpretation', ...isolates);
  await publish();
  await app.platform.progress.catchUp();
  expect(await (await app.anonymous.send(getPublicFile, { id: serviceId, slot: 'antibiogram1' })).text()).toMatch(
    /^%PDF-/,
  );

  const pack = { ...WEEK, title: 'Committee', reports: calls.REPORT_NAMES };
  const pages = (await (await lead.send(calls.getCommitteePack, pack)).text()).match(/\/Type \/Page\n/g);
  expect(pages.length).toBeGreaterThan(calls.REPORT_NAMES.length);
  expect((await (await app.newUser(['kpiUser'], serviceId)).send(calls.getCommitteePack, pack)).status).toBe(403);
});
