import { randomUUID } from 'node:crypto';
import { describeChanges } from './announcement.js';

it('names every stream and patient of a large batch, in parts that each fit a notification', () => {
  const services = [randomUUID(), randomUUID()];
  const events = Array.from({ length: 1000 }, (_, at) => ({
    healthServiceId: services[at % 2],
    streamKind: at % 3 ? 'chart' : 'stewardship-settings',
    streamId: randomUUID(),
    patientId: randomUUID(),
  }));
  const parts = describeChanges([...events, ...events]);
  const changes = parts.flatMap((part) => JSON.parse(part));
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(7900);
  for (const field of ['streamId', 'patientId'])
    expect(changes.flatMap((change) => change[`${field}s`]).sort()).toEqual(events.map((each) => each[field]).sort());
});
