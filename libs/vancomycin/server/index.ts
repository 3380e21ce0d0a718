import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/vancomycin';
import { courseStream, modelChoiceStream } from '#vancomycin/domain';
import * as advice from './advice.queries.js';
import * as commands from './course.commands.js';
import { GetChartedCourseHandler, GetCourseHandler, GetCoursePdfHandler, OpenCourses } from './course.queries.js';
import { VancomycinController } from './vancomycin.controller.js';

export { MODEL_CHOICE, StartCourse, savePastCourse } from './course.commands.js';

@Module({
  controllers: [VancomycinController],
  providers: [
    ...[advice.FitVancomycinHandler, advice.AdviseVancomycinHandler, advice.FindSimilarCoursesHandler],
    ...[advice.FitAminoglycosideHandler, advice.GetModelAccuracyHandler, advice.GetAdultModelHandler],
    ...[commands.StartCourseHandler, commands.ReviewCourseHandler, commands.CloseCourseHandler],
    ...[commands.UploadPastCoursesHandler, commands.ChooseAdultModelHandler],
    ...[GetChartedCourseHandler, GetCourseHandler, GetCoursePdfHandler, OpenCourses],
  ],
})
class VancomycinModule {}

export const vancomycinArea: Area = {
  module: VancomycinModule,
  streams: [courseStream, modelChoiceStream],
  projections: Object.values(projections),
};
