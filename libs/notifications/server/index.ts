import { Global, Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { ListRefresher } from '#platform/live';
import { AnnounceRequestHandler, announceWhenVerified } from './account-requests.js';
import { Inbox } from './inbox.js';
import * as notificationsCommands from './notifications.commands.js';
import * as notificationsQueries from './notifications.queries.js';
import { Notifier } from './notifier.js';

export * from './notifier.js';

const { controllers, handlers } = routesIn(notificationsCommands, notificationsQueries);

@Global()
@Module({
  controllers,
  providers: [...handlers, Notifier, Inbox, ListRefresher, AnnounceRequestHandler],
  exports: [Notifier],
})
class NotificationsModule {}

export const notificationsArea: Area = { module: NotificationsModule, reactions: [announceWhenVerified] };
