import { MAX_PAST_COURSES } from '#vancomycin/contract';
import { readPastCourses } from '#vancomycin/domain';

const HEADER = 'course_id,time,kind,value,infusion_hours,age_years,sex,weight_kg';
const read = (...lines) =>
  readPastCourses(
    [HEADER, ...lines].map((line) => line.split(',')),
    { timeZone: 'Australia/Perth' },
    '2027-02-03T06:00:00.000Z',
  );
const courseOf = (id) => [`${id},1/2/2027 08:00,dose,1000,2,60,f,70`, `${id},1/2/2027 07:00,creatinine,80,,,,`];

it("gathers a course's rows in order of time, with the patient from any of them", async () => {
  const { courses, rejected } = await read(
    'a,1/2/2027 20:00,dose,750,1.5,,,',
    ...courseOf('A'),
    'A,1/2/2027 19:30,level,9.5,,,,',
    'A,1/2/2027 07:00,wbc,14,,,,70',
  );
  expect(rejected).toEqual([]);
  expect(courses).toMatchObject([
    {
      courseId: 'a',
      inputs: {
        patient: { ageYears: 60, sex: 'female', weightKg: 70 },
        doses: [
          { at: '2027-02-01T00:00:00.000Z', mg: 1000, infusionH: 2 },
          { at: '2027-02-01T12:00:00.000Z', mg: 750, infusionH: 1.5 },
        ],
        levels: [{ at: '2027-02-01T11:30:00.000Z', mgL: 9.5 }],
        creatinines: [{ at: '2027-01-31T23:00:00.000Z', umolL: 80 }],
        labs: [{ test: 'wcc', value: 14 }],
      },
    },
  ]);
});

it.each([
  ['A,1/2/2027,dose,1000,,,,', 6, 'time', 'time of day'],
  ['A,soon,dose,1000,,,,', 6, 'time', 'soon'],
  ['A,4/2/2027 08:00,dose,1000,,,,', 6, 'time', 'in the future'],
  ['A,1/2/2027 06:00,level,10,,,,', 6, 'time', 'before any dose'],
  ['A,1/2/2027 20:00,dose,1.5,,,,', 6, 'value', 'mg'],
  ['A,1/2/2027 20:00,level,9000,,,,', 6, 'value', 'mg/L'],
  ['A,1/2/2027 20:00,dose,1000,,,,75', 2, 'weight_kg', 'differs between the rows'],
])('leaves out the whole course, and no other, for %s', async (line, row, column, reason) =>
  expect(await read(...courseOf('A'), ...courseOf('B'), line)).toMatchObject({
    courses: [{ courseId: 'b' }],
    rejected: [{ row, column, reason: expect.stringContaining(reason) }],
  }),
);

it.each([
  ['A,1/2/2027 08:00,level,10,,60,f,70', 'kind'],
  ['A,1/2/2027 08:00,dose,1000,,60,f,', 'weight_kg'],
])('names what %s lacks', async (line, column) =>
  expect(await read(line)).toMatchObject({ courses: [], rejected: [{ row: 2, column }] }),
);

it.each([
  ['NO_ROWS', []],
  ['BAD_ROWS', [...courseOf('A'), ',1/2/2027 20:00,dose,1000,,,,']],
  ['TOO_MANY_ROWS', Array.from({ length: MAX_PAST_COURSES + 1 }, (_, index) => courseOf(index)[0])],
])('refuses the file with %s', (code, lines) => expect(read(...lines)).rejects.toMatchObject({ code }));
