import { Module } from '@nestjs/common';
import { MediaModule } from '#media/server';
import { consultationStream, draftStream, favouritesStream, noticesStream, offersStream } from '#pathways/domain';
import { publicationStream, referralStream } from '#pathways/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { Presence } from '#platform/presence';
import * as projections from '#projections/pathways';
import { StewardshipModule } from '#stewardship/server';
import { PathwayApprovalController } from './approval.controller.js';
import { Bundles } from './bundles.js';
import { ConsultationController } from './consultation.controller.js';
import { Consultations } from './consultations.js';
import { DraftController, PathwayBoard } from './draft.controller.js';
import { Drafts } from './drafts.js';
import { Offers } from './offers.js';
import { ChangePublicationHandler, Publications } from './publications.js';
import { ReaderController } from './reader.controller.js';
import { ReferralHandler, referralMail } from './referral.job.js';
import { ReviewNewsHandler, reviewNews } from './review-news.job.js';
import { ReviewController, ReviewQueue } from './review.controller.js';
import { Starters } from './starters.js';
import { TransferController } from './transfer.controller.js';
import { UpdatesController } from './updates.controller.js';

export * from './by-drug.js';
export { Drafts } from './drafts.js';
export { ChangePublication, Publications, refuseFaults, requireSeen } from './publications.js';
export * from './starters.js';
export * from './versions.js';

@Module({
  imports: [MediaModule, PatientsModule, StewardshipModule],
  controllers: [
    ...[ReaderController, DraftController, ReviewController, TransferController],
    ...[ConsultationController, PathwayApprovalController, UpdatesController],
  ],
  providers: [
    ...[Drafts, Publications, Starters, Bundles, Offers, Consultations, Presence],
    ...[ChangePublicationHandler, PathwayBoard, ReviewQueue, ReviewNewsHandler, ReferralHandler],
  ],
  exports: [Drafts, Publications, Starters],
})
export class PathwaysModule {}

export const pathwaysArea: Area = {
  module: PathwaysModule,
  streams: [
    ...[draftStream, publicationStream, consultationStream, referralStream],
    ...[favouritesStream, noticesStream, offersStream],
  ],
  projections: Object.values(projections),
  reactions: [reviewNews, referralMail],
};
