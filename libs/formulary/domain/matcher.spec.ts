import { parse } from 'csv-parse/sync';
import { DrugMatcher, STARTER_DRUGS } from '#formulary/domain';
import { hasReferenceData, readReference } from '#testing/reference';

const matcher = new DrugMatcher(STARTER_DRUGS);
const therapy = (text, route = null) => matcher.match(text, route).therapy.map(({ name }) => name);

it.each([
  ['cephalexin 500 mg', 'cefalexin'],
  ['amoxycillin', 'amoxicillin'],
  ['CefTRIAXone1g', 'ceftriaxone'],
  ['Sulfamethoxazole/trimethoprim', 'co-trimoxazole'],
  ['Trimethoprim + sulphamethoxazole', 'co-trimoxazole'],
  ['Piperacillin-Tazobactam Na', 'piperacillin-tazobactam'],
  ['Oxycodone-Acetaminophen', 'oxycodone'],
])('matches %s to %s', (text, drug) => expect(therapy(text)).toEqual([drug]));

it('never forces a text onto a near name, and points out one that looks like an antimicrobial', () => {
  expect(therapy('Cidofovir').filter((name) => name !== 'cidofovir')).toEqual([]);
  expect(matcher.match('Ceftraixone', 'IV')).toMatchObject({ drugs: [], suspect: 'ceftraixone' });
  expect(matcher.match('Apomorphine', 'SC')).toMatchObject({ drugs: [], suspect: null });
});

it.each([
  ['Heparin Flush (10 units/ml)', 'IV'],
  ['Erythromycin 0.5% Ophth Oint', null],
  ['Gentamicin', 'OD'],
  ['Vancomycin lock', 'IV'],
])('does not count %s (%s) as therapy', (text, route) => {
  expect(matcher.match(text, route).drugs).toHaveLength(1);
  expect(therapy(text, route)).toEqual([]);
});

it('counts a systemic route whatever the text mentions, and an opioid by any route', () => {
  expect(therapy('Amoxicillin for ear infection', 'PO')).toEqual(['amoxicillin']);
  expect(therapy('Fentanyl Patch', 'TP')).toEqual(['fentanyl']);
});

(hasReferenceData ? it : it.skip)("gives none of a real hospital's texts a wrong class", () => {
  const labels = parse(readReference('mimic/drug-labels.csv'), { columns: true });
  const settled = labels.filter((label) => label.drug_class !== 'either');
  const classOf = ({ drug, route }) => matcher.match(drug, route).therapy[0]?.drugClass ?? 'none';
  expect(settled.length).toBeGreaterThan(500);
  expect(settled.filter((label) => classOf(label) !== label.drug_class)).toEqual([]);
});
