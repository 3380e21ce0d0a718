import { daysBefore } from '#kernel';
import { ALL_WARD_LISTS } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { hasReferenceData, readReferenceJson } from '#testing/reference';
import { uploadWardList } from '#testing/samples';
import { scoreOf } from './cases.js';

const csvOf = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.map((cell) => `"${String(cell ?? '').replaceAll('"', '""')}"`).join())
    .join('\n');

/** As a hospital would send them. */
function filesOf(cases, now) {
  const ago = (hours) => (hours === undefined ? '' : daysBefore(now, hours / 24));
  const each = (part, toRows) =>
    cases.flatMap((one) =>
      (one[part] ?? []).flatMap(toRows).map((row) => ({ patient_number: one.id.slice(0, 30), ...row })),
    );
  const dosing = ({ drug, dose, unit, route }) => ({ drug, dose, unit, route });
  return {
    'ward-list': cases.flatMap(({ id, patient, orders }) =>
      orders.map((order) => ({
        patient_number: id.slice(0, 30),
        ward: 'Cases',
        sex: patient.sex,
        admitted: ago(patient.admittedHoursAgo),
        date_of_birth: ago((patient.ageYears * 365.25 + 30) * 24).slice(0, 10),
        weight_kg: patient.weightKg,
        height_cm: patient.heightCm,
        allergies: patient.allergies,
        conditions: patient.conditions,
        ...dosing(order),
        frequency: order.frequency,
        start: ago(order.hoursAgo),
        indication: order.indication,
      })),
    ),
    results: each('results', ({ test, value, unit, hoursAgo }) => ({ test, value, unit, taken: ago(hoursAgo) })),
    administrations: each('doses', (dose) => ({ ...dosing(dose), given: ago(dose.hoursAgo), status: dose.status })),
    cultures: each('cultures', ({ specimen, organism, hoursAgo, tested = {} }) =>
      (Object.keys(tested).length > 0 ? Object.entries(tested) : [[]]).map(([antimicrobial, interpretation]) => ({
        collected: ago(hoursAgo),
        specimen,
        organism: organism || 'No growth',
        antimicrobial,
        interpretation,
      })),
    ),
  };
}

(hasReferenceData ? it : it.skip)('flags the labelled inpatients rightly, from uploads to lists', async () => {
  const cases = readReferenceJson('cases/inpatients.json').map((each, index) => ({
    ...each,
    id: `${index}-${each.id}`,
  }));
  const app = await startApp();
  try {
    const user = await app.as('sandbox');
    for (const [kind, rows] of Object.entries(filesOf(cases, app.context().now)))
      expect((await uploadWardList(user, csvOf(rows), { kind })).rejected).toEqual([]);
    const lists = await Promise.all(ALL_WARD_LISTS.map(({ call }) => user.call(call)));
    const rows = lists.flatMap(({ rows, untreated }) => [...rows, ...untreated]);
    const flagsFor = ({ id }) =>
      rows.flatMap(({ patientNumber, flags }) => (patientNumber === id.slice(0, 30) ? flags : []));
    expect(scoreOf(cases, flagsFor)).toEqual({ needing: 58, others: 30, missed: [], falselyFlagged: [], unsafe: [] });
  } finally {
    await app.close();
  }
});
