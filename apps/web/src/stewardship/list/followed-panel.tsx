import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { getListRow, type ListPart, type ListRow, type ProgrammeClass } from '#stewardship/contract';
import { isUnchecked } from '#stewardship/domain';
import { send } from '../../shared/api/send';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { Failed, Loading } from '../../shared/states';
import { PAGES } from '../pages';
import { PatientPanel } from './patient-panel';

const RECHECK_MS = 10_000;

interface Props {
  drugClass: ProgrammeClass;
  part: ListPart;
  patientId: string;
  /** Undefined while the patient is not on this list. */
  listed: ListRow | undefined;
  viewers: string;
}

function Whereabouts({ drugClass, part, id }: { drugClass: ProgrammeClass; part: ListPart | null; id: string }) {
  const path = part && PAGES[drugClass].paths[part];
  if (!path) return <Callout compact>This patient is on none of this team's lists now.</Callout>;
  return (
    <Callout compact>
      This patient is now on the <Link to={`${path}?row=${id}`}>{part === 'main' ? 'main' : 'Other'} list</Link>.
    </Callout>
  );
}

/** A patient's panel, which stays current and in use when they leave the list that it was opened from. */
export function FollowedPanel({ drugClass, part, patientId, listed, viewers }: Props) {
  const [last, setLast] = useState({ row: listed, returns: 0, isListed: listed !== undefined });
  if (listed ? listed !== last.row : last.isListed) {
    setLast({
      row: listed ?? last.row,
      returns: last.returns + Number(!last.isListed),
      isListed: listed !== undefined,
    });
  }
  const { data, error, refetch } = useQuery({
    // An answer from an earlier absence is older than the row that has been shown since.
    queryKey: ['call', getListRow.path, drugClass, patientId, last.returns],
    queryFn: async ({ signal }) => (await send(getListRow, { drugClass, patientId }, { signal })).output,
    enabled: !listed,
    refetchInterval: RECHECK_MS,
    gcTime: 0,
  });
  const row = listed ?? data?.row ?? last.row;
  if (!row) return error ? <Failed error={error} retry={() => void refetch()} /> : <Loading />;
  if (isUnchecked(row)) {
    return (
      <>
        <PatientBanner patient={row.patient} />
        <Callout intent="danger">{row.flags[0]?.evidence}.</Callout>
      </>
    );
  }
  const notice = error ? (
    <Callout intent="warning">This patient has left the list, and what is shown here may be out of date.</Callout>
  ) : (
    data &&
    (data.part !== part || row.id !== patientId) && <Whereabouts drugClass={drugClass} part={data.part} id={row.id} />
  );
  return <PatientPanel row={row} drugClass={drugClass} viewers={viewers} notice={!listed && notice} />;
}
