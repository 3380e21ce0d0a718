import { formatDose } from '#formulary/domain';

it.each([
  ['.5', 'mg', '0.5 mg'],
  ['5.0', 'MG', '5 mg'],
  ['0,50', 'g', '0.5 g'],
  ['10.0', 'ml', '10 mL'],
  ['100', 'mcg', '100 microgram'],
  ['12', 'mcg/h', '12 microgram/h'],
  ['5,000', 'IU', '5,000 units'],
  ['2.50-5.00', 'mg', '2.5-5 mg'],
  ['500mg', 'mg', '500 mg'],
  [null, null, ''],
])('writes %s %s as "%s"', (amount, unit, safe) => expect(formatDose(amount, unit)).toBe(safe));
