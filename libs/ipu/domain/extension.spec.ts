import * as ipus from '#ipu/domain';
import { actorWith, stateAfter } from '#testing/decisions';
import { IPU_REQUEST } from '#testing/samples';

const [full, mid, doctor] = [
  actorWith('Full', 'fullIPUApprover'),
  actorWith('Mid', 'midIPUApprover'),
  actorWith('Doctor', 'medicalTeam'),
];
const limits = { maxCostDollars: 1500, maxDurationDays: 21 };
const days = ipus.inDays;
const refusal = (code) => expect.objectContaining({ code });

/** An IPU that was asked for on 1 March, and that folds in each decision or stored event. */
function requested(count, costDollars, timeZone = 'Australia/Perth') {
  const data = { ...IPU_REQUEST, earlierTherapy: null, monitoring: null, endPoint: null, urgent: false };
  const past = [{ type: 'IpuRequested', data: { ...data, ...days(count), costDollars }, actor: doctor }];
  const self = {
    now: () => ipus.withTrueFigures(stateAfter(ipus.ipuStream, past), timeZone),
    on(day, actor, decide, ...rest) {
      const events = decide(self.now(), { actor, limits, today: `2027-03-${day}` }, ...rest);
      past.push(...events.map((event) => ({ ...event, actor })));
      return self;
    },
    approved: (length) => self.on('01', full, ipus.approve, { comment: null, ...(length && days(length)) }),
    stored(type, recordedAt, total, lastDay, cost) {
      const period = { ...days(total), approvalEndDate: lastDay && `2027-03-${lastDay}`, costDollars: cost };
      past.push({ type, recordedAt, data: { ...period, ...(type === 'IpuApproved' && { startsOn: '2027-03-01' }) } });
      return self;
    },
    figures: () => [ipus.formatDuration(self.now()), self.now().costDollars],
    periods: () =>
      ipus.periodsOf(self.now()).map(({ firstDay, lastDay }) => `${firstDay.slice(8)}-${lastDay.slice(8)}`),
  };
  return self;
}

it('neither covers nor charges the gap before an expired approval is extended, and holds the limits to that', () => {
  const ipu = requested(7, 700).approved().on('18', mid, ipus.extend, days(7), null);
  expect([ipu.figures(), ipu.periods()]).toEqual([
    ['14 days', 1400],
    ['01-08', '18-24'],
  ]);
  ipu.on('20', full, ipus.extend, days(2), null).on('20', full, ipus.setDuration, days(17), null);
  expect([ipu.figures(), ipu.periods()]).toEqual([
    ['17 days', 1700],
    ['01-08', '18-27'],
  ]);
  expect(ipu.on('20', full, ipus.setDuration, days(5), null).periods()).toEqual(['01-06']);
});

it('leaves no gap when it is extended on the day after its last', () =>
  expect(requested(7, 700).approved().on('09', full, ipus.extend, days(7), null).periods()).toEqual(['01-15']));

it('does not charge again for days that the request had priced', () => {
  const ipu = requested(28, 2800).approved(7).on('05', full, ipus.extend, days(21), null);
  expect(ipu.figures()).toEqual(['28 days', 2800]);
  expect(ipu.on('05', full, ipus.extend, days(7), null).figures()).toEqual(['35 days', 3500]);
  const waiting = requested(28, 2800).on('01', full, ipus.setDuration, days(7), null);
  expect(waiting.approved(28).figures()).toEqual(['28 days', 2800]);
});

it('keeps an extra cost on an unknown one, which stays outside the limits', () => {
  const ipu = requested(7, null).approved();
  for (const extra of [300, null, 50]) ipu.on('05', full, ipus.extend, days(1), extra);
  expect(ipu.now()).toMatchObject({ costDollars: null, knownCostDollars: 350 });
  expect(() => ipu.on('05', mid, ipus.extend, days(1), 1)).toThrow('The cost is not known');
});

describe('the figures that format 1 stored', () => {
  const NOON = '2027-03-18T04:00:00.000Z';

  it.each([
    ['Australia/Perth', '2027-03-17T16:30:00.000Z'],
    ['America/Los_Angeles', '2027-03-19T05:00:00.000Z'],
  ])('lose the gap, by the day in %s', (zone, at) => {
    const ipu = requested(7, 700, zone).approved().stored('IpuExtended', at, 23, '24', 2300);
    expect([ipu.figures(), ipu.periods()]).toEqual([
      ['14 days', 1400],
      ['01-08', '18-24'],
    ]);
    expect(ipu.on('20', full, ipus.extend, days(1), null).figures()).toEqual(['15 days', 1500]);
  });

  it('keep an extra cost that was typed', () => {
    const ipu = requested(7, 700).approved().stored('IpuExtended', NOON, 23, '24', 2300);
    expect(ipu.stored('IpuExtended', NOON, 25, '26', 2350).figures()).toEqual(['16 days', 1450]);
  });

  it('do not multiply the cost of a request that was cut short', () => {
    const early = '2027-03-05T04:00:00.000Z';
    const extended = requested(28, 2800).approved(7).stored('IpuExtended', early, 28, '29', 11_200);
    expect(extended.figures()).toEqual(['28 days', 2800]);
    const reset = requested(28, 2800).stored('IpuDurationSet', early, 7, null, 2800);
    expect(reset.stored('IpuApproved', early, 28, '29', 11_200).figures()).toEqual(['28 days', 2800]);
  });
});

it('lets an extension be asked for with a length, and declined by whoever could grant it', () => {
  const ipu = requested(7, 700).approved();
  const decline = (actor) => ipu.on('05', actor, ipus.declineExtension, 'Switch to oral');
  expect(() => decline(full)).toThrow(refusal('IPU_NO_EXTENSION'));
  ipu.on('05', doctor, ipus.askToExtend, { ...days(21), extraCostDollars: null, reason: 'Slow to heal' });
  expect(ipu.now().extensionAsked).toMatchObject(days(21));
  expect(() => decline(mid)).toThrow(refusal('IPU_NEEDS_FULL_APPROVER'));
  expect([ipus.awaitsExtension(decline(full).now()), ipu.periods()]).toEqual([false, ['01-08']]);
});

it('needs an approver to reopen after an adverse effect, even a corrected one, and keeps the outcome', () => {
  const ipu = requested(7, 700).approved();
  ipu.on('03', doctor, ipus.complete, { outcome: 'met', comment: null }).on('03', doctor, ipus.reopen);
  for (const outcome of ['adverseEffect', 'partlyMet']) {
    ipu.on('04', doctor, ipus.complete, { outcome, comment: 'Rash' });
    expect(() => ipu.on('04', doctor, ipus.reopen)).toThrow(refusal('IPU_NEEDS_APPROVER'));
  }
  expect(ipu.on('04', mid, ipus.reopen).now()).toMatchObject({
    completion: null,
    earlierCompletions: [{ outcome: 'met' }, { outcome: 'adverseEffect', comment: 'Rash' }, { outcome: 'partlyMet' }],
  });
});
