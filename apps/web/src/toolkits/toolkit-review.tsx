import { dequal } from 'dequal';
import { listPublishedPathways } from '#pathways/contract';
import { TOOLKIT_ITEMS, getToolkitUnderReview, type ToolkitEdition } from '#toolkits/contract';
import { itemInWords } from '#toolkits/domain';
import { Changes } from '../pathways/review/changes';
import { useCall } from '../shared/api/use-call';
import { Loaded } from '../shared/states';
import { ToolkitView } from './toolkit-view';

export function ToolkitReview({ id, isSubmitted }: { id: string; isSubmitted: boolean }) {
  const pathways = useCall(listPublishedPathways, {}).data?.pathways ?? [];
  const inWords = ({ title, category, description, items, media }: ToolkitEdition) =>
    [
      title,
      category,
      description,
      ...items.map((item) => `${TOOLKIT_ITEMS[item.kind]}: ${itemInWords(item, { pathways, media })}`),
    ].join('\n');
  return (
    <Loaded call={useCall(getToolkitUnderReview, { id })}>
      {({ submitted, live }) => (
        <>
          {isSubmitted && live && (
            <section className="card stack">
              <h3>What changed against the live version</h3>
              <Changes
                changes={
                  dequal(live, submitted)
                    ? []
                    : [{ where: 'Toolkit', pageId: null, before: inWords(live), after: inWords(submitted) }]
                }
              />
            </section>
          )}
          <ToolkitView toolkit={isSubmitted ? submitted : (live ?? submitted)} />
        </>
      )}
    </Loaded>
  );
}
