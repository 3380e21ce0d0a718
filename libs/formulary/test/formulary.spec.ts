import { SANDBOX } from '#demo/domain';
import * as calls from '#formulary/contract';
import { matcherOf } from '#formulary/server';
import { listUnknownDrugTexts } from '#intake/contract';
import { richTextOf } from '#kernel/rich-text';
import { wardLists } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { admit, uploadWardList } from '#testing/samples';

let app, user;
beforeAll(async () => {
  app = await startApp();
  user = await app.as('sandbox');
});
afterAll(() => app.close());

const upload = (file, table = 'listings') => user.call(calls.importReferenceRows, { table }, { file });
const listingOf = async (name, site) => (await user.call(calls.getFormularyEntry, { name, site })).listing;

it('corrects an open list once a text is matched, and still replays the past', async () => {
  await admit(user, 'R1', 'Riluzole', 'Meropnem 1g');
  const list = await user.watch(wardLists.antimicrobial.main.live);
  expect((await user.call(listUnknownDrugTexts)).texts).toMatchObject([
    { text: 'Meropnem 1g', suggestions: ['meropenem'] },
    { text: 'Riluzole' },
  ]);
  const [{ ordinal }] = await app.sql('select max(ordinal) as ordinal from event_index');

  await user.call(calls.reviewDrugTexts, { texts: ['meropnem  1G'], drugs: ['Merrem'] });
  await user.call(calls.reviewDrugTexts, { texts: ['Riluzole'], drugs: [] });
  await eventually(() => expect(list.rows).toMatchObject([{ courses: [{ drug: 'meropenem' }] }]));
  expect((await user.call(listUnknownDrugTexts)).total).toBe(0);

  const past = await matcherOf(app.platform.readModels.of(SANDBOX.id).asOf(Number(ordinal)));
  expect(past.match('Meropnem 1g', null).drugs).toEqual([]);
  await expect(user.call(calls.removeReferenceRow, { table: 'drugs', key: 'meropenem' })).rejects.toMatchObject({
    code: 'DRUG_IN_USE',
  });
});

it("imports listings by any of a drug's names, for the service or a site", async () => {
  const file =
    'Medicine,Site,Traffic light,Indications\nCephalexin,,Amber,Cellulitis: 5; Bites\nkeflex,sandbox,red,\n=Natalizumab,,,';
  expect(await upload(file)).toMatchObject({ added: 2, changed: 1 });
  expect(await listingOf('cefalexin', 'South')).toMatchObject({
    trafficLight: 'yellow',
    indications: [
      { indication: 'Cellulitis', maxDays: 5 },
      { indication: 'Bites', maxDays: null },
    ],
  });
  expect(await listingOf('cefalexin', 'SANDBOX')).toMatchObject({ site: 'Sandbox', listed: true, trafficLight: 'red' });
  expect((await user.call(calls.searchFormulary, { text: 'natalizumb' })).hits).toMatchObject([
    { listed: true, isNear: true },
  ]);
});

it('reads a laboratory text as it was reviewed', async () => {
  const file = 'patient_number,collected,specimen,organism\nL1,1/1/2026,Blood,Zorblax';
  const read = async () => (await uploadWardList(user, file, { kind: 'cultures', dryRun: true })).rows[0];
  expect(await read()).toMatchObject({ matchedOrganism: null });
  await upload('text,kind,meaning\nzorblax,organism,Escherichia coli', 'laboratory-texts');
  expect(await read()).toMatchObject({ matchedOrganism: 'Escherichia coli' });
});

it.each(calls.tableName.options)('imports its own export of %s as no change', async (table) => {
  const file = await (await user.send(calls.exportReferenceRows, { table })).text();
  expect(file).not.toMatch(/(^|,)"=/m);
  expect(await upload(file, table)).toMatchObject({ added: 0, changed: 0 });
});

it.each([
  ['listings', 'drug,traffic_light\nnystatin,red\nlinezolid,purple', 'Row 3, traffic_light'],
  ['listings', 'drug,traffic_light,indications\nnystatin,red,Thrush: 0', 'Row 2, indications'],
  ['listings', 'drug,traffic_light\nnystatin,red\nNilstat,green', 'Row 3, drug'],
  ['listings', 'drug,traffic_light,pathways\nnystatin,red,Go | javascript:alert(1)', 'Row 2, pathways'],
  [
    'listings',
    'drug,site,traffic_light\nnystatin,,red\nlinezolid,Sandbx,red',
    'not one of your sites. Choose from Sandbox',
  ],
  ['drugs', 'name,category,aliases\nnewcillin,antibacterial,Keflex', 'already names cefalexin'],
  ['listings', 'colour\nred', 'No header row has the column drug'],
])('refuses a bad file of %s whole (%#)', async (table, file, cause) => {
  await expect(upload(file, table)).rejects.toThrow(cause);
  expect(await listingOf('nystatin')).toMatchObject({ trafficLight: 'green' });
});

it('refuses a stale edit of a row, and not an edit of another', async () => {
  const save = (drug, notes) => user.call(calls.saveReferenceRow, { table: 'listings', revision: 0, drug, notes });
  await save('linezolid', 'First');
  await save('daptomycin', 'Other');
  await expect(save('linezolid', 'Second')).rejects.toThrow('Sandbox Pharmacist changed "linezolid" before you');
  expect(await listingOf('linezolid')).toMatchObject({ notes: 'First', trafficLight: 'red' });
});

it('reads a no-break space as a space, and refuses a rule below the table', async () => {
  const editor = await app.newUser(['amsTeam'], await app.newService());
  const load = (rows) => editor.call(calls.importReferenceRows, { table: 'listings' }, { file: `drug,notes\n${rows}` });
  await load('cefalexin,Ask first');
  await app.platform.progress.catchUp();
  expect(await load('cefalexin,Ask\u00a0first')).toMatchObject({ unchanged: 1 });
  await expect(load('cefalexin,Ask first\n```')).rejects.toMatchObject({ fields: [{ field: 'Row 3, drug' }] });
});

it("shows the whole service's shortage at a site with its own listing", async () => {
  const save = (row) => user.call(calls.saveReferenceRow, { table: 'listings', drug: 'cefazolin', ...row });
  await save({ shortage: 'None until May.', alternatives: 'flucloxacillin' });
  await save({ site: 'Sandbox', trafficLight: 'yellow' });
  expect(await user.call(calls.getFormularyEntry, { name: 'cefazolin', site: 'Sandbox' })).toMatchObject({
    listing: { trafficLight: 'yellow', shortage: 'None until May.', alternatives: ['flucloxacillin'] },
    otherSites: [],
  });
  const { hits } = await user.call(calls.searchFormulary, { text: 'cefazolin', site: 'Sandbox' });
  expect(hits).toMatchObject([{ inShortage: true }]);
});

it("does not let the review queue replace a colleague's match", async () => {
  await user.call(calls.reviewDrugTexts, { texts: ['Vanco bag'], drugs: ['vancomycin'] });
  const late = { texts: ['Saline', 'Vanco bag'], drugs: [], onlyUnreviewed: true };
  await expect(user.call(calls.reviewDrugTexts, late)).rejects.toMatchObject({ code: 'VERSION_CONFLICT' });
});

it('brings back a discarded draft with its authors, and never over a newer one', async () => {
  const [writer, publisher] = [await app.newUser(['drugInfoBuilder']), await app.newUser(['pathwayPublisher'])];
  const { id } = await writer.call(calls.startMonograph, { drug: 'nystatin' });
  const sections = (text) =>
    Object.fromEntries(Object.keys(calls.MONOGRAPH_SECTIONS).map((each) => [each, richTextOf(text)]));
  await writer.call(calls.saveMonographDraft, { id, ...sections('First') });
  const { draft } = await writer.call(calls.getMonograph, { id });
  await publisher.call(calls.discardMonographDraft, { id });
  await publisher.call(calls.restoreMonographDraft, { id });
  expect(await publisher.call(calls.getMonograph, { id })).toMatchObject({ version: 4, draft });
  await publisher.call(calls.discardMonographDraft, { id });
  await writer.call(calls.saveMonographDraft, { id, ...sections('Second') });
  await expect(publisher.call(calls.restoreMonographDraft, { id })).rejects.toMatchObject({ status: 409 });
});
