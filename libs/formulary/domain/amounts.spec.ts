import { STARTER_KNOWLEDGE, formatDoseGiven } from '#formulary/domain';

const { amounts, matcher } = STARTER_KNOWLEDGE;

function read(drugText, dose, unit, routeText) {
  const { drugs, route } = matcher.match(drugText, routeText);
  const amount = amounts.read({ drugText, dose, unit }, drugs[0], route);
  if (!amount) return null;
  const [least, most] = [amount.least, amount.most].map((each) => Number(each.toFixed(4)));
  const per = `${amount.isPerKg ? '/kg' : ''}${amount.per === 'dose' ? '' : `/${amount.per}`}`;
  return `${least < most ? `${least}-` : ''}${most} ${amount.unit}${per}`;
}

it.each([
  ['Amoxicillin', '.5g', null, 'PO', '500 mg'],
  ['Amoxicillin', '1,000', 'mg', 'PO', '1000 mg'],
  ['Amoxicillin', '250-500', 'mg', 'PO', '250-500 mg'],
  ['Amoxicillin', '1 to 2', 'g', 'IV', '1000-2000 mg'],
  ['Amoxicillin 250 mg/5 mL', '10', 'mL', 'PO', '500 mg'],
  ['Cefalexin 500mg capsule', '2', 'capsules', 'PO', '1000 mg'],
  ['Gentamicin 80mg/2mL', '4', 'ampoules', 'IV', '320 mg'],
  ['Gentamicin', '5', 'mg/kg', 'IV', '5 mg/kg'],
  ['Vancomycin', '1 g in 250 mL', null, 'IV', '1000 mg'],
  ['Vancomycin 1 g in sodium chloride 0.9%', '1', 'bag', 'IV', '1000 mg'],
  ['Benzylpenicillin', '1,200,000', 'IU', 'IV', '1200000 units'],
  ['Benzylpenicillin', '4', 'million units', 'IV', '4000000 units'],
  ['Heparin', '18', 'units/kg/hr', 'IV', '18 units/kg/hour'],
  ['Heparin 25,000 units in 250 mL', '12', 'mL/hr', 'IV', '1200 units/hour'],
  ['Piperacillin-tazobactam', '3.375', 'g', 'IV', '3000 mg'],
  ['Piperacillin-tazobactam', '4 g/0.5 g', null, 'IV', '4000 mg'],
  ['Amoxicillin-clavulanate', '875/125', 'mg', 'PO', '875 mg'],
  ['Amoxicillin 875 mg + clavulanic acid 125 mg', '1', 'tablet', 'PO', '875 mg'],
  ['Augmentin Duo Forte', '1', 'tab', 'PO', '875 mg'],
  ['Co-trimoxazole', '960', 'mg', 'PO', '160 mg'],
  ['Sulfamethoxazole-trimethoprim', '800-160', 'mg', 'PO', '160 mg'],
  ['Bactrim DS', 'two', 'tablets', 'PO', '320 mg'],
  ['fentanyl patch 75 mcg/hr', '1', 'patch', null, '0.075 mg/hour'],
  ['Fentanyl 4.2 mg patch (25 microgram/hour)', '2', 'patches', 'TD', '0.05 mg/hour'],
  ['Fentanyl patch', '12', 'mcg', 'TD', '0.012 mg/hour'],
  ['Norspan 10', null, null, null, '0.01 mg/hour'],
  ['Targin 20/10', '1', 'tab', 'PO', '20 mg'],
  ['Oxycodone 10 mg / naloxone 5 mg', '2', 'tabs', 'PO', '20 mg'],
  ['Oxycodone-acetaminophen 5-325 mg', '1-2', 'TAB', 'PO', '5-10 mg'],
  ['Panadeine Forte', '2', 'tablets', 'PO', '60 mg'],
  ['Endone', '½', 'tablet', 'PO', '2.5 mg'],
  ['morphine 10mg/5mL', '10', 'mL', 'PO', '20 mg'],
  ['Morphine', '30', 'mg/24h', 'SC', '30 mg/day'],
  ['Amoxicillin', '1,250', 'g', 'PO', null],
  ['Amoxicillin', '1.250', 'mg', 'PO', null],
  ['Amoxicillin 250 mg/5 mL', '1', 'vial', 'PO', null],
  ['Morphine 10 mg/mL', '1', 'ampoule', 'IV', null],
  ['Caspofungin', '50', 'mg/m2', 'IV', null],
  ['Co-codamol', '500', 'mg', 'PO', null],
  ['Endone', '5', null, 'PO', null],
  ['Bactrim DS suspension', '1', 'tablet', 'PO', null],
  ['Amoxicillin', null, null, 'PO', null],
])('reads %s, %s %s %s, as %s', (drugText, dose, unit, route, expected) =>
  expect(read(drugText, dose, unit, route)).toBe(expected),
);

it.each([
  ['fentanyl patch 75 mcg/hr', '1', 'patch', '1 patch (75 microgram/hour)'],
  ['Targin 20/10', '1', 'tab', '1 tab (20/10 mg)'],
  ['morphine 10mg/5mL', '10', 'mL', '10 mL (20 mg)'],
  ['morphine 10mg/5mL', '10', 'mg', '10 mg'],
  ['Senna', '2', 'tablets', '2 tablets'],
])('writes %s, %s %s, as %s', (drugText, dose, unit, expected) =>
  expect(formatDoseGiven({ drugText, dose, unit })).toBe(expected),
);

it.each([
  ['Meropenum 1g', 'meropenem'],
  ['Vancomyin', 'vancomycin'],
  ['Tazosin', 'piperacillin-tazobactam'],
  ['Mero', 'meropenem'],
  ['Gent', 'gentamicin'],
  ['Ceftraixone', 'ceftriaxone'],
  ['Piperacillin/Tazobactum', 'piperacillin-tazobactam'],
  ['Apixiban', 'apixaban'],
  ['Clexan', 'enoxaparin'],
  ['Warfrin', 'warfarin'],
  ['Oxycodne/APAP', 'oxycodone'],
  ['Fentynal patch', 'fentanyl'],
  ['Bemiparin', null],
  ['Mineral oil', undefined],
  ['Mitomycin', undefined],
  ['Line care', undefined],
  ['Simvastatn', undefined],
  ['Terazosin', undefined],
  ['Gentamicn eye drops', undefined],
])('guesses %s to be %s', (text, drug) => expect(matcher.match(text, null).guess?.drug).toBe(drug));
