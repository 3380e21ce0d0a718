import { Module } from '@nestjs/common';
import { CarePlansModule } from '#care-plans/server';
import { FormularyModule } from '#formulary/server';
import { PathwaysModule } from '#pathways/server';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { ToolkitsModule } from '#toolkits/server';
import { DemoController } from './demo.controller.js';
import { Demo } from './demo.js';
import { PathwayLibrary } from './stories/pathway-library.js';

export { Demo, type DemoOptions } from './demo.js';

@Module({
  imports: [FormularyModule, PatientsModule, PathwaysModule, ToolkitsModule, CarePlansModule],
  controllers: [DemoController],
  providers: [Demo, PathwayLibrary],
})
class DemoModule {}

export const demoArea: Area = { module: DemoModule };
