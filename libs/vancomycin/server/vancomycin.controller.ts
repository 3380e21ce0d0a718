import { Controller } from '@nestjs/common';
import {
  adviseVancomycin,
  chooseAdultModel,
  closeCourse,
  findSimilarCourses,
  fitAminoglycoside,
  fitVancomycin,
  getAdultModel,
  getChartedCourse,
  getCourse,
  getCoursePdf,
  getModelAccuracy,
  reviewCourse,
  startCourse,
  uploadPastCourses,
} from '#vancomycin/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import {
  AdviseVancomycin,
  FindSimilarCourses,
  FitAminoglycoside,
  FitVancomycin,
  GetAdultModel,
  GetModelAccuracy,
} from './advice.queries.js';
import { GetChartedCourse, GetCourse, GetCoursePdf } from './course.queries.js';
import { ChooseAdultModel, CloseCourse, ReviewCourse, StartCourse, UploadPastCourses } from './course.commands.js';

@Controller()
export class VancomycinController {
  constructor(private readonly bus: Buses) {}

  @Call(fitVancomycin)
  fit(@Incoming() call: CallTo<typeof fitVancomycin>) {
    return this.bus.queries.execute(new FitVancomycin(call));
  }

  @Call(fitAminoglycoside)
  fitAminoglycoside(@Incoming() call: CallTo<typeof fitAminoglycoside>) {
    return this.bus.queries.execute(new FitAminoglycoside(call));
  }

  @Call(adviseVancomycin)
  advise(@Incoming() call: CallTo<typeof adviseVancomycin>) {
    return this.bus.queries.execute(new AdviseVancomycin(call));
  }

  @Call(findSimilarCourses)
  similar(@Incoming() call: CallTo<typeof findSimilarCourses>) {
    return this.bus.queries.execute(new FindSimilarCourses(call));
  }

  @Call(getModelAccuracy)
  accuracy(@Incoming() call: CallTo<typeof getModelAccuracy>) {
    return this.bus.queries.execute(new GetModelAccuracy(call));
  }

  @Call(getAdultModel)
  model(@Incoming() call: CallTo<typeof getAdultModel>) {
    return this.bus.queries.execute(new GetAdultModel(call));
  }

  @Call(getCourse)
  course(@Incoming() call: CallTo<typeof getCourse>) {
    return this.bus.queries.execute(new GetCourse(call));
  }

  @Call(getChartedCourse)
  charted(@Incoming() call: CallTo<typeof getChartedCourse>) {
    return this.bus.queries.execute(new GetChartedCourse(call));
  }

  @Call(getCoursePdf)
  pdf(@Incoming() call: CallTo<typeof getCoursePdf>) {
    return this.bus.queries.execute(new GetCoursePdf(call));
  }

  @Call(startCourse)
  start(@Incoming() call: CallTo<typeof startCourse>) {
    return this.bus.commands.execute(new StartCourse(call));
  }

  @Call(reviewCourse)
  review(@Incoming() call: CallTo<typeof reviewCourse>) {
    return this.bus.commands.execute(new ReviewCourse(call));
  }

  @Call(closeCourse)
  close(@Incoming() call: CallTo<typeof closeCourse>) {
    return this.bus.commands.execute(new CloseCourse(call));
  }

  @Call(uploadPastCourses)
  upload(@Incoming() call: CallTo<typeof uploadPastCourses>) {
    return this.bus.commands.execute(new UploadPastCourses(call));
  }

  @Call(chooseAdultModel)
  chooseModel(@Incoming() call: CallTo<typeof chooseAdultModel>) {
    return this.bus.commands.execute(new ChooseAdultModel(call));
  }
}
