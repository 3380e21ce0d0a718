import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v5 as uuidFrom } from 'uuid';
import { bayesianAdviceOn, requireSignOff } from '#calculators/domain';
import { calculatorSettingsOf } from '#calculators/server';
import { matcherOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { Refusal, withoutRequestKey, notFound, type Context } from '#kernel';
import { recentVancomycin } from '#patients/domain';
import { bannersOf, chartOf } from '#patients/server';
import { commandFor, fileCommandFor, type CallContext } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { Streams, changeOwn, newId } from '#platform/streams';
import { courseRecords } from '#projections/vancomycin';
import {
  chooseAdultModel,
  closeCourse,
  reviewCourse,
  startCourse,
  uploadPastCourses,
  type CourseInputs,
} from '#vancomycin/contract';
import { close, courseStream, loadPast, modelChoiceStream, readPastCourses, review } from '#vancomycin/domain';

export class StartCourse extends commandFor(startCourse) {}
export class ReviewCourse extends commandFor(reviewCourse) {}
export class CloseCourse extends commandFor(closeCourse) {}
export class ChooseAdultModel extends commandFor(chooseAdultModel) {}

export class UploadPastCourses extends fileCommandFor(uploadPastCourses) {}

export const MODEL_CHOICE = [modelChoiceStream, { type: 'VancomycinModelChoiceBegun', data: {} }] as const;

async function occasionOf({ reads, now }: CallContext, patientId: string | null, { drug }: CourseInputs) {
  requireSignOff(await calculatorSettingsOf(reads), bayesianAdviceOn(drug));
  const moment = { now, timeZone: (await settingsOf(reads)).timeZone };
  const chart = patientId && (await chartOf(reads, patientId));
  return { ...moment, recent: chart ? recentVancomycin(chart, await matcherOf(reads), moment, drug) : null };
}

@CommandHandler(StartCourse)
export class StartCourseHandler implements ICommandHandler<StartCourse> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { patientId, ...reviewed }, context }: StartCourse) {
    const { reads } = context;
    if (!(await bannersOf(reads, [patientId])).has(patientId)) throw notFound('patient');
    const id = newId(context, courseStream);
    const open = reads
      .from(courseRecords)
      .select('state')
      .where('isOpen', '=', true)
      .where('patientId', '=', patientId);
    const others = await open.where('id', '<>', id).execute();
    const other = others.find(({ state }) => (state.inputs.drug ?? 'vancomycin') === reviewed.inputs.drug);
    if (other) {
      const message = `${other.state.savedBy.name} has a course open for this patient. Continue that one, or close it first.`;
      throw new Refusal('COURSE_ALREADY_OPEN', message, 409);
    }
    const occasion = await occasionOf(context, patientId, reviewed.inputs);
    return this.streams.create(courseStream, { id, patientId }, context, () => review(undefined, reviewed, occasion));
  }
}

@CommandHandler(ReviewCourse)
export class ReviewCourseHandler implements ICommandHandler<ReviewCourse> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { id, ...reviewed }, context }: ReviewCourse) {
    const { state } = await this.streams.read(courseStream, id, context);
    const occasion = await occasionOf(context, state.patientId, reviewed.inputs);
    return this.streams.execute(courseStream, id, context, (course) => review(course, reviewed, occasion));
  }
}

@CommandHandler(CloseCourse)
export class CloseCourseHandler implements ICommandHandler<CloseCourse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: CloseCourse) {
    return this.streams.execute(courseStream, input.id, context, close);
  }
}

/** The file's own name for a course gives its id and is not kept, so a corrected file replaces what it loaded before. */
export function savePastCourse(streams: Streams, courseId: string, inputs: CourseInputs, context: Context) {
  const target = { id: uuidFrom(`past vancomycin course ${courseId}`, context.healthServiceId), patientId: null };
  return streams.upsert(courseStream, target, withoutRequestKey(context), (course) =>
    loadPast(course, inputs, context.now),
  );
}

@CommandHandler(UploadPastCourses)
export class UploadPastCoursesHandler implements ICommandHandler<UploadPastCourses> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { dryRun, monthFirst }, context, file }: UploadPastCourses) {
    const [bytes, { timeZone }] = await Promise.all([buffer(file), settingsOf(context.reads)]);
    const sheet = readSheet(() => Readable.from([bytes]));
    const { courses, rejected } = await readPastCourses(sheet, { timeZone, monthFirst }, context.now);
    const report = { accepted: courses.length, rejected };
    if (dryRun) return { ...report, courses };

    let furthest = 0n;
    for (const { courseId, inputs } of courses) {
      const position = BigInt((await savePastCourse(this.streams, courseId, inputs, context)).position);
      if (position > furthest) furthest = position;
    }
    return { ...report, position: String(furthest) };
  }
}

@CommandHandler(ChooseAdultModel)
export class ChooseAdultModelHandler implements ICommandHandler<ChooseAdultModel> {
  constructor(private readonly streams: Streams) {}

  execute({ input: data, context }: ChooseAdultModel) {
    return changeOwn(this.streams, MODEL_CHOICE, context, ({ model }) =>
      model === data.model ? [] : [{ type: 'VancomycinModelChosen' as const, data }],
    );
  }
}
