import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { matcherOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { capitalised, flatRecord, formatDay, formatInstant, notFound } from '#kernel';
import { formatName, recentVancomycin } from '#patients/domain';
import { chartOf, withBanners } from '#patients/server';
import { queryFor } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { writePdf } from '#platform/pdf';
import { anyOf, type Reads } from '#platform/projector';
import { courseRecords } from '#projections/vancomycin';
import { getChartedCourse, getCourse, getCoursePdf, openCourses, type OpenCourse } from '#vancomycin/contract';
import { chartedCourse } from '#vancomycin/domain';

export class GetCourse extends queryFor(getCourse) {}
export class GetChartedCourse extends queryFor(getChartedCourse) {}
export class GetCoursePdf extends queryFor(getCoursePdf) {}

async function courseRows(reads: Reads, only: { ids?: string[]; open?: true }) {
  let query = reads.from(courseRecords).select(['id', 'version', 'state']);
  if (only.ids) query = query.where('id', '=', anyOf(only.ids));
  if (only.open) query = query.where('isOpen', '=', true);
  const courses = (await query.execute()).map(flatRecord);
  return withBanners(
    reads,
    courses.flatMap(({ patientId, ...course }) =>
      patientId ? [{ ...course, patientId, drug: course.inputs.drug ?? 'vancomycin' }] : [],
    ),
  );
}

async function courseRow(reads: Reads, id: string) {
  const [row] = await courseRows(reads, { ids: [id] });
  if (!row) throw notFound('vancomycin course');
  return reads.open(row);
}

@QueryHandler(GetCourse)
export class GetCourseHandler implements IQueryHandler<GetCourse> {
  execute({ input, context }: GetCourse) {
    return courseRow(context.reads, input.id);
  }
}

@QueryHandler(GetChartedCourse)
export class GetChartedCourseHandler implements IQueryHandler<GetChartedCourse> {
  async execute({ input, context: { reads, now } }: GetChartedCourse) {
    const [chart, matcher] = await Promise.all([chartOf(reads, input.id), matcherOf(reads)]);
    const recent = recentVancomycin(chart, matcher, { now, timeZone: (await settingsOf(reads)).timeZone }, input.drug);
    return { ...chartedCourse(chart, matcher, now, input.drug), recent, patientId: chart.patient.id };
  }
}

@QueryHandler(GetCoursePdf)
export class GetCoursePdfHandler implements IQueryHandler<GetCoursePdf> {
  async execute({ input, context: { reads } }: GetCoursePdf) {
    const [{ patient, drug, inputs, note, savedBy, savedAt }, { name, timeZone }] = await Promise.all([
      courseRow(reads, input.id),
      settingsOf(reads),
    ]);
    const who = [
      formatName(patient),
      `No. ${patient.number}`,
      patient.birthDate && `born ${formatDay(patient.birthDate)}`,
    ];
    const footer = who.filter(Boolean).join(' · ');
    const entries = [
      ...inputs.doses.map(({ at, mg, infusionH }) => ({ at, cells: ['Dose', `${mg} mg over ${infusionH} h`] })),
      ...inputs.levels.map(({ at, mgL }) => ({ at, cells: ['Level', `${mgL} mg/L`] })),
      ...inputs.creatinines.map(({ at, umolL }) => ({ at, cells: ['Creatinine', `${umolL} µmol/L`] })),
    ].sort((a, b) => a.at.localeCompare(b.at));

    const content = await writePdf({
      title: `${capitalised(drug)} review`,
      footer,
      blocks: [
        { heading: footer },
        { text: note ?? '' },
        {
          text: `Saved by ${savedBy.name} at ${name}, ${formatInstant(savedAt, timeZone)}. This is advice, not a prescription.`,
        },
        { heading: 'What it rests on' },
        {
          table: [
            ['Time', 'What', 'Amount'],
            ...entries.map(({ at, cells }) => [formatInstant(at, timeZone), ...cells]),
          ],
        },
      ],
    });
    return { name: `${drug}-review.pdf`, type: 'application/pdf', content, patientIds: [patient.id] };
  }
}

@Serves([openCourses])
export class OpenCourses implements LiveSource<OpenCourse> {
  readonly changedBy = { 'vancomycin-course': 'streamIds', chart: 'banners' } as const;

  rows(_: unknown, { reads }: ListScope, ids?: string[]): Promise<OpenCourse[]> {
    return courseRows(reads, { ids, open: true });
  }
}
