import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { withoutRequestKey, keysOf, notFound, type Context, type InputOf } from '#kernel';
import { MediaLibrary, ignoreMissing } from '#media/server';
import type { answerStarterUpdate } from '#pathways/contract';
import { answerStarter, changesBetween, draftStream, isBehind } from '#pathways/domain';
import { STARTERS, starterPathway, type StarterName } from '#pathways/domain/templates';
import { Streams } from '#platform/streams';
import { Drafts } from './drafts.js';
import { requireSeen } from './publications.js';
import { STARTER_MEDIA } from './starter-media.js';

export const starterId = (healthServiceId: string, name: string) => uuidFrom(`starter ${name}`, healthServiceId);

/** The ids are worked out, so they are the same whenever one health service asks. */
export function starterFor(healthServiceId: string, name: StarterName) {
  const idOf = (key: string) => starterId(healthServiceId, key);
  const media = { image: idOf('image'), pdf: idOf('pdf'), audio: idOf('audio') };
  return starterPathway(name, media, (key) => idOf(`${name} ${key}`));
}

@Injectable()
export class Starters {
  constructor(
    private readonly library: MediaLibrary,
    private readonly drafts: Drafts,
    private readonly streams: Streams,
  ) {}

  /** Whatever is there already, edited or not, is left alone. One that was deleted comes back. */
  async add(caller: Context) {
    const [context, service] = [withoutRequestKey(caller), caller.healthServiceId];
    for (const kind of keysOf(STARTER_MEDIA)) {
      const { draw, ...words } = STARTER_MEDIA[kind];
      const id = starterId(service, kind);
      const [known] = await this.library.find([id], context);
      if (!known) await this.library.add({ id, kind, ...words }, await draw(), context);
    }
    const added = [];
    for (const name of keysOf(STARTERS)) {
      const draft = await this.drafts.start(
        starterFor(service, name),
        'starter',
        context,
        starterId(service, name),
        STARTERS[name].revision,
      );
      added.push(draft.state.deleted ? await this.drafts.setDeleted(draft.id, false, context) : draft);
    }
    return { ids: added.map(({ id }) => id), position: added.at(-1)?.position ?? '0' };
  }

  async updates(context: Context) {
    const service = context.healthServiceId;
    const found = await Promise.all(
      keysOf(STARTERS).map(async (name) => {
        const draft = await this.streams.read(draftStream, starterId(service, name), context).catch(ignoreMissing);
        if (!draft || !isBehind(draft.state, STARTERS[name].revision)) return [];
        const { details, editors } = draft.state;
        const changes = changesBetween({ ...draft.state, media: [] }, { ...starterFor(service, name), media: [] });
        return {
          id: draft.id,
          title: details.title,
          draftVersion: draft.version,
          isEdited: editors.length > 0,
          changes,
        };
      }),
    );
    return found.flat();
  }

  async answer({ id, draftVersion, take }: InputOf<typeof answerStarterUpdate>, context: Context) {
    const service = context.healthServiceId;
    const name = keysOf(STARTERS).find((each) => starterId(service, each) === id);
    if (!name) throw notFound('starter pathway');
    const { version } = await this.streams.read(draftStream, id, context);
    requireSeen(version, draftVersion);
    return this.drafts.change(id, context, (draft) =>
      answerStarter(draft, starterFor(service, name), STARTERS[name].revision, take),
    );
  }
}
