import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import * as projections from '#projections/vancomycin';
import { courseStream, modelChoiceStream } from '#vancomycin/domain';
import * as adviceQueries from './advice.queries.js';
import * as courseCommands from './course.commands.js';
import * as courseQueries from './course.queries.js';
import { OpenCourses } from './course.queries.js';

export { MODEL_CHOICE, StartCourse, savePastCourse } from './course.commands.js';

const { controllers, handlers } = routesIn(adviceQueries, courseCommands, courseQueries);

@Module({
  controllers,
  providers: [...handlers, OpenCourses],
})
class VancomycinModule {}

export const vancomycinArea: Area = {
  module: VancomycinModule,
  streams: [courseStream, modelChoiceStream],
  projections: Object.values(projections),
};
