import { Module } from '@nestjs/common';
import { messageStream } from '#chat/domain';
import type { Area } from '#platform/catalogue';
import { Presence } from '#platform/presence';
import { messageRecords } from '#projections/chat';
import { Bookmarks } from './bookmarks.js';
import { ChangeMessageHandler, PostMessageHandler } from './chat.commands.js';
import { Feeds, ReportList } from './feeds.js';
import { FileTitles } from './file-titles.js';
import { Mentions } from './mentions.js';
import { ReadingController } from './reading.controller.js';
import { TellHandler, chatNews } from './tell.job.js';
import { WritingController } from './writing.controller.js';

@Module({
  controllers: [ReadingController, WritingController],
  providers: [
    ...[PostMessageHandler, ChangeMessageHandler, TellHandler],
    ...[Feeds, ReportList, Bookmarks, Mentions, FileTitles, Presence],
  ],
})
class ChatModule {}

export const chatArea: Area = {
  module: ChatModule,
  streams: [messageStream],
  projections: [messageRecords],
  reactions: [chatNews],
};
