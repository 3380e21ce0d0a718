import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, DiscoveryModule } from '@nestjs/core';
import { CallRegistry } from './call-registry.js';
import { CallGuard } from './call.guard.js';
import { CallInterceptor } from './call.interceptor.js';
import { CapacityGuard } from './capacity.js';
import { ProblemFilter } from './problems.js';
import { SystemController } from './system.controller.js';

@Module({
  imports: [DiscoveryModule],
  controllers: [SystemController],
  providers: [
    CallRegistry,
    { provide: APP_GUARD, useClass: CapacityGuard },
    { provide: APP_GUARD, useClass: CallGuard },
    { provide: APP_INTERCEPTOR, useClass: CallInterceptor },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class HttpModule {}
