import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';
import * as calls from '#vancomycin/contract';
import { ADULT, course, pastCoursesCsv } from './course.js';

export default async ({ owner }) => {
  const inputs = course();
  const file = pastCoursesCsv({ past: inputs });
  await owner.call(calls.uploadPastCourses, {}, { file });
  const patientId = await admit(owner, `${CANARY}-dosed`);
  const { id } = await owner.call(calls.startCourse, { patientId, inputs });
  return [
    sample(calls.fitVancomycin, { model: 'goti2018', patient: { ...ADULT, creatinineUmolL: 85 } }),
    sample(calls.fitAminoglycoside, { drug: 'gentamicin', patient: { ...ADULT, creatinineUmolL: 85 } }),
    sample(calls.adviseVancomycin, { inputs }),
    sample(calls.findSimilarCourses, { inputs }),
    sample(calls.startCourse, { patientId: await admit(owner, `${CANARY}-undosed`), inputs }),
    sample(calls.getChartedCourse, { id: patientId }),
    sample(calls.reviewCourse, { id, inputs }),
    ...[calls.getCourse, calls.getCoursePdf, calls.closeCourse].map((call) => sample(call, { id })),
    sample(calls.uploadPastCourses, {}, { file }),
    sample(calls.getModelAccuracy, {}),
    sample(calls.getAdultModel, {}),
    sample(calls.chooseAdultModel, { model: 'goti2018' }),
  ];
};
