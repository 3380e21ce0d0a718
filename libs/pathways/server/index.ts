import { Module } from '@nestjs/common';
import { MediaModule } from '#media/server';
import {
  consultationStream,
  draftStream,
  favouritesStream,
  noticesStream,
  offersStream,
  publicationStream,
  referralStream,
} from '#pathways/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { Presence } from '#platform/presence';
import * as projections from '#projections/pathways';
import { StewardshipModule } from '#stewardship/server';
import * as approvalCommands from './approval.commands.js';
import { Bundles } from './bundles.js';
import * as consultationCommands from './consultation.commands.js';
import * as consultationQueries from './consultation.queries.js';
import { Consultations } from './consultations.js';
import * as draftCommands from './draft.commands.js';
import * as draftQueries from './draft.queries.js';
import { Drafts } from './drafts.js';
import { Offers } from './offers.js';
import { PathwayBoard } from './pathway-board.js';
import { Publications } from './publications.js';
import * as readerCommands from './reader.commands.js';
import * as readerQueries from './reader.queries.js';
import { ReferralHandler, referralMail } from './referral.job.js';
import { ReviewNewsHandler, reviewNews } from './review-news.job.js';
import { ReviewQueue } from './review-queue.js';
import * as reviewCommands from './review.commands.js';
import * as reviewQueries from './review.queries.js';
import { Starters } from './starters.js';
import * as transferCommands from './transfer.commands.js';
import * as transferQueries from './transfer.queries.js';
import * as updatesCommands from './updates.commands.js';
import * as updatesQueries from './updates.queries.js';

export * from './by-drug.js';
export { Drafts } from './drafts.js';
export { ApproveContent } from './review.commands.js';
export { Publications, refuseFaults, requireSeen } from './publications.js';
export * from './starters.js';
export * from './versions.js';

const { controllers, handlers } = routesIn(
  approvalCommands,
  consultationCommands,
  consultationQueries,
  draftCommands,
  draftQueries,
  readerCommands,
  readerQueries,
  reviewCommands,
  reviewQueries,
  transferCommands,
  transferQueries,
  updatesCommands,
  updatesQueries,
);

@Module({
  imports: [MediaModule, PatientsModule, StewardshipModule],
  controllers,
  providers: [
    ...handlers,
    Drafts,
    Publications,
    Starters,
    Bundles,
    Offers,
    Consultations,
    Presence,
    PathwayBoard,
    ReviewQueue,
    ReviewNewsHandler,
    ReferralHandler,
  ],
  exports: [Drafts, Publications, Starters],
})
export class PathwaysModule {}

export const pathwaysArea: Area = {
  module: PathwaysModule,
  streams: [
    draftStream,
    publicationStream,
    consultationStream,
    referralStream,
    favouritesStream,
    noticesStream,
    offersStream,
  ],
  projections: Object.values(projections),
  reactions: [reviewNews, referralMail],
};
