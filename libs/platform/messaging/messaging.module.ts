import { Global, Module } from '@nestjs/common';
import { DeliverMessageHandler } from './deliver-message.job.js';
import { MessageStore } from './message-store.js';
import { Messenger } from './messenger.js';

@Global()
@Module({ providers: [MessageStore, Messenger, DeliverMessageHandler], exports: [Messenger] })
export class MessagingModule {}
