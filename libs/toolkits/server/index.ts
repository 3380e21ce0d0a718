import { Module } from '@nestjs/common';
import { MediaModule } from '#media/server';
import { PathwaysModule } from '#pathways/server';
import type { Area } from '#platform/catalogue';
import { Presence } from '#platform/presence';
import { toolkitDraftRecords, toolkitVersionFacts } from '#projections/toolkits';
import { toolkitStream } from '#toolkits/domain';
import { ToolkitsController } from './toolkits.controller.js';
import { Toolkits } from './toolkits.js';

export { Toolkits };

@Module({
  imports: [MediaModule, PathwaysModule],
  controllers: [ToolkitsController],
  providers: [Toolkits, Presence],
  exports: [Toolkits],
})
export class ToolkitsModule {}

export const toolkitsArea: Area = {
  module: ToolkitsModule,
  streams: [toolkitStream],
  projections: [toolkitDraftRecords, toolkitVersionFacts],
};
