import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { sameName } from '#health-services/domain';
import { ServiceDirectory, settingsOf } from '#health-services/server';
import { Refusal, SYSTEM, withoutRequestKey, invalidInput, notFound, type Context } from '#kernel';
import { Notifier } from '#notifications/server';
import type { PathwayPage, answerPathwayOffer } from '#pathways/contract';
import { draftStream, offersStream, publicationStream, requireLive } from '#pathways/domain';
import { FileStore } from '#platform/files';
import type { CallContext, Sent } from '#platform/http';
import { Streams } from '#platform/streams';
import { Bundles, readBundle } from './bundles.js';
import { Drafts } from './drafts.js';
import { OwnList } from './own-list.js';
import { pathwayVersionOf } from './versions.js';

const OFFERS = new OwnList(offersStream, { type: 'PathwayOffersBegun', data: {} });

/** One health service's patients must never be referred to another's addresses by oversight. */
const withoutAddresses = (page: PathwayPage): PathwayPage => ({
  ...page,
  widgets: page.widgets.map((widget) =>
    widget.id === 'Referral'
      ? { ...widget, referralSettings: { ...widget.referralSettings, emailFrom: '', emailTo: '' } }
      : widget,
  ),
});

/** Sharing hands over a copy, so no health service ever reads another's records. */
@Injectable()
export class Offers {
  constructor(
    private readonly streams: Streams,
    private readonly files: FileStore,
    private readonly directory: ServiceDirectory,
    private readonly bundles: Bundles,
    private readonly drafts: Drafts,
    private readonly notifier: Notifier,
  ) {}

  waiting(context: Context) {
    return OFFERS.read(this.streams, context);
  }

  async make(id: string, name: string, context: CallContext) {
    const number = requireLive((await this.streams.read(publicationStream, id, context)).state);
    const version = await pathwayVersionOf(context.reads, id, number);
    const others = (await this.directory.all()).filter((service) => service.id !== context.healthServiceId);
    const [to, namesake] = others.filter((service) => sameName(service.name, name));
    if (!to || namesake)
      throw invalidInput([{ field: 'healthService', message: 'Name exactly one other health service' }]);

    const theirs = { ...withoutRequestKey(context), healthServiceId: to.id, actor: SYSTEM };
    const source = uuidFrom(String(number), id);
    if (!(await this.waiting(theirs)).some((offer) => offer.source === source)) {
      const bundle = await this.bundles.write({ ...version, pages: version.pages.map(withoutAddresses) }, context);
      const fileId = await this.files.put(to.id, Readable.from([bundle]), null);
      const [from, { title }] = [(await settingsOf(context.reads)).name, version.details];
      const data = { id: fileId, source, from, title, number, at: context.now };
      await OFFERS.change(this.streams, theirs, () => [{ type: 'PathwayOffered', data }]);
      await this.notifier.notify(
        { anyOf: ['pathwayBuilder'] },
        { topic: 'contentReview', title: `${from} has shared the pathway "${title}"`, link: '/Dashboard' },
        theirs,
      );
    }
    return this.streams.execute(publicationStream, id, context, () => [
      { type: 'ContentShared' as const, data: { number, healthService: to.name } },
    ]);
  }

  async answer({ input: { id, answer }, context }: Sent<typeof answerPathwayOffer>) {
    const offer = (await this.waiting(context)).find((each) => each.id === id);
    if (!offer) throw notFound('waiting offer');
    const pathwayId = answer === 'decline' ? null : uuidFrom(draftStream.kind, id);
    let submitted = false;
    if (pathwayId) {
      const bundle = await readBundle(await buffer(this.files.read(context.healthServiceId, id)));
      const { version } = await this.bundles.adopt(bundle, pathwayId, 'shared', withoutRequestKey(context));
      const submission = { id: pathwayId, draftVersion: version, note: `Adopted from ${offer.from}.` };
      submitted =
        answer === 'adopt' &&
        (await this.drafts.submit(submission, withoutRequestKey(context)).then(() => true, failedChecks));
    }
    const { position } = await OFFERS.change(this.streams, context, () => [
      { type: 'PathwayOfferAnswered', data: { id, pathwayId } },
    ]);
    await this.files.delete(context.healthServiceId, id);
    return { pathwayId, submitted, position };
  }
}

function failedChecks(error: unknown): false {
  if (error instanceof Refusal && error.code === 'CHECKS_FAILED') return false;
  throw error;
}
