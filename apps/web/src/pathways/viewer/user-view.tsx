import { Link } from 'react-router';
import { listPublishedPathways } from '#pathways/contract';
import { groupAt } from '#pathways/domain';
import { listPublishedToolkits } from '#toolkits/contract';
import { WithPatient } from '../../calculators/with-patient';
import { signatureOf } from '../../offline/signature';
import { useSync } from '../../offline/use-sync';
import { useCall } from '../../shared/api/use-call';
import { onDemand } from '../../shared/area';
import { Empty, Loaded } from '../../shared/states';
import { useAddress } from '../../shared/use-address';
import '../pathways.css';
import { Catalogue } from './catalogue';
import { OpenPathway } from './open-pathway';
import { useOutbox } from './recorder';
import { SyncLine } from './sync-line';

const DraftTrial = onDemand(async () => (await import('./draft-trial')).DraftTrial);
const OpenToolkit = onDemand(async () => (await import('../../toolkits/toolkit-view')).OpenToolkit);

/** A link from another system may give the title, without its spaces, in place of the id. */
const plain = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export function UserView() {
  const address = useAddress();
  const [wanted, toolkitId] = [address.get('pathway'), address.get('toolkit')];
  const list = useCall(listPublishedPathways, {});
  const toolkits = useCall(listPublishedToolkits, {}).data?.toolkits;
  const published = list.data && toolkits && signatureOf([...list.data.pathways, ...toolkits]);
  const sync = useSync(published !== undefined, published);
  useOutbox();

  const kept = new URLSearchParams(
    ['patient', 'ward'].flatMap((name) => (address.get(name) ? [[name, address.get(name) ?? '']] : [])),
  );
  return (
    <>
      {(wanted ?? toolkitId) && (
        <div className="no-print">
          <Link to={`/UserView?${kept.toString()}`}>← All pathways</Link>
        </div>
      )}
      {wanted && address.get('draft') ? (
        <DraftTrial />
      ) : toolkitId ? (
        <OpenToolkit />
      ) : (
        <Loaded call={list}>
          {({ pathways }) => {
            if (!wanted) {
              return (
                <WithPatient>
                  {({ values: { ageDays, ageYears } }) => (
                    <Catalogue
                      pathways={pathways}
                      toolkits={toolkits ?? []}
                      kept={kept.toString()}
                      ownGroup={ageDays && ageYears && groupAt(Number(ageDays.value), Number(ageYears.value))}
                    />
                  )}
                </WithPatient>
              );
            }
            const [found, namesake] = pathways.filter(({ id, title }) =>
              [id, title].map(plain).includes(plain(wanted)),
            );
            if (found && !namesake) return <OpenPathway key={found.id} pathway={found} />;
            return (
              <Empty title="This pathway is not available">
                It has been retired, or the link is wrong. Choose from the list. In sepsis, do not delay the first dose.
              </Empty>
            );
          }}
        </Loaded>
      )}
      <SyncLine {...sync} />
    </>
  );
}
