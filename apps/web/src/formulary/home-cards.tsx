import { Link } from 'react-router';
import { listMonographs } from '#formulary/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useTime } from '../shared/time';

export function MonographsCard() {
  const { today } = useTime();
  const { data, error } = useCall(listMonographs, {});
  const drafts = data?.monographs.filter(({ hasDraft }) => hasDraft).length ?? 0;
  const due = data?.monographs.filter(({ reviewDue }) => reviewDue && reviewDue <= today).length ?? 0;
  return (
    <section className="card stack tight">
      <h2>
        <Link to="/DrugInfoBuilder">Drug monographs</Link>
      </h2>
      <p>{data ? `${plural(drafts, 'draft')} to sign off, ${due} due for review.` : (error?.message ?? 'Loading…')}</p>
    </section>
  );
}
