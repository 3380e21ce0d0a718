import { Knowledge, STARTER_KNOWLEDGE, unlisted } from '#formulary/domain';
import { dismiss, faultsOfTyped, namesApproved, newRound } from '#stewardship/domain';
import { ago, approval, by, order, rowOf, verdictOf } from './bedside.js';

const listing = (drug, more) => ({
  table: 'listings',
  key: drug,
  revision: 1,
  row: { ...unlisted(drug), listed: true, ...more },
});
const yellow = (...listed) => ({
  knowledge: new Knowledge([
    listing('ceftriaxone', { trafficLight: 'yellow', indications: listed.map((indication) => ({ indication })) }),
  ]),
});
const ended = (drug, how) => approval(drug, 30, { ended: { how, at: ago(1) } });
const says = (drug, approvals, options, more) =>
  verdictOf('antimicrobial', 'noApproval', { orders: [order(drug, 9, more)], approvals }, options);

it('flags a drug of any light that is still charted after its code was revoked', () => {
  const revoked = ended('ceftriaxone', 'revoked');
  const flag = 'Ceftriaxone is still charted, and its approval was revoked on 5 Feb';
  expect([yellow(), yellow('Sepsis')].map((options) => says('Ceftriaxone', [revoked], options))).toEqual([flag, flag]);
  expect(says('Ceftriaxone', [ended('ceftriaxone', 'declined')], yellow('Sepsis'))).toContain('was declined');
  expect(says('Amoxicillin', [ended('amoxicillin', 'revoked')])).toContain('was revoked');
  expect(says('Ceftriaxone', [approval('ceftriaxone', 30), revoked], yellow())).toBe('');
  expect(says('Ceftriaxone', [], yellow('Sepsis'))).toBe('');
});

it.each(['Routine', 'Fever, not UTI'])('does not take "%s" for the listed indication UTI', (indication) =>
  expect(says('Ceftriaxone', [], yellow('UTI'), { indication })).toContain(`is not listed for "${indication}"`),
);

it.each([
  ['Linezolod', null, 'Did you mean linezolid?'],
  ['meropenem and Linezolod', null, 'Did you mean linezolid?'],
  ['mero', null, 'Did you mean meropenem?'],
  ['Paracetamol', null, 'paracetamol is not one'],
  ['Wonderdrug', null, 'is not a known antimicrobial'],
  ['Linezolid', 'IVV', '"IVV" is not a known route'],
])('gives no code for "%s" by the route %s', (drug, route, words) =>
  expect(faultsOfTyped({ drug, route }, STARTER_KNOWLEDGE)).toMatchObject([
    { message: expect.stringContaining(words) },
  ]),
);

it('gives an emergency code for a drug that is not known yet, but not for a slip', () => {
  const isRefused = (drug) => faultsOfTyped({ drug, route: null }, STARTER_KNOWLEDGE, true).length > 0;
  expect(['Tecovirimat', 'Linezolod', 'Paracetamol'].map(isRefused)).toEqual([false, true, true]);
});

it('gives a code for every name of every antimicrobial, and for one that is only listed', () => {
  const knowledge = new Knowledge([listing('newpenem')]);
  const names = knowledge.drugs.flatMap(({ drugClass, name, aliases }) =>
    drugClass === 'antimicrobial' ? [name, ...aliases] : [],
  );
  const texts = [...names, 'Newpenem', 'Vancomycin 1 g infusion via central line', 'Tazocin and gentamicin'];
  expect(texts.flatMap((drug) => faultsOfTyped({ drug, route: 'IV' }, knowledge))).toEqual([]);
});

it.each(['Intraperitoneal', 'intrathecal', 'IV/PO', 'via PICC', 'any'])('gives a code by the route %s', (route) =>
  expect(faultsOfTyped({ drug: 'Vancomycin', route }, STARTER_KNOWLEDGE)).toEqual([]),
);

it('gives a code for the antimicrobial of a mixture', () => {
  const typed = { drug: 'Vancomycin-heparin lock', route: null };
  expect([faultsOfTyped(typed, STARTER_KNOWLEDGE), namesApproved(typed, STARTER_KNOWLEDGE)]).toEqual([
    [],
    ['vancomycin'],
  ]);
});

it.each([
  ['emergencyCode', { source: { kind: 'emergency' }, isUnverified: true }],
  ['approvalWaiting', { granted: null, expiresAt: null }],
])('lets nobody dismiss the flag %s, and shows one that was dismissed', (rule, more) => {
  const facts = { orders: [order('Meropenem')], approvals: [approval('meropenem', 14, more)] };
  const row = rowOf('antimicrobial', facts);
  const { key } = row.flags.find((flag) => flag.rule === rule);
  expect(() => dismiss(newRound('antimicrobial'), row, { key, why: 'Later' })).toThrow('until the team decide');
  const rounds = [{ dismissals: [{ by, at: ago(1), rule, key, why: 'Later' }] }];
  expect(rowOf('antimicrobial', { ...facts, rounds }).flags).toEqual(row.flags);
});
