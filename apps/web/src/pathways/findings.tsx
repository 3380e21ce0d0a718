import type { Finding } from '#pathways/contract';
import { titleOf, type Pages } from '#pathways/domain';
import { Badge } from '../shared/badge';
import '../shared/form/form.css';

interface Props {
  findings: readonly Finding[];
  pages: Pages;
  onShow?: (pageId: string, widgetId: string | null) => void;
}

export function Findings({ findings, pages, onShow }: Props) {
  if (findings.length === 0) return <p>Every check passes.</p>;
  const titles = new Map(pages.map((page) => [page._id, titleOf(page)]));
  return (
    <ul className="plain-list stack" aria-label="Findings">
      {findings.map(({ severity, message, pageId, widgetId }, index) => (
        <li key={index}>
          <Badge tone={severity === 'error' ? 'danger' : 'caution'}>{severity === 'error' ? 'Error' : 'Warning'}</Badge>{' '}
          {pageId && onShow ? (
            <button type="button" className="fault-link" onClick={() => onShow(pageId, widgetId)}>
              {titles.get(pageId)}
            </button>
          ) : (
            <strong>{titles.get(pageId ?? '')}</strong>
          )}
          <p>{message}</p>
        </li>
      ))}
    </ul>
  );
}
