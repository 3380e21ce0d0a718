import { PROGRAMMES } from '#stewardship/contract';
import { STARTER_SETTINGS } from '#stewardship/domain';
import { actorWith } from '#testing/decisions';
import { editHint, removeRule, saveRule, setHours, tune } from './settings.decisions.js';

const steward = actorWith('Steward', 'amsTeam');
const own = { id: 'own', title: 'Own', drugClass: 'antimicrobial', reason: PROGRAMMES.antimicrobial.reasons[0] };
const settings = (more) => ({ ...STARTER_SETTINGS, ...more });
const refusal = (fields) => expect.objectContaining(fields);

it("tunes only a rule's own thresholds, and only once", () => {
  const data = { rule: 'untreatedBloodCulture', thresholds: [{ name: 'days', value: 10 }] };
  expect(tune(settings(), data, steward)).toEqual([{ type: 'RuleTuned', data }]);
  expect(tune(settings({ tuned: [data] }), data, steward)).toEqual([]);
  expect(() => tune(settings(), { ...data, rule: 'resistantOrganism' }, steward)).toThrow(
    refusal({ fields: [{ field: 'thresholds', message: 'This rule has no threshold "days"' }] }),
  );
  expect(() => tune(settings(), { ...data, rule: 'none' }, steward)).toThrow(refusal({ status: 404 }));
});

it("keeps one team from taking over or removing another's rule", () => {
  const theirs = settings({ ownRules: [{ ...own, drugClass: 'opioid' }] });
  expect(() => saveRule(theirs, own, steward)).toThrow(refusal({ status: 403 }));
  expect(() => removeRule(theirs, 'own', steward)).toThrow(refusal({ status: 403 }));
  expect(() => removeRule(theirs, 'none', steward)).toThrow(refusal({ status: 404 }));
});

it('has room for 100 own rules, each of which can still be changed', () => {
  const ownRules = Array.from({ length: 100 }, (_, id) => ({ ...own, id }));
  const changed = { ...ownRules[0], title: 'Changed' };
  expect(() => saveRule(settings({ ownRules }), own, steward)).toThrow(refusal({ code: 'TOO_MANY_RULES' }));
  expect(saveRule(settings({ ownRules }), changed, steward)).toEqual([{ type: 'OwnRuleSaved', data: changed }]);
  expect(saveRule(settings({ ownRules }), ownRules[0], steward)).toEqual([]);
  expect(() => saveRule(settings(), { ...own, reason: 'none' }, steward)).toThrow(
    refusal({ fields: [refusal({ field: 'reason' })] }),
  );
});

it('numbers a new hint after the last, and keeps the number of an old one', () => {
  const hints = [
    { hintID: 1, text: 'One' },
    { hintID: 2, text: 'Two' },
  ];
  const saved = (edit) => editHint(settings({ hints }), edit).map(({ data }) => data);
  expect(saved({ text: 'New' })).toEqual([{ hintID: 3, text: 'New' }]);
  expect(saved({ hintID: 1, text: 'New' })).toEqual([{ hintID: 1, text: 'New' }]);
  expect(saved(hints[1])).toEqual([]);
  expect(() => saved({ hintID: 3, text: 'New' })).toThrow(refusal({ status: 404 }));
});

it("refuses a team's hours that end before they begin", () =>
  expect(() => setHours({ from: '17:00', until: '08:00' })).toThrow(
    refusal({ fields: [refusal({ field: 'until' })] }),
  ));
