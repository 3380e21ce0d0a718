import { latestWords } from './said.js';

it('chooses the same of two merged records that one file speaks of, in whichever order they are read', () => {
  const source = { kind: 'upload', time: '2027-02-03T06:00:00.000Z', importId: 'file' };
  const said = [
    { key: 'dose', record: 'a', source, value: '700 mg' },
    { key: 'dose', record: 'b', source, value: '1 g' },
  ];
  expect([latestWords(said), latestWords(said.toReversed())]).toEqual([[said[0]], [said[0]]]);
});
