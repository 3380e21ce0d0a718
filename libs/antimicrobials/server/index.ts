import { Module } from '@nestjs/common';
import { coverWatchStream } from '#antimicrobials/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import * as antimicrobialsQueries from './antimicrobials.queries.js';
import { WatchCoverHandler, coverWatches } from './cover-watch.job.js';
import { LocalIsolates } from './local-isolates.js';

const { controllers, handlers } = routesIn(antimicrobialsQueries);

@Module({ controllers, providers: [...handlers, LocalIsolates, WatchCoverHandler] })
class AntimicrobialsModule {}

export const antimicrobialsArea: Area = {
  module: AntimicrobialsModule,
  streams: [coverWatchStream],
  projections: [],
  reactions: coverWatches,
};
