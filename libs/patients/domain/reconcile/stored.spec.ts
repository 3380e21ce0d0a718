import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import { allergiesIn, asOnePerson, culturesIn, newChart, ordersIn, placementIn, withReports } from '#patients/domain';
import { dischargeReport, moveReport, orderEndReport, reconcileMeasures, resultsIn, staysIn } from '#patients/domain';

// Format 1 did not mark a ward list's reports, and wrote what it inferred under other sources' keys.

const on = (day, hour) => `2027-02-0${day}T${String(hour).padStart(2, '0')}:00:00.000Z`;
const timed = (at) => ({ at, hasTime: true });
const moment = { now: on(9, 0), timeZone: 'UTC', knowledge };
const feed = (time) => ({ kind: 'hl7', time, serial: '1', importId: null });
const upload = (time) => ({ kind: 'upload', time, importId: time });
const chartOf = (number, ...told) =>
  told.reduce((chart, [source, ...reports]) => withReports(chart, reports, source), newChart(number));

const north = { site: null, ward: 'North', bed: null, team: null };
const admission = (key, admitted) => ({
  type: 'AdmissionReported',
  key,
  value: { admitted, admissionType: null, diagnosis: null },
});
const admitted = (at) => [feed(at), admission('V1', timed(at)), moveReport('V1', at, north)];
const ordered = (key, start) => ({
  type: 'OrderReported',
  key,
  value: {
    drugText: 'Meropenem',
    dose: '1',
    unit: 'g',
    route: 'IV',
    frequency: 'tds',
    start: timed(start),
    stop: null,
  },
});
const leftOut = (at) => [upload(at), dischargeReport('V1', timed(at)), orderEndReport('R1', at)];

it('brings back a patient and an order that a list took away soon after a feed told of them', () => {
  const chart = chartOf('A', admitted(on(2, 8)), [feed(on(2, 9)), ordered('R1', on(2, 9))], leftOut(on(2, 10)));
  expect([placementIn(chart, moment).ward, ordersIn(chart, moment)[0].endedAt]).toEqual(['North', null]);
});

it('leaves discharged one whom a list left out days later', () => {
  const chart = chartOf('A', admitted(on(2, 8)), [feed(on(2, 9)), ordered('R1', on(2, 9))], leftOut(on(5, 10)));
  expect([placementIn(chart, moment), ordersIn(chart, moment)[0].endedAt]).toEqual([null, on(5, 10)]);
});

it('ends a stay that a list had reopened as another', () => {
  const seen = `seen ${on(2, 0)}`;
  const chart = chartOf(
    'A',
    admitted(on(2, 8)),
    [feed(on(4, 9)), dischargeReport('V1', timed(on(4, 9)))],
    [upload(on(4, 10)), admission(seen, { at: on(2, 0), hasTime: false }), moveReport(seen, on(2, 0), north)],
  );
  expect(staysIn(chart, moment)).toMatchObject([{ admitted: timed(on(2, 8)), discharged: timed(on(4, 9)) }]);
});

describe('allergies', () => {
  const listed = (key, ...substances) => ({
    type: 'AllergiesReported',
    key,
    value: {
      allergies: substances.map((substance) => ({ substance, reaction: null, severity: null })),
      ruledOut: false,
    },
  });
  const names = (chart) => allergiesIn(chart).map(({ substance }) => substance);

  it("let a review stand over its own record's earlier lists, and not over a merged record's", () => {
    const review = [{ kind: 'manual', time: on(3, 0), importId: null }, listed('list manual')];
    const own = chartOf('A', [feed(on(1, 0)), listed('list hl7', 'Codeine')], review);
    const other = chartOf('T', [feed(on(2, 0)), listed('list hl7', 'Penicillin')]);
    expect([names(own), names(asOnePerson(own, [other]))]).toEqual([[], ['Penicillin']]);
  });
});

it('keeps a result with only a day taken back', () => {
  const value = {
    testText: 'CRP',
    loinc: null,
    amount: '40',
    unitText: 'mg/L',
    words: null,
    taken: { at: on(1, 0), hasTime: false },
  };
  const report = { type: 'ResultReported', key: 'crp', value };
  const chart = chartOf('A', [upload(on(2, 0)), report], [upload(on(3, 0)), { ...report, value: null }]);
  expect(resultsIn(chart, moment).facts).toEqual([]);
});

describe('a culture', () => {
  const grown = (organismText, interpretation) => [
    {
      organismText,
      susceptibilities: interpretation ? [{ antimicrobialText: 'Ceftriaxone', interpretation, mic: null }] : [],
    },
  ];
  const culture = (key, specimen, isolates, isFinal = true) => ({
    type: 'CultureReported',
    key,
    value: { specimen, collected: timed(on(5, 8)), site: null, ward: null, isFinal, isolates },
  });
  const both = (byFeed, byFile) =>
    culturesIn(chartOf('A', [feed(on(6, 0)), byFeed], [upload(on(7, 0)), byFile]), moment);

  it('from two doors is one, and shows the resistant result where they differ', () => {
    const { facts, disagreements } = both(
      culture('L1', 'Blood culture', grown('Escherichia coli', 'S')),
      culture('row', 'Blood', grown('E. coli', 'R')),
    );
    expect(facts).toMatchObject([{ sources: ['file', 'hl7'], isolates: grown('Escherichia coli', 'R') }]);
    expect(disagreements).toMatchObject([{ about: 'culture' }]);
  });

  it('that is final stands for its early report', () => {
    const { facts } = both(
      culture('L1', 'Blood', grown('Gram negative bacilli'), false),
      culture('row', 'Blood', grown('E. coli', 'S')),
    );
    expect(facts).toMatchObject([{ isFinal: true, isolates: grown('E. coli', 'S') }]);
  });

  it.each([
    ['no growth', culture('row', 'Blood', [])],
    ['another specimen', culture('row', 'Urine', grown('E. coli'))],
  ])('with growth stays apart from one with %s', (_, other) =>
    expect(both(culture('L1', 'Blood', grown('E. coli'), false), other).facts).toHaveLength(2),
  );
});

it('takes a weight that was measured today over one that a list gives with no date', () => {
  const weight = (value, takenAt, source) => ({ key: `${value}`, record: 'A', source, value: { value, takenAt } });
  const latest = (measuredAt) =>
    reconcileMeasures([weight(80, measuredAt, feed(measuredAt)), weight(70, null, upload(on(5, 12)))]).at(-1).value;
  expect([latest(on(5, 11)), latest(on(2, 11))]).toEqual([80, 70]);
});

it('keeps a stay and an order open that were stored with an end on 31/12/9999', () => {
  const never = { at: '9999-12-31T00:00:00.000Z', hasTime: false };
  const order = ordered('O1', timed(on(1, 9)));
  const open = [upload(on(2, 0)), dischargeReport('V1', never), { ...order, value: { ...order.value, stop: never } }];
  const chart = chartOf('A', admitted(on(1, 8)), open);
  expect([placementIn(chart, moment), ordersIn(chart, moment)]).toMatchObject([north, [{ endedAt: null }]]);
});
