import { listSteps, replayRecord } from '#audit/contract';
import { confirmWard } from '#intake/contract';
import { ipuQueue, myIpus, requestIpu, setIpuApproval } from '#ipu/contract';
import { mergePatients } from '#patients/contract';
import { rebuild } from '#platform/projector';
import { recordIntervention, recordOutcome, wardLists } from '#stewardship/contract';
import { SHAPES, eventually, startApp } from '#testing/app';
import { hasReferenceData, readReference, readReferenceJson } from '#testing/reference';
import { IPU_REQUEST, WARD_LIST, admit, uploadWardList } from '#testing/samples';
import { getUpkeep, placeHold, requestUpkeep } from '#upkeep/contract';

const { main, other } = wardLists.antimicrobial;
const numbersOn = ({ rows }) => rows.map(({ patientNumber }) => patientNumber).sort();

describe.each(SHAPES)('on %s', (shape) => {
  let app, pharmacist, steward, list, interventionId, ipuId;
  // Twenty days of the demo are over 5,000 events, written one at a time.
  beforeAll(async () => {
    app = await startApp({ shape, settings: { WARDLIGHT_DEMO_DAYS: '20' } });
    [pharmacist, steward] = [await app.as('sandbox'), await app.as('sandbox-approver')];
  }, 300_000);
  afterAll(() => app.close());

  it('a ward list goes live', async () => {
    list = await steward.watch(main.live);
    const otherList = await steward.watch(other.live);
    expect(await uploadWardList(pharmacist, WARD_LIST.csv)).toMatchObject({ accepted: WARD_LIST.rows, rejected: [] });
    await eventually(() => expect([list, otherList].map(numbersOn)).toEqual([WARD_LIST.main, WARD_LIST.other]));
    expect(numbersOn(await steward.call(main.call))).toEqual(WARD_LIST.main);
  });

  it('watchers are sent just the row of an intervention, and then of its outcome', async () => {
    const patientId = list.rows.find(({ patientNumber }) => patientNumber === '0012345').id;
    const advice = { patientId, drugClass: 'antimicrobial', reason: 'cease', note: 'Cultures are clear' };
    const sent = (intervention) =>
      eventually(() => expect(list.patches.at(-1).changed).toMatchObject([{ interventions: [intervention] }]));

    interventionId = (await pharmacist.call(recordIntervention, advice)).id;
    await sent({ note: advice.note, result: null });
    await steward.call(recordOutcome, { id: interventionId, outcome: 'accepted' });
    await sent({ result: { outcome: 'accepted' } });
  });

  it('two approvers who act at once get one decision, and the second is told who was first', async () => {
    const doctor = await app.as('sandbox-doctor');
    const [queue, mine] = [await steward.watch(ipuQueue), await doctor.watch(myIpus)];
    ipuId = (await doctor.call(requestIpu, IPU_REQUEST)).id;
    await eventually(() => expect(queue.rows).toMatchObject([{ id: ipuId, decision: null }]));

    const approve = (approver) =>
      approver.call(setIpuApproval, { id: ipuId, approved: true }, { headers: { 'if-match': '"1"' } });
    const tries = await Promise.allSettled([pharmacist, steward].map(approve));
    const [won, lost] = tries.sort((a, b) => a.status.localeCompare(b.status));
    const { by } = won.value.decision;
    expect(lost.reason).toMatchObject({ status: 409, message: expect.stringContaining(`${by.name} approved`) });
    await eventually(() => expect(mine.rows).toMatchObject([{ version: 2, decision: { status: 'approved', by } }]));
  });

  it('an auditor steps back through both', async () => {
    const auditor = await app.newUser(['auditor']);
    async function replay(record) {
      const { steps } = await auditor.call(listSteps, record);
      return Promise.all(
        steps.map(async (step) => ({
          ...step,
          ...(await auditor.call(replayRecord, { ...record, ordinal: step.ordinal })),
        })),
      );
    }
    expect(await replay({ kind: 'intervention', id: interventionId })).toMatchObject([
      {
        sentence: 'Sandbox Pharmacist recommended "Cease".',
        state: { intervention: { result: null } },
        patient: { number: '0012345' },
      },
      {
        sentence: 'Sandbox Approver recorded the outcome "Accepted".',
        state: { intervention: { result: { outcome: 'accepted' } } },
      },
    ]);
    expect(await replay({ kind: 'ipu', id: ipuId })).toMatchObject([
      { actor: { name: 'Sandbox Doctor' }, state: { ipu: { decision: null } } },
      { type: 'IpuApproved', state: { ipu: { decision: { status: 'approved' } } } },
    ]);
  });

  it("only the patient's own row holds anything personal, and the logs hold none", async () => {
    const personal =
      /"0012345"|Testcase|1950-02-01|Penicillin \(|Septic arthritis of a knee|Cultures are clear|line at home/;
    const tables = await app.sql(
      `select schemaname || '.' || tablename as name from pg_tables where schemaname !~ '^(pg_|information)'`,
    );
    const holding = [];
    for (const { name } of tables) {
      if (personal.test(JSON.stringify(await app.sql(`select * from ${name}`)))) holding.push(name);
    }
    expect(holding).toEqual(['public.patients']);
    expect(
      JSON.stringify(await app.platform.log.readStream(`ipu-${ipuId}`), (_, v) => (typeof v === 'bigint' ? 0 : v)),
    ).not.toMatch(personal);
    expect(app.logged.join()).toContain('/api/ipus');
    expect(app.logged.join()).not.toMatch(personal);
  });

  (hasReferenceData ? it : it.skip)("a real hospital's ward list gives the expected lists", async () => {
    const user = await app.newUser(
      ['wardListManager', 'amsTeam', 'thromboticTeam', 'opioidTeam'],
      await app.newService(),
    );
    await uploadWardList(user, readReference('mimic/ward-list.csv'));
    for (const [drugClass, { must, may }] of Object.entries(readReferenceJson('mimic/expected.json').lists)) {
      const parts = await Promise.all(Object.values(wardLists[drugClass]).map(({ call }) => user.call(call)));
      const listed = parts.flatMap(numbersOn).filter((number) => !may.includes(number));
      expect(listed.sort()).toEqual(must.toSorted());
    }
  });

  it('a rebuild gives every projection the rows that it had', async () => {
    const { platform } = app;
    await pharmacist.call(confirmWard, { ward: 'North' });
    await uploadWardList(pharmacist, 'month,ward,bed_days\n2025-01,North,700', { kind: 'bed-days' });
    await pharmacist.call(mergePatients, { id: await admit(pharmacist, 'M1'), intoId: await admit(pharmacist, 'M2') });
    await pharmacist.call(placeHold, { patientNumber: 'M2', reason: 'Inquest' });
    const boss = await app.as('super');
    await boss.call(requestUpkeep, { kind: 'verify' });
    await eventually(async () =>
      expect((await boss.call(getUpkeep)).tasks).toMatchObject([{ verdict: { isSound: true } }]),
    );
    await platform.progress.catchUp();
    // The demo's trickle goes on meanwhile, so the comparison stops at an event.
    const [{ last }] = await app.sql('select max(ordinal) as last from event_index');
    async function rowsOf({ name }) {
      const rows = await app.sql(`select * from ${name} where ordinal <= $1`, [last]);
      const asThen = (row) => (row.replaced_ordinal > last ? { ...row, replaced_ordinal: null } : row);
      return [name, rows.map((row) => JSON.stringify(asThen(row))).sort()];
    }
    const everything = () => Promise.all(platform.catalogue.projections.map(rowsOf));

    const live = await everything();
    expect(live.filter(([, rows]) => rows.length === 0)).toEqual([]);
    await app.sql(`update ipus set state = '{}'`);
    await rebuild(platform, platform.catalogue.projections);
    expect(await everything()).toEqual(live);
  });
});
