import { listPublishedPathways } from '#pathways/contract';
import { NEONATE_CALCULATOR } from '#pathways/domain';
import { TOOLKIT_ITEMS, listPublishedToolkits, type ToolkitEdition, type ToolkitItem } from '#toolkits/contract';
import { titleOfItem } from '#toolkits/domain';
import { drugPath } from '../formulary/use-drug-search';
import { PdfView } from '../media/media-views';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import { RichTextView, UserLink } from '../shared/rich-text/rich-text-view';
import { Empty, Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';

function pathOf({ kind, target }: Extract<ToolkitItem, { target: string }>, patient: string | null): string {
  const withPatient = (joiner: string) => (patient ? `${joiner}patient=${encodeURIComponent(patient)}` : '');
  if (kind === 'pathway') return `/UserView?pathway=${target}${withPatient('&')}`;
  if (kind !== 'calculator') return kind === 'drug' ? drugPath(target) : target;
  return (target === NEONATE_CALCULATOR ? '/NeonateDoseCalculator' : `/Calculators/${target}`) + withPatient('?');
}

export function ToolkitView({ toolkit: { title, description, items, media } }: { toolkit: ToolkitEdition }) {
  const pathways = useCall(listPublishedPathways, {}).data?.pathways ?? [];
  const patient = useAddress().get('patient');
  function draw(item: ToolkitItem) {
    if (item.kind === 'heading') return <h3>{item.title}</h3>;
    if (item.kind === 'text') return <RichTextView value={item.text} />;
    const name = titleOfItem(item, { pathways, media });
    const file = item.kind === 'document' && media.find(({ id }) => id === item.target);
    return (
      <div className="card stack tight">
        {file ? (
          <PdfView item={file} />
        ) : (
          <div className="cluster spread">
            <strong>{name ? <UserLink to={pathOf(item, patient)}>{name}</UserLink> : 'Not available'}</strong>
            <Badge>{TOOLKIT_ITEMS[item.kind]}</Badge>
          </div>
        )}
        {item.note && <p className="muted">{item.note}</p>}
      </div>
    );
  }
  return (
    <section className="stack narrow" aria-label="Toolkit">
      <h2>{title || 'Untitled toolkit'}</h2>
      {description && <p className="muted">{description}</p>}
      {items.map((item, index) => (
        <div key={index}>{draw(item)}</div>
      ))}
    </section>
  );
}

export function OpenToolkit() {
  const [id, time] = [useAddress().get('toolkit'), useTime()];
  return (
    <Loaded call={useCall(listPublishedToolkits, {})}>
      {({ toolkits }) => {
        const toolkit = toolkits.find((each) => each.id === id);
        if (!toolkit)
          return <Empty title="This toolkit is not available">It has been retired, or the link is wrong.</Empty>;
        return (
          <>
            <ToolkitView toolkit={toolkit} />
            <p className="muted">
              Version {toolkit.number}, published {time.at(toolkit.publishedAt)}.
            </p>
          </>
        );
      }}
    </Loaded>
  );
}
