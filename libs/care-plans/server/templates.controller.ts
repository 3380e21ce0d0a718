import { Controller } from '@nestjs/common';
import {
  applyCareTemplate,
  listCareTemplates,
  retireCareTemplate,
  saveCareTemplate,
  type TemplateEvent,
} from '#care-plans/contract';
import { STARTER_TEMPLATES, applyTemplate, saveTemplate, templateStream } from '#care-plans/domain';
import { dayOf, flatRecord, notFound } from '#kernel';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { templateRecords } from '#projections/care-plans';
import { checkPathways } from './pathway-points.js';
import { ChangePlan } from './plan.commands.js';
import { Plans } from './plans.js';

async function templatesOf(reads: Reads) {
  const saved = (await reads.from(templateRecords).selectAll().orderBy('ordinal').execute()).map(flatRecord);
  return [
    ...saved.filter(({ retired }) => !retired).map((each) => ({ ...each, isStarter: false })),
    ...STARTER_TEMPLATES.map((each) => ({ ...each, isStarter: true })),
  ];
}

@Controller()
export class TemplatesController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
    private readonly plans: Plans,
  ) {}

  @Call(listCareTemplates)
  async list(@Incoming() { context }: CallTo<typeof listCareTemplates>) {
    return { templates: await templatesOf(context.reads) };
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
    const template = (await templatesOf(context.reads)).find(({ id }) => id === input.templateId);
    if (!template) throw notFound('template');
    await checkPathways(context.reads, template.points);
    return this.bus.commands.execute(
      new ChangePlan(input.patientInfoID, context, (plan, editing) =>
        applyTemplate(plan, template, input.startsOn, editing),
      ),
    );
  }
}
