import { conclude, interventionStream, recommend } from '#stewardship/domain';
import { actorWith, given } from '#testing/decisions';

const steward = actorWith('Steward', 'amsTeam');
const advice = { drugClass: 'antimicrobial', drug: null, reason: 'cease', note: null, site: null, ward: 'North' };
const recorded = { type: 'InterventionRecorded', data: advice };
const outcome = (outcome) => ({ type: 'InterventionOutcomeRecorded', data: { outcome, note: null, actedAt: null } });

it("takes advice only from the class's own team, and with its own reasons", () => {
  expect(recommend(advice, steward)).toEqual([recorded]);
  expect(() => recommend(advice, actorWith('Other', 'opioidTeam'))).toThrow('lacks the privilege');
  expect(() => recommend({ ...advice, reason: 'opioideNoLax' }, steward)).toThrow('reason: Choose one of');
  expect(() => recommend({ ...advice, reason: 'other' }, steward)).toThrow('note: Say what');
});

it('corrects an outcome with a further event, and does not repeat one', () => {
  const accepted = given(interventionStream, recorded, outcome('accepted'));
  accepted.when(conclude, outcome('declined').data, { actor: steward }).records(outcome('declined'));
  accepted.when(conclude, outcome('accepted').data, { actor: steward }).recordsNothing();
  accepted.when(conclude, outcome('declined').data, { actor: actorWith('Other', 'opioidTeam') }).refuses('FORBIDDEN');
});
