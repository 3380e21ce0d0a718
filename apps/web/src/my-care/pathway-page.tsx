import { Link, useParams } from 'react-router';
import { getPathwayForPatient } from '#pathways/contract';
import { PathwayFollower, fetchAsPatient } from '../pathways/follow/follower';
import { useCall } from '../shared/api/use-call';
import { Loaded } from '../shared/states';

export function PathwayPage() {
  const { id = '' } = useParams();
  return (
    <>
      <Loaded call={useCall(getPathwayForPatient, { id })}>
        {(edition) => (
          <>
            <h1>{edition.details.title}</h1>
            <PathwayFollower edition={edition} fetchMedia={fetchAsPatient(id)} />
          </>
        )}
      </Loaded>
      <p>
        <Link to="/MyCare">Back to my plan</Link>
      </p>
    </>
  );
}
