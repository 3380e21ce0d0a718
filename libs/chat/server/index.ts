import { Module } from '@nestjs/common';
import { messageStream } from '#chat/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { Presence } from '#platform/presence';
import { messageRecords } from '#projections/chat';
import { Bookmarks } from './bookmarks.js';
import { Feeds, ReportList } from './feeds.js';
import { FileTitles } from './file-titles.js';
import { Mentions } from './mentions.js';
import { MessageWriter } from './message-writer.js';
import * as readingCommands from './reading.commands.js';
import * as readingQueries from './reading.queries.js';
import { TellHandler, chatNews } from './tell.job.js';
import * as writingCommands from './writing.commands.js';

const { controllers, handlers } = routesIn(readingCommands, readingQueries, writingCommands);

@Module({
  controllers,
  providers: [...handlers, MessageWriter, TellHandler, Feeds, ReportList, Bookmarks, Mentions, FileTitles, Presence],
})
class ChatModule {}

export const chatArea: Area = {
  module: ChatModule,
  streams: [messageStream],
  projections: [messageRecords],
  reactions: [chatNews],
};
