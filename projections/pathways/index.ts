import { facts, records } from '#kernel';
import type { PathwayEdition } from '#pathways/contract';
import { consultationStream, draftHeading, publicationStream } from '#pathways/domain';

/** What lists show of a draft. Its pages are read from its stream, so an edit rewrites only this small row. */
export const pathwayDraftRecords = records({ name: 'pathway_drafts', version: 1, of: draftHeading });

/** The review and versions of a pathway or a toolkit, under its id. `live` is the number that users see. */
export const publicationRecords = records({
  name: 'publications',
  version: 1,
  of: publicationStream,
  columns: ({ subject, live }) => ({ subject, live }),
  keepsVersions: true,
});

/** Every version that was ever published. `linksOf(page)` gives a page's connections. */
export const pathwayVersionFacts = facts({
  name: 'pathway_versions',
  version: 1,
  of: publicationStream,
  on: {
    ContentPublished({ streamId, recordedAt, data: { subject, number, editionJson } }) {
      if (subject !== 'pathway') return [];
      const { details, pages, media } = JSON.parse(editionJson) as PathwayEdition;
      const { title, category, forPatients } = details;
      const heading = { pathwayId: streamId, number, title, category, forPatients, publishedAt: recordedAt };
      return [{ ...heading, details, pages, media }];
    },
  },
});

/** One row for each time that someone followed a version. Its state holds the route, treatments and codes. */
export const consultationRecords = records({
  name: 'consultations',
  version: 1,
  of: consultationStream,
  columns: ({ pathwayId, number, user, startedAt, site, ward, finished }) => ({
    pathwayId,
    number,
    userId: user.id,
    startedAt,
    site,
    ward,
    finished,
  }),
  keepsVersions: true,
});
