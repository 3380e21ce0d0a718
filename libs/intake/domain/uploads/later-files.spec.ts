import { afterFiles } from '../../test/rows.js';

const [DAY, AT] = ['2026-08-02', '2026-08-02 08:00'];

describe('a later file of doses', () => {
  const file = (rows) => ['patient_number,drug,dose,given,status', ...rows.map((row) => `A,Vancomycin,${row}`)];
  const [one, two, held, due] = [`1,${DAY},Given`, `2,${DAY},Given`, `1,${DAY},Held`, `1,${DAY},Due`];

  it.each([
    [[[two], [one]], '1 given, 2 given'],
    [[[two], [one], [one, two], [two]], '1 given, 2 given'],
    [[[one], [held]], '1 Held, 1 given'],
    [[[one], [due]], '1 Due, 1 given'],
    [
      [
        [one, due],
        [one, one],
      ],
      '1 given, 1 given',
    ],
    [[[`1,${AT},Given`], [`1,${AT},Due`]], '1 given'],
    [[[`1,${AT},Due`], [`1,${AT},Given`]], '1 given'],
  ])('takes %j as %s', async (files, expected) => {
    const { values } = await afterFiles('administrations', files.map(file));
    const states = values.map(({ dose, notGiven }) => `${dose} ${notGiven ?? 'given'}`);
    expect(states.sort().join(', ')).toBe(expected);
  });
});

describe('a later file of cultures with no time of day', () => {
  const file = (row) => ['patient_number,collected,specimen,organism,status', `A,${DAY},Blood,${row}`];

  it.each([
    [
      ['MRSA,Final', 'No growth,Final', 'No growth,Final'],
      ['MRSA', 'none'],
    ],
    [
      ['MRSA,Final', 'E. coli,Final', 'MRSA,Final'],
      ['E. coli', 'MRSA'],
    ],
    [['MRSA,Final', ',Cancelled'], ['MRSA']],
    [['MRSA,Final', 'MRSA,Entered in error'], []],
    [['Gram positive cocci,Interim', 'MRSA,Final'], ['MRSA']],
  ])('takes %j as %j', async (rows, expected) => {
    const { values } = await afterFiles('cultures', rows.map(file));
    const standing = values.filter(({ inError }) => !inError);
    expect(standing.map(({ isolates }) => isolates[0]?.organismText ?? 'none').sort()).toEqual(expected);
  });
});
