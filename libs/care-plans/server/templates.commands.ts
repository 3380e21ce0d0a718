import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { applyCareTemplate, retireCareTemplate, saveCareTemplate, type TemplateEvent } from '#care-plans/contract';
import { applyTemplate, saveTemplate, templateStream } from '#care-plans/domain';
import { dayOf, notFound } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { CareTemplates } from './care-templates.js';
import { checkPathways } from './pathway-points.js';
import { PlanEditor } from './plan-editor.js';
import { Plans } from './plans.js';

export class SaveCareTemplate extends commandFor(saveCareTemplate) {}

@CommandHandler(SaveCareTemplate)
export class SaveCareTemplateHandler implements ICommandHandler<SaveCareTemplate> {
  constructor(
    private readonly streams: Streams,
    private readonly plans: Plans,
  ) {}

  async execute({ input, context }: SaveCareTemplate) {
    const { plan, patient } = await this.plans.withPatient(input.patientInfoID, context);
    return this.streams.create(templateStream, {}, context, () =>
      saveTemplate(plan, patient, input.name, dayOf(context.now, plan.settings.timeZone)),
    );
  }
}

export class RetireCareTemplate extends commandFor(retireCareTemplate) {}

@CommandHandler(RetireCareTemplate)
export class RetireCareTemplateHandler implements ICommandHandler<RetireCareTemplate> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RetireCareTemplate) {
    return this.streams.execute(templateStream, input.id, context, ({ retired }): TemplateEvent[] =>
      retired === input.retired ? [] : [{ type: retired ? 'CareTemplateRestored' : 'CareTemplateRetired', data: {} }],
    );
  }
}

export class ApplyCareTemplate extends commandFor(applyCareTemplate) {}

@CommandHandler(ApplyCareTemplate)
export class ApplyCareTemplateHandler implements ICommandHandler<ApplyCareTemplate> {
  constructor(
    private readonly templates: CareTemplates,
    private readonly editor: PlanEditor,
  ) {}

  async execute({ input, context }: ApplyCareTemplate) {
    const template = (await this.templates.all(context)).find(({ id }) => id === input.templateId);
    if (!template) throw notFound('template');
    await checkPathways(context.reads, template.points);
    return this.editor.change(input.patientInfoID, context, (plan, editing) =>
      applyTemplate(plan, template, input.startsOn, editing),
    );
  }
}
