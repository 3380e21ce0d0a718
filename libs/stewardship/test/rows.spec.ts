import { readDate } from '#kernel';
import { STARTER_SETTINGS, marksOf, newRound } from '#stewardship/domain';
import { ago, allergic, approval, by, culture, order, result, rowOf, tablet, time, timeZone } from './bedside.js';

const ams = (facts, options) => rowOf('antimicrobial', facts, options);
const noted = (notes) => ({ rounds: [{ ...newRound('antimicrobial'), ...notes }] });
const signed = { by, at: ago(2) };

describe('courses', () => {
  const local = (text) => (text ? readDate(text, { timeZone }) : null);
  const dated = (start, stop) => order('Meropenem', 0, { start: local(start), stop: local(stop) });
  const at = (now, ...orders) => ams({ orders }, { now: local(now).at });

  it('counts days of therapy by local midnights', () => {
    const dayAt = (now) => at(now, dated('2027-02-03 23:30')).courses[0].dayOfTherapy;
    expect(['2027-02-02 12:00', '2027-02-03 23:59', '2027-02-04 00:01'].map(dayAt)).toEqual([0, 1, 2]);
  });

  it('carries the count through a new order within 36 hours, and restarts it after', () => {
    const earlier = dated('2027-02-01 08:00', '2027-02-03 08:00');
    const dayWith = (start) => at('2027-02-05 12:00', earlier, dated(start)).courses[0].dayOfTherapy;
    expect(['2027-02-04 20:00', '2027-02-04 20:01'].map(dayWith)).toEqual([5, 2]);
  });

  it('keeps an order whose stop has no time until that day is over', () => {
    const stopping = dated('2027-02-01', '2027-02-03');
    expect([at('2027-02-03 23:59', stopping).part, at('2027-02-04 00:00', stopping).part]).toEqual(['main', null]);
  });
});

it.each([
  ['main', false, { orders: [order('Meropenem'), order('Amoxicillin')] }],
  ['main', false, { orders: [order('Amoxicillin')], ...allergic('Penicillin') }],
  ['main', false, { orders: [order('Amoxicillin')], approvals: [approval('amoxicillin', 99)] }],
  ['main', false, { orders: [order('Zetamycin')] }],
  ['main', true, { cultures: [culture('Blood', 'E. coli')] }],
  ['main', true, { placement: null, approvals: [approval('meropenem', 9)] }],
  ['main', true, noted({ added: { ...signed, why: 'Fever' } })],
  ['other', false, { orders: [order('Amoxicillin')], allergies: null }],
  [null, true, { orders: [order('Morphine')] }],
  [null, true, { placement: null, orders: [order('Meropenem')] }],
])('is on the list %s, untreated %s (%#)', (part, isUntreated, facts) => {
  expect(ams(facts)).toMatchObject({ part, isUntreated });
});

it('ranks an emergency code first, then one grave flag above many small ones, then the reviewed', () => {
  const small = {
    orders: [order('Meropenem', 99, { indication: null }), order('Metronidazole', 99, { indication: null })],
  };
  const grave = { orders: [order('Amoxicillin')], ...allergic('Penicillin', 'anaphylaxis') };
  const emergency = { approvals: [approval('cefepime', 9, { source: { kind: 'emergency' }, isUnverified: true })] };
  const review = { ...signed, nextDueAt: ago(-1), seen: ams(grave).flags.map(({ key }) => key) };
  const ranks = [emergency, grave, small, { ...grave, ...noted({ review }) }].map((facts) => ams(facts).rank);
  expect(ranks.slice(1).map((rank, index) => rank < ranks[index])).toEqual([true, true, true]);
});

it('holds a dismissal until the evidence changes, and only for that stay', () => {
  const withCreatinine = (value) => ({
    orders: [order('Cefazolin', 1, { dose: '2' })],
    results: [result('creatinine', value)],
  });
  const dismissal = noted({ dismissals: [{ ...signed, key: ams(withCreatinine(700)).flags[0].key, why: 'Adjusted' }] });
  expect(ams({ ...withCreatinine(800), ...dismissal })).toMatchObject({
    part: 'other',
    flags: [],
    dismissed: [{ why: 'Adjusted' }],
  });
  expect(ams({ ...withCreatinine(300), ...dismissal }).flags).toMatchObject([{ rule: 'kidneyDose' }]);
  const stays = [
    { admitted: time(9), discharged: time(1.5), moves: [] },
    { admitted: time(1), discharged: null, moves: [] },
  ];
  expect(ams({ ...withCreatinine(700), ...dismissal, stays }).flags).toHaveLength(1);
});

it('ends a snooze on a change or, with a date, on that date or an urgent flag', () => {
  const before = { orders: [order('Ceftriaxone')] };
  const changed = { orders: [order('Ceftriaxone', 1, { dose: '2' })] };
  const urgent = { ...before, ...allergic('Ceftriaxone') };
  const standings = (until) =>
    [before, changed, urgent].map(
      (facts) => ams({ ...facts, ...noted({ snooze: { ...signed, until, seen: marksOf(ams(before)) } }) }).standing,
    );
  expect(standings(null)).toEqual(['snoozed', 'toSee', 'toSee']);
  expect(standings(ago(-1))).toEqual(['snoozed', 'snoozed', 'toSee']);
  expect(standings(ago(0))).toEqual(['toSee', 'toSee', 'toSee']);
});

it("follows a service's switches, weights and thresholds", () => {
  const tuned = [
    { rule: 'noApproval', isOn: false, weight: 70, thresholds: [] },
    { rule: 'reviewDue', isOn: true, weight: 99, thresholds: [{ name: 'hours', value: 12 }] },
  ];
  const { flags } = ams({ orders: [order('Meropenem', 12)] }, { settings: { ...STARTER_SETTINGS, tuned } });
  expect(flags).toMatchObject([{ rule: 'reviewDue', weight: 99 }]);
});

const ceased = order('Ceftriaxone', 50, { endedAt: ago(3) });
it.each([
  ['cease', [order('Ceftriaxone', 50)], null],
  ['cease', [ceased], { outcome: 'accepted', because: 'ceftriaxone was ceased', actedAt: ago(3) }],
  ['cease', [ceased, order('Ceftriaxone', 3)], null],
  ['cease', [ceased, order('Cefazolin', 3)], { outcome: 'partlyAccepted' }],
  ['suggestTDM', [ceased], { outcome: 'noLongerRelevant' }],
  ['doseIncorrect', [ceased, order('Ceftriaxone', 3, { dose: '2' })], { outcome: 'accepted' }],
  [
    'intravenousTxTooLong',
    [ceased, tablet('Amoxicillin')],
    { because: 'ceftriaxone was switched to oral amoxicillin' },
  ],
])('proposes an outcome for "%s" from the orders (%#)', (reason, orders, proposal) => {
  const interventions = [{ drug: 'Ceftriaxone', reason, recordedAt: ago(10), result: null, inError: null }];
  expect(ams({ orders, interventions }).interventions).toMatchObject([{ proposal }]);
});
