import { Module } from '@nestjs/common';
import { MediaModule } from '#media/server';
import { PathwaysModule } from '#pathways/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { Presence } from '#platform/presence';
import { toolkitDraftRecords, toolkitVersionFacts } from '#projections/toolkits';
import { toolkitStream } from '#toolkits/domain';
import * as toolkitsCommands from './toolkits.commands.js';
import { Toolkits } from './toolkits.js';
import * as toolkitsQueries from './toolkits.queries.js';

export { Toolkits };

const { controllers, handlers } = routesIn(toolkitsCommands, toolkitsQueries);

@Module({
  imports: [MediaModule, PathwaysModule],
  controllers,
  providers: [...handlers, Toolkits, Presence],
  exports: [Toolkits],
})
export class ToolkitsModule {}

export const toolkitsArea: Area = {
  module: ToolkitsModule,
  streams: [toolkitStream],
  projections: [toolkitDraftRecords, toolkitVersionFacts],
};
