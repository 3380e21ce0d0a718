import { Background, Controls, Handle, MarkerType, MiniMap, Position, ReactFlow } from '@xyflow/react';
import type { Edge, FinalConnectionState, Node, NodeChangeset, NodeProps } from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { memo, useMemo, useState } from 'react';
import { groupBy, plural } from '#kernel';
import { kindOf, type PathwayPage } from '#pathways/contract';
import { Graph, errorsIn, linksOf, titleOf } from '#pathways/domain';
import { Badge } from '../../shared/badge';
import { link } from './actions';
import { useBuilding } from './building';

export const PAGE_SIZE = { width: 230, height: 100 };
const HANDLE = 12;
/** A larger pathway opens at its first page, since all of it would be too small to read. */
const MOST_FITTED = 25;

type PageNode = Node<{ page: PathwayPage; errors: number; lookers: string }, 'page'>;

const PageCard = memo(function PageCard({ data: { page, errors, lookers } }: NodeProps<PageNode>) {
  const holds = page.widgets.filter(({ id }) => id !== 'Option').map(({ id }) => kindOf(id).label);
  const options = linksOf(page);
  return (
    <div className={`page-card ${options.length === 0 ? 'last' : ''}`}>
      <Handle type="target" position={Position.Top} isConnectableStart={false} />
      <strong>{titleOf(page)}</strong>
      <span className="muted">{holds.join(', ') || 'Empty'}</span>
      <span>
        {page.originPoint && <Badge tone="good">Origin</Badge>}{' '}
        {errors > 0 && <Badge tone="danger">{plural(errors, 'error')}</Badge>}{' '}
        {lookers && <Badge tone="caution">{lookers}</Badge>}
      </span>
      <div className="page-options">
        {options.map(({ _id, text }) => (
          <div key={_id} title={text}>
            <span>{text}</span>
            <Handle type="source" id={_id} position={Position.Bottom} />
          </div>
        ))}
      </div>
    </div>
  );
});
const NODE_TYPES = { page: PageCard };

/** Known in advance, so that pages out of sight need never be drawn to be measured. */
function handlesOf(page: PathwayPage): PageNode['handles'] {
  const options = linksOf(page);
  const at = (part: number, y: number) => ({
    x: PAGE_SIZE.width * part - HANDLE / 2,
    y: y - HANDLE / 2,
    width: HANDLE,
    height: HANDLE,
  });
  return [
    { type: 'target', position: Position.Top, ...at(0.5, 0) },
    ...options.map(({ _id: id }, index) => ({
      id,
      type: 'source' as const,
      position: Position.Bottom,
      ...at((index + 0.5) / options.length, PAGE_SIZE.height),
    })),
  ];
}

export function Canvas({ others }: { others: readonly { name: string; at: string | null }[] }) {
  const building = useBuilding();
  const { content, findings, selectedIds, select, session } = building;
  const { pages } = content;
  const [dragged, setDragged] = useState(new Map<string, PageNode['position']>());
  const [opening] = useState(() => ({
    nodes: pages.length > MOST_FITTED ? selectedIds.map((id) => ({ id })) : undefined,
    maxZoom: 0.9,
  }));

  const cards = useMemo(() => {
    const errors = groupBy(errorsIn(findings), ({ pageId }) => pageId);
    return pages.map((page): PageNode => {
      const lookers = others.flatMap(({ name, at }) => (at === page._id ? name : [])).join(', ');
      return {
        id: page._id,
        type: 'page',
        position: { x: page.x, y: page.y },
        ariaLabel: titleOf(page),
        ...PAGE_SIZE,
        measured: PAGE_SIZE,
        handles: handlesOf(page),
        data: { page, lookers, errors: errors.get(page._id)?.length ?? 0 },
      };
    });
  }, [pages, findings, others]);
  const nodes = useMemo(
    () =>
      cards.map((card) =>
        selectedIds.includes(card.id) || dragged.has(card.id)
          ? { ...card, selected: selectedIds.includes(card.id), position: dragged.get(card.id) ?? card.position }
          : card,
      ),
    [cards, selectedIds, dragged],
  );
  const edges = useMemo(
    () =>
      new Graph(pages).links.map(({ from, option, to }): Edge => ({
        id: option._id,
        source: from._id,
        sourceHandle: option._id,
        target: to._id,
        selectable: false,
        ariaLabel: `${titleOf(from)}, ${option.text}, leads to ${titleOf(to)}`,
        className: selectedIds.includes(from._id) ? 'from-selected' : undefined,
        markerEnd: { type: MarkerType.ArrowClosed },
      })),
    [pages, selectedIds],
  );

  function onNodesChange(changes: NodeChangeset<PageNode>) {
    const next = changes.applyTo(nodes);
    const selected = next.filter((node) => node.selected).map(({ id }) => id);
    if (selected.length !== selectedIds.length || selected.some((id) => !selectedIds.includes(id))) select(selected);
    const moved = next.filter(({ position: { x, y }, data: { page } }) => x !== page.x || y !== page.y);
    if (changes.getByType('position').length === 0) return;
    if (next.some(({ dragging }) => dragging))
      return setDragged(new Map(moved.map(({ id, position }) => [id, position])));
    setDragged(new Map());
    const places = moved.map(({ id: _id, position: { x, y } }) => ({ _id, x: Math.round(x), y: Math.round(y) }));
    if (places.length > 0) session.do({ type: 'PathwayPagesMoved', data: { places } });
  }

  /** A link may be dropped anywhere on a page, and not only on its handle. */
  function onConnectEnd(event: MouseEvent | TouchEvent, { isValid, fromHandle }: FinalConnectionState) {
    const point = 'changedTouches' in event ? event.changedTouches[0] : event;
    const under = point && document.elementFromPoint(point.clientX, point.clientY);
    const to = under?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
    if (!isValid && to && fromHandle?.id && to !== fromHandle.nodeId)
      link(building, fromHandle.nodeId, fromHandle.id, to);
  }

  return (
    <section className="builder-canvas" aria-label="Canvas">
      <ReactFlow
        nodes={nodes}
        edges={edges}
        onNodesChange={onNodesChange}
        nodeTypes={NODE_TYPES}
        onConnect={({ source, sourceHandle, target }) => sourceHandle && link(building, source, sourceHandle, target)}
        onConnectEnd={onConnectEnd}
        deleteKeyCode={null}
        edgesFocusable={false}
        minZoom={0.05}
        fitView
        fitViewOptions={opening}
        onlyRenderVisibleElements
      >
        <Background />
        <Controls showInteractive={false} />
        {pages.length > MOST_FITTED && <MiniMap pannable zoomable />}
      </ReactFlow>
    </section>
  );
}
