import { Button, Dialog, DialogBody, HTMLSelect } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { lazy, useState } from 'react';
import { Link } from 'react-router';
import { groupBy, unique } from '#kernel';
import { CATEGORIES, MAX_BUNDLE_BYTES, STATUSES, importPathway, pathwayBoard, startPathway } from '#pathways/contract';
import { formatAudience } from '#pathways/domain';
import { SearchField } from '../../shared/search-field';
import { Uploader } from '../../media/uploader';
import { Badge } from '../../shared/badge';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { LiveMarker } from '../../shared/live/live-marker';
import { useLiveList } from '../../shared/live/use-live-list';
import { useMe } from '../../shared/me';
import { Empty, Failed, Loading } from '../../shared/states';
import '../../shared/table/simple-table.css';
import { useAddress } from '../../shared/use-address';
import '../pathways.css';
import { ReviewDate, Status } from '../standing';
import { matchesPathway } from '../viewer/matching';
import { workKeyOf } from './building';
import { DetailsFields } from './fields';
import { Offers, StarterButton } from './offers';
import { StarterUpdates } from './starter-updates';

const Builder = lazy(async () => ({ default: (await import('./builder')).Builder }));

function NewPathway({ onStarted, onCancel }: { onStarted: (id: string) => void; onCancel: () => void }) {
  const form = useCallForm(startPathway, {
    draftName: 'new',
    defaults: {
      title: '',
      category: '',
      audience: ['adult'],
      forPatients: false,
      description: '',
      searchTerms: '',
      sources: '',
    },
    onSaved: ({ id }) => onStarted(id),
    onCancel,
  });
  return (
    <Form form={form} label="New pathway">
      <DetailsFields form={form} />
      <FormButtons form={form} text="Start building" />
    </Form>
  );
}

function Board() {
  const [address, me] = [useAddress(), useMe()];
  const { rows, liveness, error } = useLiveList(pathwayBoard);
  const [typed, setTyped] = useState('');
  const [dialog, setDialog] = useState<'New pathway' | 'Import a pathway'>();
  if (!rows) return error ? <Failed error={error} /> : <Loading />;

  const [category, status] = [address.get('category'), address.get('status')];
  const shown = rows
    .filter(
      (row) =>
        matchesPathway(typed, row.details) &&
        (!category || row.details.category === category) &&
        (!status || row.status === status),
    )
    .sort(({ details: a }, { details: b }) => a.category.localeCompare(b.category) || a.title.localeCompare(b.title));
  const counts = groupBy(rows, ({ details }) => details.category);
  const categories = unique([...CATEGORIES, ...counts.keys()]).map((value) => ({
    value,
    label: `${value} (${counts.get(value)?.length ?? 0})`,
  }));
  const open = (pathway: string) => address.set({ pathway });

  return (
    <>
      <div className="cluster">
        <Button intent="primary" icon={<PlusIcon />} text="New pathway" onClick={() => setDialog('New pathway')} />
        <Button text="Import" onClick={() => setDialog('Import a pathway')} />
        <StarterButton />
        <SearchField className="grow" label="Search" value={typed} onValueChange={setTyped} />
        <HTMLSelect
          aria-label="Show the category"
          value={category ?? ''}
          options={[{ value: '', label: 'Every category' }, ...categories]}
          onChange={({ target }) => address.set({ category: target.value })}
        />
        <HTMLSelect
          aria-label="Show the status"
          value={status ?? ''}
          options={Object.entries({ '': 'Any status', ...STATUSES }).map(([value, label]) => ({ value, label }))}
          onChange={({ target }) => address.set({ status: target.value })}
        />
        <LiveMarker liveness={liveness} />
      </div>
      <Offers />
      <StarterUpdates />
      {shown.length === 0 ? (
        <Empty title="No pathways here">Start one, import one, or add the starter pathways.</Empty>
      ) : (
        <div className="card">
          <div className="table-scroll">
            <table className="simple-table board-table" aria-label="Pathways">
              <thead>
                <tr>
                  {['Pathway', 'Patients', 'Owner', 'Status', 'Review date'].map((header) => (
                    <th key={header} scope="col">
                      {header}
                    </th>
                  ))}
                </tr>
              </thead>
              {[...groupBy(shown, ({ details }) => details.category)].map(([name, within]) => (
                <tbody key={name}>
                  <tr>
                    <th scope="rowgroup" colSpan={5}>
                      {name}
                    </th>
                  </tr>
                  {within.map((row) => (
                    <tr key={row.id}>
                      <td>
                        <Link to={`/Dashboard?pathway=${row.id}`}>{row.details.title}</Link>
                      </td>
                      <td>{formatAudience(row.details)}</td>
                      <td>{row.owner.name}</td>
                      <td>
                        <Status {...row} />{' '}
                        {workKeyOf(me.id, row.id) in sessionStorage && (
                          <Badge tone="danger">You have unsaved changes</Badge>
                        )}
                      </td>
                      <td>
                        <ReviewDate {...row} />
                      </td>
                    </tr>
                  ))}
                </tbody>
              ))}
            </table>
          </div>
        </div>
      )}
      <Dialog isOpen={dialog !== undefined} title={dialog} transitionDuration={0} onClose={() => setDialog(undefined)}>
        <DialogBody>
          {dialog === 'New pathway' ? (
            <NewPathway onStarted={open} onCancel={() => setDialog(undefined)} />
          ) : (
            <Uploader
              call={importPathway}
              label="An exported pathway (JSON)"
              accept=".json"
              maxBytes={MAX_BUNDLE_BYTES}
              inputFor={() => ({})}
              onDone={({ id }) => open(id)}
            />
          )}
        </DialogBody>
      </Dialog>
    </>
  );
}

export function Dashboard() {
  const id = useAddress().get('pathway');
  return id ? <Builder key={id} id={id} /> : <Board />;
}
