import { Suspense } from 'react';
import { kindOf, type PathwayPage } from '#pathways/contract';
import { Badge } from '../../shared/badge';
import { Loading } from '../../shared/states';
import './follow.css';
import { useFollowing, type viewOf } from './following';

const found = import.meta.glob<ReturnType<typeof viewOf>>('../widgets/*/view.tsx', { eager: true, import: 'view' });
const VIEWS = new Map(Object.values(found).map(({ type, View }) => [type, { View }]));

export function PageView({ page }: { page: PathwayPage }) {
  const { bedside } = useFollowing();
  return page.widgets.map((widget) => {
    const view = VIEWS.get(widget.id);
    if (!view) throw new TypeError(`The widget ${widget.id} has no view.`);
    if (!bedside && kindOf(widget.id).staffOnly) return null;
    return (
      <div key={widget._id} data-widget={widget.id}>
        {bedside && widget.updated && <Badge tone="caution">Updated in this version</Badge>}
        <Suspense fallback={<Loading />}>
          <view.View widget={widget} />
        </Suspense>
      </div>
    );
  });
}
