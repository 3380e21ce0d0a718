import { Injectable } from '@nestjs/common';
import type { Template } from '#care-plans/contract';
import { STARTER_TEMPLATES, anonymised } from '#care-plans/domain';
import { flatRecord } from '#kernel';
import { bannersOf } from '#patients/server';
import { withoutLog } from '#platform/event-log';
import { anyOf } from '#platform/projector';
import { pointFacts, templateRecords } from '#projections/care-plans';
import { Plans, type ReadingContext } from './plans.js';

/** The templates that a health service can apply: its own, and the starters. */
@Injectable()
export class CareTemplates {
  constructor(private readonly plans: Plans) {}

  async all(context: ReadingContext) {
    const rows = await context.reads.from(templateRecords).selectAll().orderBy('ordinal').execute();
    const saved = [];
    for (const each of rows.map(flatRecord).filter(({ retired }) => !retired)) {
      // Without the log its patient cannot be blanked, and no template can be applied.
      const blanked = await this.withoutPatient(each, context).catch(withoutLog(() => undefined));
      if (blanked) saved.push(blanked);
    }
    return [
      ...saved.map((each) => ({ ...each, isStarter: false })),
      ...STARTER_TEMPLATES.map((each) => ({ ...each, isStarter: true })),
    ];
  }

  /** Format 1 stored a template's text as it stood in the patient's plan. */
  private async withoutPatient<Kept extends Template>(template: Kept, context: ReadingContext): Promise<Kept> {
    const { reads } = context;
    const pointIds = template.points.map(({ id }) => id);
    const sources = await reads
      .from(pointFacts)
      .select('patientId')
      .distinct()
      .where('pointId', '=', anyOf(pointIds))
      .execute();
    let blanked = template;
    for (const [patientId, patient] of await bannersOf(
      reads,
      sources.map((each) => each.patientId),
    ))
      blanked = anonymised(blanked, patient, (await this.plans.of(patientId, context)).plan);
    return blanked;
  }
}
