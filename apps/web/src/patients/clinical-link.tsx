import { Navigate, useLocation } from 'react-router';
import { findByNumber } from '#patients/contract';
import { wardLists } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { Empty, Loaded } from '../shared/states';

/** The pairs may be encoded one by one, or all together. */
function pairsIn(text: string): URLSearchParams {
  return new URLSearchParams(
    text.includes('=') ? text : (new URLSearchParams(`all=${text.replaceAll('+', '%2B')}`).get('all') ?? ''),
  );
}

/** Opens what the link names, and takes the patient's number out of the address. It grants nothing. */
export function ClinicalLink() {
  const { pathname, search } = useLocation();
  const pairs = pairsIn(pathname.replace(/^\/isoftlink\/?|\/$/gi, '') || search.slice(1));
  const [number, pathway, ward] = [pairs.get('patient'), pairs.get('pathway'), pairs.get('ward')];
  const found = useCall(findByNumber, { number: number ?? '' }, { enabled: Boolean(number) });
  const maySeeList = useMay(wardLists.antimicrobial.main.call.access);

  function open(patientId?: string) {
    const to = (path: string, names: Record<string, string | null | undefined>) => {
      const given = Object.entries(names).flatMap(([name, value]) => (value ? [[name, value]] : []));
      return <Navigate replace to={{ pathname: path, search: new URLSearchParams(given).toString() }} />;
    };
    if (pathway) return to('/UserView', { pathway, patient: patientId, ward });
    if (patientId) return to(`/Patients/${patientId}`, {});
    if (ward) return maySeeList ? to('/StewardshipListAMS', { ward }) : to('/DataSources', {});
    return <Empty title="This link names nothing">It should name a patient, a pathway or a ward.</Empty>;
  }

  if (!number) return open();
  return (
    <Loaded call={found}>
      {({ patient }) =>
        patient ? (
          open(patient.id)
        ) : (
          <Empty title="No patient has that number">
            Their data may not have arrived yet. Search with Ctrl-K, or admit them by hand.
          </Empty>
        )
      }
    </Loaded>
  );
}
