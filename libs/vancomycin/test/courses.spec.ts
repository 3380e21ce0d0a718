import { calculatorCall, signOffCalculator } from '#calculators/contract';
import { CALCULATORS } from '#calculators/domain';
import { PRIVILEGES } from '#kernel';
import { recordResult } from '#patients/contract';
import { eventually, startApp } from '#testing/app';
import { admit } from '#testing/samples';
import * as calls from '#vancomycin/contract';
import { course, pastCoursesCsv } from './course.js';

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

const inputs = course();

it('advises no dose in a health service until it is signed off, and not once that is withdrawn', async () => {
  const user = await app.newUser(['pathwayPublisher'], await app.newService());
  const call = (name) => calculatorCall(CALCULATORS.find((each) => each.name === name));
  expect(await user.call(call('bmi'), { weightKg: 80, heightCm: 200 })).toMatchObject({
    value: 20,
    unit: 'kg/m2',
    warnings: [],
  });

  for (const [name, ask] of [
    ['scabies', () => user.call(call('scabies'), { weightKg: 60, form: 'classic' })],
    ['vancomycin-advice', () => user.call(calls.adviseVancomycin, { inputs })],
  ]) {
    await expect(ask()).rejects.toMatchObject({ code: 'NOT_SIGNED_OFF' });
    await user.call(signOffCalculator, { name, signedOff: true });
    expect(await ask()).toHaveProperty('warnings');
    await user.call(signOffCalculator, { name, signedOff: false });
    await expect(ask()).rejects.toMatchObject({ code: 'NOT_SIGNED_OFF' });
  }
});

it('saves no load for a patient who has since had a level', async () => {
  const user = await app.as('sandbox');
  const patientId = await admit(user, 'V0');
  const untreated = course({ doses: [], levels: [] });
  const { id } = await user.call(calls.startCourse, { patientId, inputs: untreated });
  expect((await user.call(calls.getCourse, { id })).note).toContain('Load: 2,000 mg');

  await user.call(recordResult, { id: patientId, test: 'vancomycin', amount: '31', taken: app.platform.clock.now() });
  await user.call(calls.reviewCourse, { id, inputs: untreated });
  const { note } = await user.call(calls.getCourse, { id });
  expect(note).toContain('a vancomycin level in the last 7 days, so no load is advised');
  expect(note).not.toContain('Load:');
  await user.call(calls.closeCourse, { id });
  expect((await user.call(calls.adviseVancomycin, { inputs: untreated, recentVancomycin: true })).load).toBeNull();
});

it('lets a colleague continue a course, without overwriting, until it is closed', async () => {
  const [first, second] = [await app.as('sandbox'), await app.as('sandbox-doctor')];
  const patientId = await admit(first, 'V1');
  const open = await second.watch(calls.openCourses);
  const { id } = await first.call(calls.startCourse, { patientId, inputs });
  await eventually(() => expect(open.rows).toMatchObject([{ id, plan: { mg: 1000 } }]));
  await expect(second.call(calls.startCourse, { patientId, inputs })).rejects.toThrow(
    'Sandbox Pharmacist has a course open',
  );

  const later = { id, inputs: course({ levels: [[47.5, 8]] }) };
  const seen = { headers: { 'if-match': '1' } };
  await second.call(calls.reviewCourse, later, seen);
  await expect(first.call(calls.reviewCourse, later, seen)).rejects.toThrow('Sandbox Doctor reviewed');
  expect(await first.call(calls.getCourse, { id })).toMatchObject({
    ...later,
    modelVersion: 1,
    note: expect.stringContaining('Level 8 mg/L'),
  });
  expect(await (await first.send(calls.getCoursePdf, { id })).text()).toMatch(/^%PDF/);

  await first.call(calls.closeCourse, { id });
  await eventually(() => expect(open.rows).toEqual([]));
  await expect(second.call(calls.reviewCourse, later)).rejects.toMatchObject({ code: 'COURSE_CLOSED' });
});

it('learns from past courses, once each, leaving out those with a bad row', async () => {
  const user = await app.newUser(PRIVILEGES, await app.newService());
  const levels = [
    [23.5, 10],
    [47.5, 14],
  ];
  const file = pastCoursesCsv({
    near: course({ levels }),
    far: course({ levels, patient: { ageYears: 85, weightKg: 45 } }),
    early: course({ levels: [[-1, 10]] }),
  });
  const rejected = [{ row: 21, column: 'time', reason: expect.stringContaining('before any dose') }];
  expect(await user.call(calls.uploadPastCourses, {}, { file })).toMatchObject({ accepted: 2, rejected });
  const head = await app.platform.log.head();
  await user.call(calls.uploadPastCourses, {}, { file });
  expect(await app.platform.log.head()).toBe(head);

  const { courses } = await user.call(calls.findSimilarCourses, { inputs });
  expect(courses.map(({ patient }) => patient.ageYears)).toEqual([55, 85]);
  expect(courses[0].optimalDoseRegimens).toContainEqual(expect.objectContaining({ dose: 1000, interval: 12 }));
  const child = course({ patient: { ageYears: 17 } });
  expect((await user.call(calls.findSimilarCourses, { inputs: child })).courses).toEqual([]);

  // Each later level is forecast from the earlier one alone, which the single-model call can do too.
  const errors = [];
  for (const patient of [inputs.patient, { ...inputs.patient, ageYears: 85, weightKg: 45 }]) {
    const { predictedMgL } = await user.call(calls.fitVancomycin, {
      model: 'goti2018',
      patient: { ...patient, creatinineUmolL: 85 },
      predictAtH: [47.5],
      doses: [0, 12, 24, 36].map((timeH) => ({ timeH, mg: 1000, infusionH: 2 })),
      levels: [{ timeH: 23.5, mgL: 10 }],
    });
    errors.push((100 * (predictedMgL[0] - 14)) / 14);
  }
  expect((await user.call(calls.getModelAccuracy)).rows).toContainEqual({
    model: 'goti2018',
    adult: true,
    levels: 2,
    biasPercent: expect.closeTo((errors[0] + errors[1]) / 2),
    rmsePercent: expect.closeTo(Math.hypot(...errors) / Math.SQRT2),
  });
});
