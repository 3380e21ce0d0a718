import { Button, HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { plural } from '#kernel';
import { itemOf } from '#media/contract';
import {
  copyPathway,
  deletePathway,
  exportPathway,
  printPathway,
  takePathwayOwnership,
  type DraftRow,
} from '#pathways/contract';
import { errorsIn, titleOf } from '#pathways/domain';
import { useCommand } from '../../shared/api/use-command';
import { useDownload } from '../../shared/api/use-download';
import { Failure } from '../../shared/failure';
import { useMe } from '../../shared/me';
import { offerUndo } from '../../shared/toast';
import { Findings } from '../findings';
import { Preview } from '../follow/preview';
import { copy, removePages, selectedPages } from './actions';
import { Autosaved } from './autosaved';
import { useBuilding } from './building';
import { DetailsFields } from './fields';
import { Breadcrumb, PagePanel } from './page-panel';
import { Palette } from './palette';

export type Tab = 'page' | 'preview' | 'checks' | 'details';

function Selection() {
  const building = useBuilding();
  const { content, selectedIds, show } = building;
  const pages = selectedPages(building);
  const [only] = selectedIds.length === 1 ? selectedIds : [];
  return (
    <>
      <HTMLSelect
        fill
        aria-label="Go to a page"
        value={only ?? ''}
        options={[
          { value: '', label: 'Go to a page…' },
          ...content.pages.map((page) => ({ value: page._id, label: titleOf(page) })),
        ]}
        onChange={({ target }) => target.value && show(target.value)}
      />
      {only && <Breadcrumb pageId={only} />}
      {pages.length > 1 && (
        <div className="cluster">
          {plural(pages.length, 'page')} selected
          <Button text="Copy" onClick={() => copy({ pages })} />
          <Button text="Remove" onClick={() => removePages(building)} />
        </div>
      )}
      {only && pages[0] ? <PagePanel key={only} page={pages[0]} /> : <Palette />}
    </>
  );
}

function About({ id, row }: { id: string; row: DraftRow | undefined }) {
  const { session, content } = useBuilding();
  const [me, navigate] = [useMe(), useNavigate()];
  const [own, duplicate] = [useCommand(takePathwayOwnership), useCommand(copyPathway)];
  const [json, pdf] = [useDownload(exportPathway), useDownload(printPathway)];
  const whenSaved = (work: () => unknown) => () => void session.sync().then(work);
  const deletion = useCommand(deletePathway);
  async function remove() {
    if (!(await deletion.run({ id }))) return;
    offerUndo(`Deleted "${content.details.title}".`, () => deletion.attempt({ id, deleted: false }));
    await navigate('/Dashboard');
  }
  return (
    <>
      <Autosaved at={{ pageId: null, widgetId: null }}>{(form) => <DetailsFields form={form} />}</Autosaved>
      <p>
        Owner: {row?.owner.name}{' '}
        {row && row.owner.id !== me.id && (
          <Button size="small" text="Take it over" onClick={() => void own.run({ id })} />
        )}
      </p>
      <div className="cluster">
        <Button text="Export as JSON" loading={json.isPending} onClick={whenSaved(() => json.save({ id }))} />
        <Button text="Print as PDF" loading={pdf.isPending} onClick={whenSaved(() => pdf.save({ id }))} />
        <Button
          text="Make a copy"
          onClick={whenSaved(() =>
            duplicate.run({ id }).then((made) => made && navigate(`/Dashboard?pathway=${made.id}`)),
          )}
        />
        <Link to={`/UserView?pathway=${id}&draft=1`}>Try it in the viewer</Link>
        {(row?.status === 'draft' || row?.status === 'sentBack') && row.live === null && (
          <Button intent="danger" variant="outlined" text="Delete the draft" onClick={whenSaved(remove)} />
        )}
      </div>
      <Failure error={own.error ?? deletion.error ?? duplicate.error ?? json.error ?? pdf.error} />
    </>
  );
}

function Trial() {
  const { content, media, selectedIds } = useBuilding();
  const [startId] = useState(selectedIds[0]);
  const pages = startId ? content.pages.map((page) => ({ ...page, originPoint: page._id === startId })) : content.pages;
  return <Preview pages={pages} media={media.map(itemOf)} />;
}

export function Side({
  id,
  row,
  tab,
  onTab,
}: {
  id: string;
  row: DraftRow | undefined;
  tab: Tab;
  onTab: (tab: Tab) => void;
}) {
  const { content, findings, selectedIds, show } = useBuilding();
  const errors = errorsIn(findings).length;
  const labels: Record<Tab, string> = {
    page: 'Page',
    preview: 'Preview',
    checks: `Checks${errors ? ` (${errors})` : ''}`,
    details: 'Details',
  };
  return (
    <section className="builder-side" aria-label="Editor">
      <div className="builder-tabs" role="group" aria-label="Show">
        {(Object.entries(labels) as [Tab, string][]).map(([each, label]) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => onTab(each)}>
            {label}
          </button>
        ))}
      </div>
      <div className="stack builder-panel">
        {tab === 'page' && <Selection />}
        {tab === 'preview' && <Trial key={selectedIds[0]} />}
        {tab === 'checks' && <Findings findings={findings} pages={content.pages} onShow={show} />}
        {tab === 'details' && <About id={id} row={row} />}
      </div>
    </section>
  );
}
