import { Controller } from '@nestjs/common';
import {
  applyCareTemplate,
  listCareTemplates,
  retireCareTemplate,
  saveCareTemplate,
  type Template,
  type TemplateEvent,
} from '#care-plans/contract';
import { STARTER_TEMPLATES, anonymised, applyTemplate, saveTemplate, templateStream } from '#care-plans/domain';
import { dayOf, flatRecord, notFound } from '#kernel';
import { bannersOf } from '#patients/server';
import { withoutLog } from '#platform/event-log';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { anyOf } from '#platform/projector';
import { Streams } from '#platform/streams';
import { pointFacts, templateRecords } from '#projections/care-plans';
import { checkPathways } from './pathway-points.js';
import { ChangePlan } from './plan.commands.js';
import { Plans, type ReadingContext } from './plans.js';

@Controller()
export class TemplatesController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
    private readonly plans: Plans,
  ) {}

  @Call(listCareTemplates)
  async list(@Incoming() { context }: CallTo<typeof listCareTemplates>) {
    return { templates: await this.templatesOf(context) };
  }

  @Call(saveCareTemplate)
  async save(@Incoming() { input, context }: CallTo<typeof saveCareTemplate>) {
    const { plan, patient } = await this.plans.withPatient(input.patientInfoID, context);
    return this.streams.create(templateStream, {}, context, () =>
      saveTemplate(plan, patient, input.name, dayOf(context.now, plan.settings.timeZone)),
    );
  }

  @Call(retireCareTemplate)
  retire(@Incoming() { input, context }: CallTo<typeof retireCareTemplate>) {
    return this.streams.execute(templateStream, input.id, context, ({ retired }): TemplateEvent[] =>
      retired === input.retired ? [] : [{ type: retired ? 'CareTemplateRestored' : 'CareTemplateRetired', data: {} }],
    );
  }

  @Call(applyCareTemplate)
  async apply(@Incoming() { input, context }: CallTo<typeof applyCareTemplate>) {
    const template = (await this.templatesOf(context)).find(({ id }) => id === input.templateId);
    if (!template) throw notFound('template');
    await checkPathways(context.reads, template.points);
    return this.bus.commands.execute(
      new ChangePlan(input.patientInfoID, context, (plan, editing) =>
        applyTemplate(plan, template, input.startsOn, editing),
      ),
    );
  }

  private async templatesOf(context: ReadingContext) {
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
