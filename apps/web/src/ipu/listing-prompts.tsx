import { Link } from 'react-router';
import { listListingPrompts } from '#ipu/contract';
import { plural } from '#kernel';
import { drugPath } from '../formulary/use-drug-search';
import { useCall } from '../shared/api/use-call';

export function ListingPrompts() {
  const prompts = useCall(listListingPrompts, {}).data?.prompts ?? [];
  if (prompts.length === 0) return null;
  return (
    <details className="no-print">
      <summary>Consider for the formulary: {plural(prompts.length, 'use')} approved three times or more</summary>
      {prompts.map(({ drug, indication, approvals }) => (
        <p key={`${drug} ${indication}`}>
          <Link to={drugPath(drug)}>{drug}</Link> for {indication}: {approvals} approvals
        </p>
      ))}
    </details>
  );
}
