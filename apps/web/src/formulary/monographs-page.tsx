import { Link } from 'react-router';
import { getMonograph, listMonographs, startMonograph } from '#formulary/contract';
import { formatDay } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { Empty, Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { DrugChooser } from './drug-chooser';
import './formulary.css';
import { MonographEditor } from './monograph-editor';

function Monograph({ id }: { id: string }) {
  return (
    <Loaded call={useCall(getMonograph, { id })}>{(monograph) => <MonographEditor monograph={monograph} />}</Loaded>
  );
}

function MonographList() {
  const { today } = useTime();
  const address = useAddress();
  const start = useCommand(startMonograph);
  const open = async (drug: string) => address.set({ id: (await start.run({ drug }))?.id ?? null });

  return (
    <div className="stack narrow">
      {start.allowed && <DrugChooser label="Find a drug to write about" onChoose={(drug) => void open(drug)} />}
      <Failure error={start.error} />
      <Loaded call={useCall(listMonographs, {})}>
        {({ monographs }) =>
          monographs.length === 0 ? (
            <Empty title="No monographs">A drug information builder starts one by finding its drug.</Empty>
          ) : (
            <ul className="card choice-list plain-list" aria-label="Monographs">
              {monographs.map(({ id, drug, hasDraft, live, reviewDue }) => (
                <li key={id}>
                  <Link to={`?id=${id}`}>
                    <div className="cluster spread">
                      <strong className="drug-name">{drug}</strong>
                      <div className="cluster">
                        {hasDraft && <Badge tone="caution">Draft to sign off</Badge>}
                        {live ? <Badge tone="good">Version {live} is live</Badge> : <Badge>Not live</Badge>}
                        {reviewDue && (
                          <Badge tone={reviewDue < today ? 'danger' : 'plain'}>
                            {reviewDue < today ? 'Review overdue since' : 'Review by'} {formatDay(reviewDue)}
                          </Badge>
                        )}
                      </div>
                    </div>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}

export function MonographsPage() {
  const id = useAddress().get('id');
  return id ? <Monograph key={id} id={id} /> : <MonographList />;
}
