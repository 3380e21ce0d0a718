import { diffArrays } from 'diff';
import type { Change } from '#pathways/domain';

/** Whole words only, so that "2.5" against "25" never shows as one changed point. */
const piecesOf = (text: string) => text.match(/\s+|\S+/g) ?? [];

function Words({ before, after }: Change) {
  const parts = diffArrays(piecesOf(before), piecesOf(after), { maxEditLength: 2000 }) ?? [
    { value: [before], removed: true, added: false },
    { value: [after], removed: false, added: true },
  ];
  return parts.map(({ value, added, removed }, index) => {
    const Mark = added ? 'ins' : removed ? 'del' : 'span';
    return <Mark key={index}>{value.join('')}</Mark>;
  });
}

export function Changes({ changes }: { changes: readonly Change[] }) {
  if (changes.length === 0) return <p>Nothing differs from the live version.</p>;
  return (
    <ul className="plain-list stack" aria-label="Changes">
      {changes.map((change, index) => (
        <li key={index} className="change">
          <strong>{change.where}</strong>
          {change.before === change.after && (
            <p className="muted">The words are the same. A format, setting, link, file or order has changed.</p>
          )}
          <p className="as-typed">
            <Words {...change} />
          </p>
        </li>
      ))}
    </ul>
  );
}
