import { Refusal, groupBy, plural, unique, type Instant } from '#kernel';
import { BadCell, TableReader, choiceCell, numberCell, optional, quantityCell, refuseFile } from '#kernel/tables';
import { required, textCell, timeCell, yesNoCell } from '#kernel/tables';
import type { CellReader, Conventions, RejectedRow, Sheet, Values } from '#kernel/tables';
import { infusionHours } from '#calculators/domain';
import { MAX_PAST_COURSES, courseInputs, type CourseInputs } from '#vancomycin/contract';
import { checkedHistory } from './checks.js';

const MAX_ROWS = 200_000;

const exactTimeCell: CellReader<Instant> = (text, cells) => {
  const time = timeCell(text, cells);
  if (time === null || time instanceof BadCell) return time;
  return time.hasTime ? time.at : new BadCell('This needs the time of day');
};

export const PAST_COURSE_COLUMNS = {
  courseId: required(textCell(60), 'course_id', 'course'),
  at: required(exactTimeCell, 'time', 'date time'),
  kind: required(choiceCell({ dose: [], level: [], creatinine: [], wcc: ['wbc'], crp: [], albumin: [] }), 'kind'),
  value: required(numberCell(0, 10_000), 'value'),
  infusionH: optional(numberCell(0.1, 24), 'infusion_hours'),
  ageYears: optional(numberCell(0, 120), 'age_years', 'age'),
  sex: optional(choiceCell({ female: ['f'], male: ['m'] }), 'sex'),
  weightKg: optional(quantityCell('kg', 0.2, 400), 'weight_kg', 'weight'),
  heightCm: optional(quantityCell('cm', 20, 260), 'height_cm', 'height'),
  gestationWeeks: optional(numberCell(21, 45), 'gestation_weeks'),
  haemodialysis: optional(yesNoCell, 'haemodialysis', 'hemodialysis'),
  haematologicalMalignancy: optional(yesNoCell, 'haematological_malignancy'),
  mic: optional(numberCell(0.1, 32), 'mic'),
};

type Row = Values<typeof PAST_COURSE_COLUMNS> & { row: number };
type Fault = Omit<RejectedRow, 'row'> & { row?: number };

/** Given once for a course, on any of its rows. */
const ABOUT_THE_PATIENT = [
  'ageYears',
  'sex',
  'weightKg',
  'heightCm',
  'gestationWeeks',
  'haemodialysis',
  'haematologicalMalignancy',
  'mic',
] as const;

function inputsFrom(rows: Row[], now: Instant): CourseInputs | Fault {
  const given = ABOUT_THE_PATIENT.map((field) => [field, unique(rows.flatMap((row) => row[field] ?? []))] as const);
  const [differing] = given.find(([, values]) => values.length > 1) ?? [];
  if (differing)
    return { column: PAST_COURSE_COLUMNS[differing].headers[0], reason: 'This differs between the rows of one course' };

  const of = (...kinds: Row['kind'][]) =>
    rows.filter(({ kind }) => kinds.includes(kind)).sort((a, b) => a.at.localeCompare(b.at));
  const lists = {
    doses: of('dose'),
    levels: of('level'),
    creatinines: of('creatinine'),
    labs: of('wcc', 'crp', 'albumin'),
  };
  if (lists.doses.length === 0) return { column: 'kind', reason: 'The course has no dose' };
  function faultAt(path: string[], reason: string): Fault {
    const [list = '', index = ''] = path;
    const column = new Map(Object.entries(PAST_COURSE_COLUMNS)).get(path.at(-1) ?? '')?.headers[0] ?? 'value';
    return { row: new Map(Object.entries(lists)).get(list)?.[Number(index)]?.row, column, reason };
  }

  const { mic, ...patient } = Object.fromEntries(given.map(([field, [value]]) => [field, value]));
  const { data, error } = courseInputs.safeParse({
    patient,
    mic,
    doses: lists.doses.map(({ at, value, infusionH }) => ({
      at,
      mg: value,
      infusionH: infusionH ?? infusionHours(value),
    })),
    levels: lists.levels.map(({ at, value }) => ({ at, mgL: value })),
    creatinines: lists.creatinines.map(({ at, value }) => ({ at, umolL: value })),
    labs: lists.labs.map(({ at, kind, value }) => ({ at, test: kind, value })),
  });
  if (!data) return faultAt(error.issues[0]?.path.map(String) ?? [], error.issues[0]?.message ?? '');
  try {
    checkedHistory(data, now);
    return data;
  } catch (refusal) {
    const [fault] = (refusal instanceof Refusal && refusal.fields) || [];
    if (!fault) throw refusal;
    return faultAt(fault.field.split('.'), fault.message);
  }
}

/** A course with any bad row is left out whole, since a missing dose would make its fit wrong. */
export async function readPastCourses(sheet: Sheet, conventions: Conventions, now: Instant) {
  const rows: Row[] = [];
  const rejected: RejectedRow[] = [];
  const spoiled = new Set<string>();
  for await (const { row, values, rejection } of new TableReader(PAST_COURSE_COLUMNS, conventions, MAX_ROWS).read(
    sheet,
  )) {
    if (!rejection) rows.push({ ...values, row });
    else if (!values.courseId)
      throw refuseFile('BAD_ROWS', `Row ${row} has no usable course_id, so any course might lack it.`);
    else {
      rejected.push(rejection);
      spoiled.add(values.courseId.toLowerCase());
    }
  }
  const byCourse = groupBy(rows, ({ courseId }) => courseId.toLowerCase());
  if (byCourse.size + rejected.length === 0) throw refuseFile('NO_ROWS', 'The file has a header but no rows under it.');
  if (byCourse.size > MAX_PAST_COURSES) {
    throw refuseFile(
      'TOO_MANY_ROWS',
      `The file has over ${plural(MAX_PAST_COURSES, 'course')}. Send it in parts.`,
      413,
    );
  }

  const courses: { courseId: string; inputs: CourseInputs }[] = [];
  for (const [courseId, itsRows] of byCourse) {
    if (spoiled.has(courseId)) continue;
    const inputs = inputsFrom(itsRows, now);
    if ('reason' in inputs) rejected.push({ ...inputs, row: inputs.row ?? itsRows[0]?.row ?? 0 });
    else courses.push({ courseId, inputs });
  }
  return { courses, rejected: rejected.sort((a, b) => a.row - b.row) };
}
