import { Module } from '@nestjs/common';
import { coverWatchStream } from '#antimicrobials/domain';
import type { Area } from '#platform/catalogue';
import { AntimicrobialsController } from './antimicrobials.controller.js';
import { WatchCoverHandler, coverWatches } from './cover-watch.job.js';
import { LocalIsolates } from './local-isolates.js';

@Module({ controllers: [AntimicrobialsController], providers: [LocalIsolates, WatchCoverHandler] })
class AntimicrobialsModule {}

export const antimicrobialsArea: Area = {
  module: AntimicrobialsModule,
  streams: [coverWatchStream],
  projections: [],
  reactions: coverWatches,
};
