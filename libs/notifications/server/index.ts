import { Global, Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { Nudges } from '#platform/live';
import { AnnounceRequestHandler, announceWhenVerified } from './account-requests.js';
import { Inbox } from './inbox.js';
import { NotificationsController } from './notifications.controller.js';
import { Notifier } from './notifier.js';

export * from './notifier.js';

@Global()
@Module({
  controllers: [NotificationsController],
  providers: [Notifier, Inbox, Nudges, AnnounceRequestHandler],
  exports: [Notifier],
})
class NotificationsModule {}

export const notificationsArea: Area = { module: NotificationsModule, reactions: [announceWhenVerified] };
