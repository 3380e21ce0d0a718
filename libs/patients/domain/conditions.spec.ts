import { daysBefore } from '#kernel';
import { conditionsIn, reconcileConditions } from '#patients/domain';

it.each([
  ['pregnant', 'pregnancy'],
  ['G2P1 32/40', 'pregnancy'],
  ['pneumonia, pregnant 28 weeks', 'pregnancy'],
  ['28 weeks gestation', 'pregnancy'],
  ['pregnancy test positive', 'pregnancy'],
  ['not pregnant', ''],
  ['Pregnant: no', ''],
  ['pregnancy test negative', ''],
  ['ectopic pregnancy', ''],
  ['postpartum, pregnancy complicated by diabetes', ''],
  ['ESRD on HD', 'haemodialysis dialysis'],
  ['Dependence on renal dialysis', 'haemodialysis dialysis'],
  ['no diabetes, hemodialysis', 'haemodialysis dialysis'],
  ['peritoneal dialysis', 'peritonealDialysis dialysis'],
  ['CVVHDF', 'haemofiltration dialysis'],
  ['continuous venovenous haemodialysis', 'haemofiltration dialysis'],
  ['CKD 5, not on dialysis', ''],
  ['pre-dialysis CKD', ''],
  ['ADHD', ''],
  ['post-chemotherapy neutropenia', 'neutropenia'],
  ['Febrile neutropaenia', 'neutropenia'],
  ['neutropenia (resolved)', ''],
  ['non-neutropenic fever', ''],
])('reads "%s" as [%s]', (words, names) => expect(conditionsIn(words).join(' ')).toBe(names));

const NOW = '2027-02-05T04:00:00.000Z';
const said = (days, conditions, ruledOut = false) => ({
  key: conditions.join(),
  record: 'A',
  value: { conditions, ruledOut },
  source: { kind: 'hl7', time: daysBefore(NOW, days), importId: null },
});

it('keeps what lasts through a discharge, and ends a pregnancy after 42 weeks', () => {
  const stays = [{ discharged: { at: daysBefore(NOW, 20), hasTime: true } }];
  const all = ['pregnant', 'haemodialysis', 'neutropenia', 'CRRT', 'epilepsy'];
  expect(reconcileConditions([said(10, all)], stays, NOW)).toEqual(all);
  expect(reconcileConditions([said(30, all)], stays, NOW)).toEqual(['pregnant', 'haemodialysis', 'epilepsy']);
  expect(reconcileConditions([said(300, all)], stays, NOW)).toEqual(['haemodialysis', 'epilepsy']);
});

it('removes a condition by name, until a source says it again', () => {
  const removal = said(2, ['Pregnant'], true);
  expect(reconcileConditions([removal, said(3, ['pregnant'])], [], NOW)).toEqual([]);
  expect(reconcileConditions([removal, said(1, ['pregnant'])], [], NOW)).toEqual(['pregnant']);
});
