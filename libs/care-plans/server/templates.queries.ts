import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { listCareTemplates } from '#care-plans/contract';
import { queryFor } from '#platform/http';
import { CareTemplates } from './care-templates.js';

export class ListCareTemplates extends queryFor(listCareTemplates) {}

@QueryHandler(ListCareTemplates)
export class ListCareTemplatesHandler implements IQueryHandler<ListCareTemplates> {
  constructor(private readonly templates: CareTemplates) {}

  async execute({ context }: ListCareTemplates) {
    return { templates: await this.templates.all(context) };
  }
}
