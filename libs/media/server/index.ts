import { Module } from '@nestjs/common';
import { mediaStream } from '#media/domain';
import type { Area } from '#platform/catalogue';
import { mediaRecords } from '#projections/media';
import { MediaLibrary } from './library.js';
import { MediaController } from './media.controller.js';
import { ResourceController } from './resource.controller.js';

export { inspect } from './inspect.js';
export { MediaLibrary, ignoreMissing } from './library.js';

@Module({ controllers: [MediaController, ResourceController], providers: [MediaLibrary], exports: [MediaLibrary] })
export class MediaModule {}

export const mediaArea: Area = { module: MediaModule, streams: [mediaStream], projections: [mediaRecords] };
