import { CommandHandler } from '@nestjs/cqrs';
import { invalidInput, type Context } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { chooseTreatments, defineScore, layOutSurveillance, setComparison, setTargets } from '#reports/contract';
import { undefineScore, type ReportSettingsEvent } from '#reports/contract';
import { reportSettingsStream, scoreMeasure } from '#reports/domain';
import { Reporter } from './reporter.js';

export const changeReportSettings = (streams: Streams, context: Context, event: ReportSettingsEvent) =>
  streams.changeOwn(reportSettingsStream, context, (settings) =>
    settings ? [event] : [{ type: 'ReportSettingsBegun' as const, data: {} }, event],
  );

export class DefineScore extends commandFor(defineScore) {}

@CommandHandler(DefineScore)
export class DefineScoreHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: DefineScore) {
    // It refuses a field that assessments do not have.
    scoreMeasure(input);
    return changeReportSettings(this.streams, context, { type: 'ScoreDefined', data: input });
  }
}

export class UndefineScore extends commandFor(undefineScore) {}

@CommandHandler(UndefineScore)
export class UndefineScoreHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: UndefineScore) {
    return changeReportSettings(this.streams, context, { type: 'ScoreUndefined', data: input });
  }
}

export class ChooseTreatments extends commandFor(chooseTreatments) {}

@CommandHandler(ChooseTreatments)
export class ChooseTreatmentsHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: ChooseTreatments) {
    return changeReportSettings(this.streams, context, { type: 'TreatmentsOfInterestChosen', data: input });
  }
}

export class LayOutSurveillance extends commandFor(layOutSurveillance) {}

@CommandHandler(LayOutSurveillance)
export class LayOutSurveillanceHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: LayOutSurveillance) {
    return changeReportSettings(this.streams, context, { type: 'SurveillanceLaidOut', data: input });
  }
}

export class SetComparison extends commandFor(setComparison) {}

@CommandHandler(SetComparison)
export class SetComparisonHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SetComparison) {
    return changeReportSettings(this.streams, context, { type: 'ComparisonSet', data: input });
  }
}

export class SetTargets extends commandFor(setTargets) {}

@CommandHandler(SetTargets)
export class SetTargetsHandler {
  constructor(
    private readonly streams: Streams,
    private readonly reporter: Reporter,
  ) {}

  async execute({ input, context }: SetTargets) {
    const { headlines } = await this.reporter.named(input.report, {}, context);
    const problems = input.targets.flatMap(({ measure: id }, index) =>
      headlines.some(({ measure }) => measure.id === id)
        ? []
        : { field: `targets.${index}.measure`, message: "Choose one of this report's headline figures" },
    );
    if (problems.length > 0) throw invalidInput(problems);
    return changeReportSettings(this.streams, context, { type: 'TargetsSet', data: input });
  }
}
