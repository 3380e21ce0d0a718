import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { notFound, type Context } from '#kernel';
import {
  MEDIA_KINDS,
  addAudioUse,
  addImageUse,
  addPdfUse,
  removeAudioUse,
  removeImageUse,
  removePdfUse,
  type Media,
  type MediaEvent,
  type MediaKind,
} from '#media/contract';
import { mediaStream, registerUse, releaseUse } from '#media/domain';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';

const adding = (input: { associatedID: string; associatedTitle: string; resourceType: string }) => (media: Media) =>
  registerUse(media, {
    resourceId: input.associatedID,
    title: input.associatedTitle,
    resourceType: input.resourceType,
  });

const removing = (resourceId: string) => (media: Media) => releaseUse(media, resourceId);

/** The six calls of this file are how another program keeps "where used" up to date. */
function changeUses(
  streams: Streams,
  kind: MediaKind,
  id: string,
  context: Context,
  decide: (media: Media) => MediaEvent[],
) {
  return streams.execute(mediaStream, id, context, (media) => {
    if (media.kind !== kind) throw notFound(MEDIA_KINDS[kind].noun);
    return decide(media);
  });
}

export class AddPdfUse extends commandFor(addPdfUse) {}

@CommandHandler(AddPdfUse)
export class AddPdfUseHandler implements ICommandHandler<AddPdfUse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AddPdfUse) {
    return changeUses(this.streams, 'pdf', input.associatedPDFID, context, adding(input));
  }
}

export class RemovePdfUse extends commandFor(removePdfUse) {}

@CommandHandler(RemovePdfUse)
export class RemovePdfUseHandler implements ICommandHandler<RemovePdfUse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RemovePdfUse) {
    return changeUses(this.streams, 'pdf', input.associatedPDFID, context, removing(input.associatedID));
  }
}

export class AddImageUse extends commandFor(addImageUse) {}

@CommandHandler(AddImageUse)
export class AddImageUseHandler implements ICommandHandler<AddImageUse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AddImageUse) {
    return changeUses(this.streams, 'image', input.associatedImageID, context, adding(input));
  }
}

export class RemoveImageUse extends commandFor(removeImageUse) {}

@CommandHandler(RemoveImageUse)
export class RemoveImageUseHandler implements ICommandHandler<RemoveImageUse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RemoveImageUse) {
    return changeUses(this.streams, 'image', input.associatedImageID, context, removing(input.associatedResourceID));
  }
}

export class AddAudioUse extends commandFor(addAudioUse) {}

@CommandHandler(AddAudioUse)
export class AddAudioUseHandler implements ICommandHandler<AddAudioUse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AddAudioUse) {
    return changeUses(this.streams, 'audio', input.associatedAudioID, context, adding(input));
  }
}

export class RemoveAudioUse extends commandFor(removeAudioUse) {}

@CommandHandler(RemoveAudioUse)
export class RemoveAudioUseHandler implements ICommandHandler<RemoveAudioUse> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RemoveAudioUse) {
    return changeUses(this.streams, 'audio', input.associatedAudioID, context, removing(input.associatedResourceID));
  }
}
