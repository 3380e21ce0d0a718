import { Button } from '@blueprintjs/core';
import { lazy, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PATHWAY_BUILDERS } from '#kernel';
import { ENTRY_KINDS, commentOnContent, exportPathway, getPathwayUnderReview } from '#pathways/contract';
import { getPublication, printPathway, type PathwayPage } from '#pathways/contract';
import { changesBetween, standingOf, titleOf } from '#pathways/domain';
import { useCall } from '../../shared/api/use-call';
import { useDownload } from '../../shared/api/use-download';
import { Badge } from '../../shared/badge';
import { Failure } from '../../shared/failure';
import { SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';
import { useTime } from '../../shared/time';
import { Findings } from '../findings';
import { Preview } from '../follow/preview';
import { ReviewDate, Status } from '../standing';
import { Changes } from './changes';
import { Decisions, type Reviewed } from './decisions';

const ToolkitReview = lazy(async () => ({ default: (await import('../../toolkits/toolkit-review')).ToolkitReview }));

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Discussion({ publication: { id, entries }, pages }: { publication: Reviewed; pages: readonly PathwayPage[] }) {
  const time = useTime();
  const form = useCallForm(commentOnContent, {
    draftName: id,
    defaults: { id, text: '', pageId: '' },
    onSaved: () => undefined,
  });
  const titles = Object.fromEntries(pages.map((page) => [page._id, titleOf(page)]));
  return (
    <Part title="Comments and history">
      {entries.map(({ kind, by, at, text, number, pageId }, index) => (
        <div key={index}>
          <Badge tone={kind === 'sentBack' ? 'danger' : 'plain'}>
            {ENTRY_KINDS[kind]}
            {number && `: version ${number}`}
          </Badge>{' '}
          <span className="muted">{time.signed(by, at)}</span>
          <p className="as-typed">
            {pageId && <Link to={`/Dashboard?pathway=${id}&page=${pageId}`}>{titles[pageId] ?? 'A page'}</Link>} {text}
          </p>
        </div>
      ))}
      <Form form={form} label="Comment">
        <TextField form={form} name="text" label="Your comment" lines={2} />
        {pages.length > 0 && (
          <SelectField form={form} name="pageId" label="About" blank="The whole pathway" options={titles} />
        )}
        <FormButtons form={form} intent="none" text="Add the comment" />
      </Form>
    </Part>
  );
}

function Versions({ publication: { id, subject, versions, live } }: { publication: Reviewed }) {
  const [time, json, pdf] = [useTime(), useDownload(exportPathway), useDownload(printPathway)];
  const mayExport = useMay(exportPathway.access);
  if (versions.length === 0) return null;
  return (
    <Part title="Versions">
      {versions.toReversed().map(({ number, publishedAt, approvedBy, note }) => (
        <div key={number} className="cluster spread">
          <div>
            <strong>Version {number}</strong> {number === live && <Badge tone="good">Live</Badge>}
            <p className="muted">
              {time.at(publishedAt)}, approved by {approvedBy.name}. {note}
            </p>
          </div>
          {subject === 'pathway' && (
            <div className="cluster">
              <Button
                size="small"
                text="PDF"
                aria-label={`PDF of version ${number}`}
                onClick={() => pdf.save({ id, number })}
              />
              {mayExport && (
                <Button
                  size="small"
                  text="JSON"
                  aria-label={`JSON of version ${number}`}
                  onClick={() => json.save({ id, number })}
                />
              )}
            </div>
          )}
        </div>
      ))}
      <Failure error={json.error ?? pdf.error} />
    </Part>
  );
}

function Columns({ publication }: { publication: Reviewed }) {
  const { id, subject, submission } = publication;
  const call = useCall(getPathwayUnderReview, { id }, { enabled: subject === 'pathway' });
  return (
    <div className="review-columns">
      <div className="stack">
        {subject === 'toolkit' ? (
          <ToolkitReview id={id} isSubmitted={submission !== null} />
        ) : (
          <Loaded call={call}>
            {({ submitted, live, findings }) => {
              const { pages, media } = submission ? submitted : (live ?? submitted);
              return (
                <>
                  {submission && (
                    <>
                      <Part title="Checks">
                        <Findings findings={findings} pages={pages} />
                      </Part>
                      <Part title={live ? 'What changed against the live version' : 'All that it holds'}>
                        <Changes changes={changesBetween(live, submitted)} />
                      </Part>
                    </>
                  )}
                  <h3>{submission || !live ? 'Try what was submitted' : 'Try the live version'}</h3>
                  <Preview pages={pages} media={media} />
                </>
              );
            }}
          </Loaded>
        )}
      </div>
      <div className="stack">
        <Decisions publication={publication} />
        <Discussion publication={publication} pages={call.data?.submitted.pages ?? []} />
        <Versions publication={publication} />
      </div>
    </div>
  );
}

export function Review({ id }: { id: string }) {
  const mayBuild = useMay(PATHWAY_BUILDERS);
  return (
    <Loaded call={useCall(getPublication, { id })}>
      {(publication) => (
        <>
          <div className="cluster">
            <Link to="/PathwaysForReview">← All</Link>
            <h2>{publication.submission?.title ?? publication.title}</h2>
            <Status {...standingOf(publication)} />
            {publication.live && (
              <span>
                Review: <ReviewDate {...standingOf(publication)} />
              </span>
            )}
            {mayBuild && publication.subject === 'pathway' && (
              <Link to={`/Dashboard?pathway=${id}`}>Open the draft</Link>
            )}
          </div>
          <Columns publication={publication} />
        </>
      )}
    </Loaded>
  );
}
