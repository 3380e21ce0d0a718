import { Button } from '@blueprintjs/core';
import { ArrowLeftIcon } from '@blueprintjs/icons';
import { Activity, useEffect, useRef, useState, type ReactNode } from 'react';
import { plural } from '#kernel';
import { getPathwayFileForPatient, type PathwayEdition } from '#pathways/contract';
import { titleOf, walk, type Step } from '#pathways/domain';
import type { FetchMedia } from '../../media/use-media-file';
import { fetchFile } from '../../shared/api/use-download';
import { Empty } from '../../shared/states';
import { FollowingContext, type Following } from './following';
import { PageView } from './page-view';

/** Only the last few pages keep what was typed into them, which keeps a long route as quick as a short one. */
const KEPT_PAGES = 12;
const SHOWN_ANSWERS = 6;

interface Props extends Omit<Following, 'choose'> {
  steps: readonly Step[];
  /** The options chosen so far have changed. */
  onRoute: (optionIds: string[], isBack?: boolean) => void;
  /** Stands between the page's title and its widgets. */
  children?: ReactNode;
}

/** One decision at a time. Stepping back discards the later pages, with all that was entered on them. */
export function Steps({ steps, onRoute, children, ...following }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(steps.length);
  useEffect(() => {
    if (shown.current === steps.length) return;
    shown.current = steps.length;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, [steps.length]);

  const last = steps.at(-1);
  if (!last) return <Empty title="This pathway has no first page">Its builder must choose an origin.</Empty>;
  const optionIds = steps.flatMap(({ chosen }) => chosen?._id ?? []);
  const skipped = showsAll ? 0 : Math.max(0, optionIds.length - SHOWN_ANSWERS);
  const backTo = (index: number) => onRoute(optionIds.slice(0, index), true);

  return (
    <FollowingContext value={{ ...following, choose: (optionId) => onRoute([...optionIds, optionId]) }}>
      {optionIds.length > 0 && (
        <nav aria-label="Your answers" className="trail">
          {skipped > 0 && (
            <Button
              variant="minimal"
              text={`Show ${plural(skipped, 'earlier answer')}`}
              onClick={() => setShowsAll(true)}
            />
          )}
          <ol className="plain-list">
            {steps.slice(skipped, -1).map(({ page, chosen }, offset) => (
              <li key={skipped + offset}>
                <button type="button" onClick={() => backTo(skipped + offset)}>
                  <span className="muted">{titleOf(page)}:</span> <strong>{chosen?.text}</strong>
                  {chosen?.when && following.bedside?.facts?.includes(chosen.when) && (
                    <span className="muted"> (from the chart)</span>
                  )}
                  <span className="trail-change">Change</span>
                </button>
              </li>
            ))}
          </ol>
        </nav>
      )}
      <section className="card stack step" aria-label="This step">
        <h3 ref={heading} tabIndex={-1} className="step-title">
          {titleOf(last.page)}
        </h3>
        {children}
        {steps.map(
          ({ page, chosen }, index) =>
            index >= steps.length - KEPT_PAGES && (
              <Activity key={`${index} ${steps[index - 1]?.chosen?._id}`} mode={chosen ? 'hidden' : 'visible'}>
                <PageView page={page} />
              </Activity>
            ),
        )}
        {optionIds.length > 0 && (
          <div>
            <Button
              variant="minimal"
              icon={<ArrowLeftIcon />}
              text="Back"
              onClick={() => backTo(optionIds.length - 1)}
            />
          </div>
        )}
      </section>
    </FollowingContext>
  );
}

/** Fetches the files of a pathway for patients with a patient's session. */
export const fetchAsPatient =
  (id: string): FetchMedia =>
  ({ fileId }) =>
    fetchFile(getPathwayFileForPatient, { id, fileId });

/** Follows a published pathway, read-only: it needs no staff session, and records, issues and sends nothing. */
export function PathwayFollower({ edition, fetchMedia }: { edition: PathwayEdition; fetchMedia?: FetchMedia }) {
  const [optionIds, setOptionIds] = useState<string[]>([]);
  return (
    <div className="stack">
      <Steps
        steps={walk(edition.pages, optionIds)}
        onRoute={setOptionIds}
        media={edition.media}
        fetchMedia={fetchMedia}
      />
    </div>
  );
}
