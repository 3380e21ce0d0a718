import { UploadReader, readWardList } from '#intake/domain';

const CONVENTIONS = {
  timeZone: 'Australia/Perth',
  patientNumberFormat: 'anythingGoes',
  now: '2027-02-03T00:00:00.000Z',
};
const read = (...lines) =>
  readWardList(
    new UploadReader('ward-list', CONVENTIONS),
    lines.map((line) => line.split(',')),
  );

it('finds the header under a title, by synonyms, and skips blank rows and repeats of it', async () => {
  const list = await read(
    'Ward report',
    '',
    'MRN,Location,Medication,Colour',
    'A1,N,x',
    '',
    'MRN,Location,Medication,Colour',
    'a1,N,y',
  );
  expect(list.entries).toMatchObject([{ number: 'A1', orders: [{ drugText: 'x' }, { drugText: 'y' }] }]);
  expect(list).toMatchObject({ rejected: [], ignoredColumns: ['Colour'] });
});

it.each([
  ['date_of_birth', '01/02/50', 'birth in the future'],
  ['weight_kg', '3400', 'not between'],
  ['height_cm', '1.8', 'not between'],
  ['start', '31/02/2027', 'not a date'],
  ['sex', 'Q', 'not a sex'],
  ['drug', 'x'.repeat(301), 'longer than 300'],
  ['drug', 'a\u0000b', 'unprintable'],
])('refuses a row for its %s, and keeps the others', async (column, cell, reason) => {
  const list = await read(`patient_number,ward,${column}`, 'A1,N,', `B2,N,${cell}`);
  expect(list.rejected).toEqual([{ row: 3, column, reason: expect.stringContaining(reason) }]);
  expect(list.entries.map(({ number }) => number)).toEqual(['A1']);
});

it('lets a refused row take no patient and no order off a list', async () => {
  const list = await read(
    'patient_number,ward,drug,start',
    'A1,N,x,',
    'A1,N,y,never',
    'B2,N,z,never',
    'C3,S,x,',
    ',S,x,',
  );
  expect(list.entries.map(({ listsEveryOrder }) => listsEveryOrder)).toEqual([false, false]);
  expect(list.numbers).toContain('b2');
  expect([...list.coveredWards]).toEqual(['\nn']);
});

it('tells no known allergies from none recorded', async () => {
  const list = await read('patient_number,ward,allergies', 'A,N,NKDA', 'B,N,', 'C,N,unknown', 'D,N,Codeine (nausea)');
  const codeine = { substance: 'Codeine', reaction: 'nausea', severity: null };
  expect(list.entries.map(({ allergies }) => allergies)).toEqual([[], null, null, [codeine]]);
});

it.each([
  ['COLUMN_MISSING', ['patient_number,drug', 'A1,x']],
  ['COLUMN_TWICE', ['patient_number,mrn,ward', 'A1,A2,N']],
  ['NO_ROWS', ['patient_number,ward']],
  ['NO_ROWS', ['patient_number,ward', '1.23457E+11,N']],
  ['DATE_ORDER', ['patient_number,ward,start', 'A1,N,04/12/2021', 'B2,N,04/13/2021']],
])('refuses a whole file with %s', (code, lines) => expect(read(...lines)).rejects.toMatchObject({ code }));

it('writes out a dose that has spaces or an exponent', async () => {
  const list = await read('patient_number,ward,drug,dose', 'A,N,x,1 250', 'A,N,y,5.0E+03', 'A,N,z,325-650');
  expect(list.rows.map(({ dose }) => dose)).toEqual(['1250', '5000', '325-650']);
});

it("takes together the allergies on a patient's rows", async () => {
  const rows = ['NKDA,x', 'Penicillin,y', 'Codeine; Penicillin,z', 'Unable to assess,z'].map((row) => `A,N,${row}`);
  const { entries, rejected } = await read('patient_number,ward,allergies,drug', ...rows);
  expect(rejected).toEqual([]);
  expect(entries).toMatchObject([{ allergies: [{ substance: 'Penicillin' }, { substance: 'Codeine' }] }]);
});
