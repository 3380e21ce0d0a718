import { STARTER_KNOWLEDGE } from '#formulary/domain';

const first = (text) => STARTER_KNOWLEDGE.search(text, null, 1).hits.map(({ name, isNear }) => [name, isNear])[0];

it.each([
  ['vancomycin IV', 'vancomycin', false],
  ['IV vanc', 'vancomycin', false],
  ['Bactrim DS', 'co-trimoxazole', false],
  ['amoxicillin tablets', 'amoxicillin', false],
  ['Augmentin Duo Forte 875/125 mg tabs', 'amoxicillin-clavulanate', false],
  ['ceftriaxone sodium 1 g powder for injection', 'ceftriaxone', false],
  ['vitamin K IV', 'phytomenadione', false],
  ['magnesium sulfate', 'magnesium sulfate', false],
  ['vanc 1 g q12h', 'vancomycin', false],
  ['vancomicin hydrochloride', 'vancomycin', true],
  ['amoxicillin/clavulanic acid tablets', 'amoxicillin-clavulanate', true],
  ['oral vancomicin', 'vancomycin', true],
  ['meropenem extended dosing', 'meropenem', true],
])('finds "%s"', (text, name, isNear) => expect(first(text)).toEqual([name, isNear]));

it('does not take one salt for another', () =>
  expect(['aluminium sulfate', 'barium sulfate', 'sodium fluoride IV'].flatMap((text) => first(text) ?? [])).toEqual(
    [],
  ));

it('finds nothing for a drug that is not there, however it is given', () =>
  expect(['riluzole tablets', 'natalizumab IV'].map(first)).toEqual([undefined, undefined]));
