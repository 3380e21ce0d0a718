import { facts, records } from '#kernel';
import { publicationStream } from '#pathways/domain';
import type { ToolkitEdition } from '#toolkits/contract';
import { toolkitStream } from '#toolkits/domain';

export const toolkitDraftRecords = records({ name: 'toolkit_drafts', version: 1, of: toolkitStream });

export const toolkitVersionFacts = facts({
  name: 'toolkit_versions',
  version: 1,
  of: publicationStream,
  on: {
    ContentPublished: ({ streamId: toolkitId, recordedAt: publishedAt, data: { subject, number, editionJson } }) =>
      subject === 'toolkit'
        ? [{ toolkitId, number, publishedAt, edition: JSON.parse(editionJson) as ToolkitEdition }]
        : [],
  },
});
