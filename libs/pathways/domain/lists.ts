import { z } from 'zod';
import { id, stream, type Instant } from '#kernel';
import { pathwayOffer } from '#pathways/contract';

// Short lists that belong to one user or one health service. Each is read whole, from its stream.

export const favouritesStream = stream({
  kind: 'favourites',
  noun: 'list of favourites',
  events: { FavouritesBegun: z.object({}), FavouriteSet: z.object({ id, favourite: z.boolean() }) },
  beginsWith: 'FavouritesBegun',
  begin: (): string[] => [],
  evolve: (ids, { data }) => [...ids.filter((each) => each !== data.id), ...(data.favourite ? [data.id] : [])],
  describe: ({ type }) => (type === 'FavouritesBegun' ? 'began a list of favourites' : 'changed their favourites'),
});

const notice = z.object({ id, title: z.string(), text: z.string() });

export const noticesStream = stream({
  kind: 'notices',
  noun: 'notice',
  events: { NoticesBegun: z.object({}), NoticePosted: notice, NoticeWithdrawn: z.object({ id }) },
  beginsWith: 'NoticesBegun',
  begin: (): (z.infer<typeof notice> & { by: string; at: Instant })[] => [],
  evolve: (notices, { type, data, actor, recordedAt }) =>
    type === 'NoticePosted'
      ? [...notices, { ...data, by: actor.name, at: recordedAt }]
      : notices.filter((each) => each.id !== data.id),
  describe({ type, data }) {
    if (type === 'NoticePosted') return `posted the notice "${data.title}"`;
    return type === 'NoticesBegun' ? 'began the notices' : 'withdrew a notice';
  },
});

/** Its id is that of the stored file which holds the exported pathway. */
const offer = pathwayOffer.extend({ source: id });

export const offersStream = stream({
  kind: 'pathwayOffers',
  noun: 'offer',
  events: {
    PathwayOffersBegun: z.object({}),
    PathwayOffered: offer,
    PathwayOfferAnswered: z.object({ id, pathwayId: id.nullable() }),
  },
  beginsWith: 'PathwayOffersBegun',
  begin: (): z.infer<typeof offer>[] => [],
  evolve: (offers, { type, data }) =>
    type === 'PathwayOffered' ? [...offers, data] : offers.filter((each) => each.id !== data.id),
  describe({ type, data }) {
    if (type === 'PathwayOffered') return `offered "${data.title}" from ${data.from}`;
    if (type === 'PathwayOffersBegun') return 'began the list of offered pathways';
    return `${data.pathwayId ? 'took up' : 'declined'} an offered pathway`;
  },
});
