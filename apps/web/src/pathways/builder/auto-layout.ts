import { Graph as Layout, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { Graph, type Pages } from '#pathways/domain';
import { PAGE_SPACING } from '#pathways/domain/templates';

/** Top to bottom from the origin, with few crossings. */
export function placesFor(pages: Pages) {
  const graph = new Graph(pages);
  const depths = new Map<unknown, number>();
  for (const [page, link] of graph.from(graph.origin)) depths.set(page, link ? (depths.get(link.from) ?? 0) + 1 : 0);

  const drawing = new Layout<GraphLabel, NodeLabel, EdgeLabel>().setGraph({ nodesep: 0, edgesep: 10, ranksep: 2 });
  for (const { _id } of pages) drawing.setNode(_id, { width: PAGE_SPACING.x, height: PAGE_SPACING.y });
  // A link back towards the origin is left out, or a loop could push the first page down the canvas.
  for (const { from, to } of graph.links) {
    if (from !== to && (depths.get(to) ?? Infinity) >= (depths.get(from) ?? 0)) drawing.setEdge(from._id, to._id, {});
  }
  layout(drawing);
  return pages.map(({ _id }) => ({
    _id,
    x: Math.round(drawing.node(_id).x ?? 0),
    y: Math.round(drawing.node(_id).y ?? 0),
  }));
}
