import { Readable } from 'node:stream';
import { CommandHandler } from '@nestjs/cqrs';
import { PublicFiles, settingsOf } from '#health-services/server';
import { Refusal } from '#kernel';
import { commandFor } from '#platform/http';
import { publishAntibiogram } from '#reports/contract';
import { exportAsPdf } from './exports/index.js';
import { Reporter } from './reporter.js';

export class PublishAntibiogram extends commandFor(publishAntibiogram) {}

@CommandHandler(PublishAntibiogram)
export class PublishAntibiogramHandler {
  constructor(
    private readonly reporter: Reporter,
    private readonly publicFiles: PublicFiles,
  ) {}

  async execute({ input, context }: PublishAntibiogram) {
    const report = await this.reporter.named('antibiogram', input, context);
    // Anyone can read it, so it holds no small count: only the cells that are not withheld.
    const sections = report.sections
      .filter(({ chart }) => chart === 'matrix')
      .map((section) => ({
        ...section,
        groups: section.groups.filter(
          ({ figures: [figure], isIntrinsic }) => figure?.value !== null || (isIntrinsic && !figure.withheld),
        ),
      }))
      .filter(({ groups }) => groups.length > 0);
    if (sections.length === 0) {
      throw new Refusal(
        'TOO_FEW_ISOLATES',
        'Every cell has fewer than 30 isolates. Use a longer period, or pool the sites.',
      );
    }
    const edition = { ...report, title: input.title, sections, leftOut: [] };
    const { content } = await exportAsPdf(edition, {
      ...(await settingsOf(context.reads)),
      now: context.now,
    });
    return this.publicFiles.publish(input, Readable.from([content]), context);
  }
}
