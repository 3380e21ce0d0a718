import { Module } from '@nestjs/common';
import { mediaStream } from '#media/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { mediaRecords } from '#projections/media';
import { MediaLibrary } from './library.js';
import * as mediaCommands from './media.commands.js';
import * as mediaQueries from './media.queries.js';
import * as resourceCommands from './resource.commands.js';

export { inspect } from './inspect.js';
export { MediaLibrary, ignoreMissing } from './library.js';

const { controllers, handlers } = routesIn(mediaCommands, mediaQueries, resourceCommands);

@Module({ controllers, providers: [...handlers, MediaLibrary], exports: [MediaLibrary] })
export class MediaModule {}

export const mediaArea: Area = { module: MediaModule, streams: [mediaStream], projections: [mediaRecords] };
