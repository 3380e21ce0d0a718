import { Controller } from '@nestjs/common';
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
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Streams, type Outcome } from '#platform/streams';
import { ChangeMessage, PostMessage } from './chat.commands.js';
import { FileTitles } from './file-titles.js';
import { Mentions } from './mentions.js';

const NO_WORDS = { text: '', mentions: [], card: null };

const withNotTold = (asked: string[], outcome: Outcome<ChatMessage>) => ({
  ...outcome,
  notTold: asked.filter((id) => !outcome.state.mentions.some((each) => each.id === id)),
});

@Controller()
export class WritingController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
    private readonly files: FileStore,
    private readonly mentions: Mentions,
    private readonly titles: FileTitles,
  ) {}

  @Call(postMessage)
  async post(@Incoming() { input, context }: CallTo<typeof postMessage>) {
    return withNotTold(input.mentions, await this.bus.commands.execute(new PostMessage(input, context)));
  }

  @Call(sealFileTitle)
  sealTitle(@Incoming() { input, context }: CallTo<typeof sealFileTitle>) {
    return { sealedTitle: this.titles.seal(input.title, context.actor) };
  }

  @Call(postFile)
  postFile(@Incoming() { input, context, file }: CallTo<typeof postFile>) {
    const title = input.sealedTitle && this.titles.open(input.sealedTitle, context.actor);
    return keepAttachment(
      this.files,
      { healthServiceId: context.healthServiceId, file },
      (attachment) =>
        this.bus.commands.execute(
          new PostMessage({ ...input, ...NO_WORDS, attachment: { ...attachment, title } }, context),
        ),
      ({ state }, fileId) => state.attachment?.fileId === fileId,
    );
  }

  @Call(editMessage)
  async edit(@Incoming() { input, context }: CallTo<typeof editMessage>) {
    const { channel } = (await this.streams.read(messageStream, input.id, context)).state;
    const mentions = await this.mentions.among(input.mentions, channel, context);
    const edited = await this.change(input.id, context, (message) =>
      edit(message, context.actor, { ...input, mentions }),
    );
    return withNotTold(input.mentions, edited);
  }

  @Call(deleteMessage)
  delete(@Incoming() { input, context }: CallTo<typeof deleteMessage>) {
    return this.change(input.id, context, (message) => withdraw(message, context.actor));
  }

  @Call(reactToMessage)
  react(@Incoming() { input, context }: CallTo<typeof reactToMessage>) {
    return this.change(input.id, context, (message) => react(message, context.actor, input.reaction, input.isOn));
  }

  @Call(reportMessage)
  report(@Incoming() { input, context }: CallTo<typeof reportMessage>) {
    return this.change(input.id, context, (message) => report(message, context.actor, input));
  }

  @Call(moderateMessage)
  moderate(@Incoming() { input, context }: CallTo<typeof moderateMessage>) {
    return this.change(input.id, context, (message) => moderate(message, input), true);
  }

  private change(...change: ConstructorParameters<typeof ChangeMessage>) {
    return this.bus.commands.execute(new ChangeMessage(...change));
  }
}
