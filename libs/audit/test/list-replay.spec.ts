import fc from 'fast-check';
import { LISTS, replayList } from '#audit/contract';
import { reviewDrugTexts, saveReferenceRow } from '#formulary/contract';
import { uploadFile, withdrawImport } from '#intake/contract';
import { PRIVILEGES, daysBefore, instantAt } from '#kernel';
import { mergePatients } from '#patients/contract';
import * as calls from '#stewardship/contract';
import { readWardList } from '#stewardship/server';
import { eventually, startApp } from '#testing/app';

const drugClass = 'antimicrobial';
const DRUGS = ['Meropenem', 'Cefazolin', 'Amoxicillin', 'Gentamicin', 'Warfarin', 'Oxycodone', 'House mixture'];
const WORK = [
  'census',
  'result',
  'culture',
  'review',
  'advise',
  'approve',
  'tune',
  'relist',
  'match',
  'merge',
  'withdraw',
];

const move = fc.record({
  work: fc.constantFrom(...WORK),
  /** Since the last move. Some pass midnight, or outlast a code. */
  minutes: fc.constantFrom(1, 20, 300, 1500),
  patient: fc.nat(4),
  drug: fc.constantFrom(...DRUGS),
  amount: fc.integer({ min: 1, max: 99 }),
});

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

/** Does each kind of work that bears on a list. Results and cultures arrive hours or days after they were taken. */
function workOf(user, rows, uploadIds, { patient, drug, amount }) {
  const { now } = app.context();
  const [number, earlier] = [`P${patient}`, daysBefore(now, amount / 48)];
  const { id: patientId, patientNumber } = rows[patient % rows.length] ?? {};
  const upload = async (kind, ...lines) =>
    uploadIds.push((await user.call(uploadFile, { kind, wait: true }, { file: lines.join('\n') })).id);
  const inpatients = [0, 1, 2, 3, 4].filter((each) => each !== amount % 8);
  return {
    census: () =>
      upload(
        'ward-list',
        'patient_number,ward,date_of_birth,sex,weight_kg,drug,dose,unit,route,frequency,start',
        ...inpatients.map((each) => {
          const ordered = each === patient ? drug : DRUGS[(each + amount) % DRUGS.length];
          return `P${each},North,01/02/1950,F,${50 + amount},${ordered},1,g,IV,daily,${earlier}`;
        }),
      ),
    result: () =>
      upload(
        'results',
        'patient_number,test,value,unit,taken',
        `${number},Creatinine,${60 + amount * 4},umol/L,${earlier}`,
      ),
    culture: () =>
      upload(
        'cultures',
        'patient_number,collected,specimen,organism,antimicrobial,interpretation',
        `${number},${earlier},Blood,Escherichia coli,cefazolin,R`,
      ),
    review: () => user.call(calls.reviewPatient, { drugClass, patientId, nextInDays: 1 }),
    advise: () => user.call(calls.recordIntervention, { drugClass, patientId, reason: 'cease' }),
    approve: () =>
      user.call(calls.requestApproval, { patientNumber, drug: 'Meropenem', indication: 'Sepsis', days: 1 }),
    tune: () =>
      user.call(calls.tuneRule, { rule: 'noIndication', isOn: amount % 2 === 0, weight: amount, thresholds: [] }),
    relist: () =>
      user.call(saveReferenceRow, {
        table: 'listings',
        drug: 'amoxicillin',
        trafficLight: amount % 2 ? 'red' : 'green',
      }),
    match: () =>
      user.call(reviewDrugTexts, { texts: ['House mixture'], drugs: [amount % 2 ? 'vancomycin' : 'morphine'] }),
    merge: () => user.call(mergePatients, { id: patientId, intoId: rows[amount % rows.length]?.id }),
    withdraw: () => user.call(withdrawImport, { id: uploadIds.pop() }),
  };
}

/** Until the jobs that are due have run, and the read models hold what they did. */
async function settle() {
  await eventually(async () => {
    await app.platform.progress.catchUp();
    expect(await app.sql("select id from imports where status in ('waiting', 'withdrawing')")).toEqual([]);
  });
}

it('replays every list as it stood at each instant of random work', async () => {
  const done = new Set();
  const distinct = new Set();
  const property = fc.asyncProperty(fc.array(move, { minLength: 24, maxLength: 24 }), async (moves) => {
    const service = await app.newService();
    const [recorded, uploadIds] = [[], []];
    let [user, rows] = [undefined, []];
    for (const each of [{ ...moves[0], work: 'census' }, ...moves]) {
      app.platform.clock.set(instantAt(Date.parse(app.context().now) + each.minutes * 60_000));
      // A session does not outlast the longer jumps.
      if (!user || each.minutes > 20) user = await app.newUser(PRIVILEGES, service);
      const work = workOf(user, rows, uploadIds, each)[each.work];
      await work().then(
        () => done.add(each.work),
        // Such as merging a record into itself.
        (error) => expect(error.status).toBeLessThan(500),
      );
      await settle();
      const scope = { reads: app.platform.readModels.of(service), now: app.context().now };
      const others = calls.ALL_WARD_LISTS.slice(1, -1);
      for (const list of [calls.ALL_WARD_LISTS[0], others[recorded.length % others.length], calls.pharmacyList]) {
        const seen = list.call.output.parse(await readWardList(list, scope));
        recorded.push({ name: list.live.name, at: scope.now, seen });
        if (list === calls.pharmacyList && seen.rows.length > 0) ({ rows } = seen);
      }
    }
    for (const { name, at, seen } of recorded) {
      const { rows, untreated } = await user.call(replayList, { name, at });
      expect({ name, at, rows, untreated }).toEqual({ name, at, ...seen });
      distinct.add(JSON.stringify(seen));
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 2, endOnFailure: true });

  expect([...done].sort()).toEqual(WORK.toSorted());
  expect(distinct.size).toBeGreaterThan(50);
}, 180_000);

it('offers every list', () => expect(Object.keys(LISTS)).toEqual(calls.ALL_WARD_LISTS.map(({ live }) => live.name)));
