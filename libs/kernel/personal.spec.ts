import { z } from 'zod';
import { mapPersonal, personal } from '#kernel';

const hide = (schema, value) => mapPersonal(schema, value, () => '*');

it('reaches personal fields at any depth, and nothing else', () => {
  const schema = z.object({ ward: z.string(), notes: z.array(z.object({ text: personal.nullable() })).optional() });
  expect(hide(schema, { ward: 'North', notes: [{ text: 'secret' }, { text: null }] })).toEqual({
    ward: 'North',
    notes: [{ text: '*' }, { text: null }],
  });
});

it('throws rather than pass over a field that it cannot see', () => {
  expect(() => hide(z.record(z.string(), personal), { a: 'secret' })).toThrow('Events cannot hold');
  expect(() => hide(personal.max(10), 'secret')).toThrow('Events cannot hold');
});
