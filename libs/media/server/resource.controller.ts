import { Controller } from '@nestjs/common';
import { notFound, type Context } from '#kernel';
import { addAudioUse, addImageUse, addPdfUse, removeAudioUse, removeImageUse, removePdfUse } from '#media/contract';
import { MEDIA_KINDS, type Media, type MediaEvent, type MediaKind } from '#media/contract';
import { mediaStream, registerUse, releaseUse } from '#media/domain';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Streams } from '#platform/streams';

const adding = (input: { associatedID: string; associatedTitle: string; resourceType: string }) => (media: Media) =>
  registerUse(media, {
    resourceId: input.associatedID,
    title: input.associatedTitle,
    resourceType: input.resourceType,
  });

const removing = (resourceId: string) => (media: Media) => releaseUse(media, resourceId);

/** The six calls by which another program keeps "where used" up to date. */
@Controller()
export class ResourceController {
  constructor(private readonly streams: Streams) {}

  @Call(addPdfUse)
  addPdf(@Incoming() { input, context }: CallTo<typeof addPdfUse>) {
    return this.change('pdf', input.associatedPDFID, context, adding(input));
  }

  @Call(removePdfUse)
  removePdf(@Incoming() { input, context }: CallTo<typeof removePdfUse>) {
    return this.change('pdf', input.associatedPDFID, context, removing(input.associatedID));
  }

  @Call(addImageUse)
  addImage(@Incoming() { input, context }: CallTo<typeof addImageUse>) {
    return this.change('image', input.associatedImageID, context, adding(input));
  }

  @Call(removeImageUse)
  removeImage(@Incoming() { input, context }: CallTo<typeof removeImageUse>) {
    return this.change('image', input.associatedImageID, context, removing(input.associatedResourceID));
  }

  @Call(addAudioUse)
  addAudio(@Incoming() { input, context }: CallTo<typeof addAudioUse>) {
    return this.change('audio', input.associatedAudioID, context, adding(input));
  }

  @Call(removeAudioUse)
  removeAudio(@Incoming() { input, context }: CallTo<typeof removeAudioUse>) {
    return this.change('audio', input.associatedAudioID, context, removing(input.associatedResourceID));
  }

  private change(kind: MediaKind, id: string, context: Context, decide: (media: Media) => MediaEvent[]) {
    return this.streams.execute(mediaStream, id, context, (media) => {
      if (media.kind !== kind) throw notFound(MEDIA_KINDS[kind].noun);
      return decide(media);
    });
  }
}
