import { Module } from '@nestjs/common';
import { FormularyModule } from '#formulary/server';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { DemoController } from './demo.controller.js';
import { Demo } from './demo.js';

export { Demo, type DemoOptions } from './demo.js';

@Module({ imports: [FormularyModule, PatientsModule], controllers: [DemoController], providers: [Demo] })
class DemoModule {}

export const demoArea: Area = { module: DemoModule };
