import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  deleteMessage,
  editMessage,
  moderateMessage,
  postFile,
  postMessage,
  reactToMessage,
  reportMessage,
  sealFileTitle,
  type ChatMessage,
} from '#chat/contract';
import { edit, messageStream, moderate, react, report, withdraw } from '#chat/domain';
import { FileStore, keepAttachment } from '#platform/files';
import { commandFor, fileCommandFor } from '#platform/http';
import { Streams, type Outcome } from '#platform/streams';
import { FileTitles } from './file-titles.js';
import { Mentions } from './mentions.js';
import { MessageWriter } from './message-writer.js';

const NO_WORDS = { text: '', mentions: [], card: null };

const withNotTold = (asked: string[], outcome: Outcome<ChatMessage>) => ({
  ...outcome,
  notTold: asked.filter((id) => !outcome.state.mentions.some((each) => each.id === id)),
});

export class PostMessage extends commandFor(postMessage) {}

@CommandHandler(PostMessage)
export class PostMessageHandler implements ICommandHandler<PostMessage> {
  constructor(private readonly writer: MessageWriter) {}

  async execute({ input, context }: PostMessage) {
    return withNotTold(input.mentions, await this.writer.post(input, context));
  }
}

export class SealFileTitle extends commandFor(sealFileTitle) {}

@CommandHandler(SealFileTitle)
export class SealFileTitleHandler implements ICommandHandler<SealFileTitle> {
  constructor(private readonly titles: FileTitles) {}

  execute({ input, context }: SealFileTitle) {
    return Promise.resolve({ sealedTitle: this.titles.seal(input.title, context.actor) });
  }
}

export class PostFile extends fileCommandFor(postFile) {}

@CommandHandler(PostFile)
export class PostFileHandler implements ICommandHandler<PostFile> {
  constructor(
    private readonly writer: MessageWriter,
    private readonly files: FileStore,
    private readonly titles: FileTitles,
  ) {}

  execute({ input, context, file }: PostFile) {
    const title = input.sealedTitle && this.titles.open(input.sealedTitle, context.actor);
    return keepAttachment(
      this.files,
      { healthServiceId: context.healthServiceId, file },
      (attachment) => this.writer.post({ ...input, ...NO_WORDS, attachment: { ...attachment, title } }, context),
      ({ state }, fileId) => state.attachment?.fileId === fileId,
    );
  }
}

export class EditMessage extends commandFor(editMessage) {}

@CommandHandler(EditMessage)
export class EditMessageHandler implements ICommandHandler<EditMessage> {
  constructor(
    private readonly writer: MessageWriter,
    private readonly streams: Streams,
    private readonly mentions: Mentions,
  ) {}

  async execute({ input, context }: EditMessage) {
    const { channel } = (await this.streams.read(messageStream, input.id, context)).state;
    const mentions = await this.mentions.among(input.mentions, channel, context);
    const edited = await this.writer.change(input.id, context, (message) =>
      edit(message, context.actor, { ...input, mentions }),
    );
    return withNotTold(input.mentions, edited);
  }
}

export class DeleteMessage extends commandFor(deleteMessage) {}

@CommandHandler(DeleteMessage)
export class DeleteMessageHandler implements ICommandHandler<DeleteMessage> {
  constructor(private readonly writer: MessageWriter) {}

  execute({ input, context }: DeleteMessage) {
    return this.writer.change(input.id, context, (message) => withdraw(message, context.actor));
  }
}

export class ReactToMessage extends commandFor(reactToMessage) {}

@CommandHandler(ReactToMessage)
export class ReactToMessageHandler implements ICommandHandler<ReactToMessage> {
  constructor(private readonly writer: MessageWriter) {}

  execute({ input, context }: ReactToMessage) {
    return this.writer.change(input.id, context, (message) =>
      react(message, context.actor, input.reaction, input.isOn),
    );
  }
}

export class ReportMessage extends commandFor(reportMessage) {}

@CommandHandler(ReportMessage)
export class ReportMessageHandler implements ICommandHandler<ReportMessage> {
  constructor(private readonly writer: MessageWriter) {}

  execute({ input, context }: ReportMessage) {
    return this.writer.change(input.id, context, (message) => report(message, context.actor, input));
  }
}

export class ModerateMessage extends commandFor(moderateMessage) {}

@CommandHandler(ModerateMessage)
export class ModerateMessageHandler implements ICommandHandler<ModerateMessage> {
  constructor(private readonly writer: MessageWriter) {}

  execute({ input, context }: ModerateMessage) {
    return this.writer.change(input.id, context, (message) => moderate(message, input), true);
  }
}
