import { courseInputs } from '#vancomycin/contract';
import { hoursAfter } from '#vancomycin/domain';

export const START = '2025-02-01T00:00:00.000Z';
export const at = (hours) => hoursAfter(START, hours);
export const ADULT = { ageYears: 55, sex: 'male', weightKg: 80, heightCm: 176 };

/** `doses` are [hours, mg], `levels` [hours, mg/L] and `creatinines` [hours, µmol/L]. */
export const course = ({
  patient = {},
  doses = [0, 12, 24, 36].map((hours) => [hours, 1000]),
  levels = [[47.5, 14]],
  creatinines = [[40, 85]],
  ...rest
} = {}) =>
  courseInputs.parse({
    patient: { ...ADULT, ...patient },
    doses: doses.map(([hours, mg]) => ({ at: at(hours), mg, infusionH: 2 })),
    levels: levels.map(([hours, mgL]) => ({ at: at(hours), mgL })),
    creatinines: creatinines.map(([hours, umolL]) => ({ at: at(hours), umolL })),
    ...rest,
  });

/** A file of past courses, each under the name that it is given. */
export function pastCoursesCsv(courses) {
  const rows = Object.entries(courses).flatMap(([name, { patient, doses, levels, creatinines }]) => [
    ...creatinines.map(({ at, umolL }) => [
      name,
      at,
      'creatinine',
      umolL,
      '',
      patient.ageYears,
      patient.sex,
      patient.weightKg,
      patient.heightCm,
    ]),
    ...doses.map(({ at, mg, infusionH }) => [name, at, 'dose', mg, infusionH]),
    ...levels.map(({ at, mgL }) => [name, at, 'level', mgL]),
  ]);
  return ['course_id,time,kind,value,infusion_hours,age_years,sex,weight_kg,height_cm', ...rows].join('\n');
}
