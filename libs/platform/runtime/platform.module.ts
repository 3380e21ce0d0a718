import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccessRecord } from '#platform/access-record';
import { Catalogue } from '#platform/catalogue';
import { Config } from '#platform/config';
import { Database, Signals } from '#platform/database';
import { FileStore } from '#platform/files';
import { Health } from '#platform/health';
import { Logger } from '#platform/logging';
import { Maintenance } from '#platform/maintenance';
import { MessagingModule } from '#platform/messaging';
import { Metrics } from '#platform/metrics';
import { Progress, ReadModels } from '#platform/projector';
import { Streams } from '#platform/streams';
import { Clock } from '#platform/time';
import { Keyring, Vault } from '#platform/vault';
import { Installation } from './installation.js';
import type { Platform } from './platform.js';

/** The buses, every area's module, and the platform's services for them to inject. The raw log is not among them. */
@Module({})
export class PlatformModule {
  static around(platform: Platform): DynamicModule {
    const providers = [
      { provide: AccessRecord, useValue: platform.accessRecord },
      { provide: Catalogue, useValue: platform.catalogue },
      { provide: Clock, useValue: platform.clock },
      { provide: Config, useValue: platform.config },
      { provide: Database, useValue: platform.database },
      { provide: FileStore, useValue: platform.files },
      { provide: Health, useValue: platform.health },
      { provide: Installation, useValue: platform.installation },
      { provide: Keyring, useValue: platform.keyring },
      { provide: Logger, useValue: platform.logger },
      { provide: Maintenance, useValue: platform.maintenance },
      { provide: Metrics, useValue: platform.metrics },
      { provide: Progress, useValue: platform.progress },
      { provide: ReadModels, useValue: platform.readModels },
      { provide: Signals, useValue: platform.signals },
      { provide: Streams, useValue: platform.streams },
      { provide: Vault, useValue: platform.vault },
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [CqrsModule.forRoot(), MessagingModule, ...platform.catalogue.modules],
      providers,
      exports: providers,
    };
  }
}
