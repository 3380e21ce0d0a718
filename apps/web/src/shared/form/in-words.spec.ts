import { invalidInput } from '#kernel';
import { problemInWords } from './in-words';

it("words a refusal without its fields' keys", () => {
  const { message: detail, fields } = invalidInput([
    { field: 'sites.0.onCallPhone', message: 'Give a number' },
    { field: 'nextInDays', message: 'At most $& 30' },
    { field: '', message: 'Choose one' },
  ]);
  expect(problemInWords({ detail, fields })).toBe(
    'Nothing was saved. On call phone: Give a number; Next in days: At most $& 30; Choose one',
  );
});
