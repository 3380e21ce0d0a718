import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { aside, keysOf, type Context } from '#kernel';
import { MediaLibrary } from '#media/server';
import { STARTERS, starterPathway, type StarterName } from '#pathways/domain/templates';
import { Drafts } from './drafts.js';
import { STARTER_MEDIA } from './starter-media.js';

export const starterId = (healthServiceId: string, name: string) => uuidFrom(`starter ${name}`, healthServiceId);

/** The ids are worked out, so they are the same whenever one health service asks. */
export function starterFor(healthServiceId: string, name: StarterName) {
  const idOf = (key: string) => starterId(healthServiceId, key);
  let serial = 0;
  const media = { image: idOf('image'), pdf: idOf('pdf'), audio: idOf('audio') };
  return starterPathway(name, media, () => idOf(`${name} ${serial++}`));
}

@Injectable()
export class Starters {
  constructor(
    private readonly library: MediaLibrary,
    private readonly drafts: Drafts,
  ) {}

  /** Whatever is there already, edited or not, is left alone. One that was deleted comes back. */
  async add(caller: Context) {
    const [context, service] = [aside(caller), caller.healthServiceId];
    for (const kind of keysOf(STARTER_MEDIA)) {
      const { draw, ...words } = STARTER_MEDIA[kind];
      const id = starterId(service, kind);
      const [known] = await this.library.find([id], context);
      if (!known) await this.library.add({ id, kind, ...words }, await draw(), context);
    }
    const added = [];
    for (const name of keysOf(STARTERS)) {
      const draft = await this.drafts.start(starterFor(service, name), 'starter', context, starterId(service, name));
      added.push(draft.state.deleted ? await this.drafts.setDeleted(draft.id, false, context) : draft);
    }
    return { ids: added.map(({ id }) => id), position: added.at(-1)?.position ?? '0' };
  }
}
