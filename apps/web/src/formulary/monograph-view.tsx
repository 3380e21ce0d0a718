import { Callout } from '@blueprintjs/core';
import { MONOGRAPH_SECTIONS, type MonographContent, type PublishedMonograph } from '#formulary/contract';
import { formatDay, keysOf } from '#kernel';
import { plainTextOf } from '#kernel/rich-text';
import { RichTextView } from '../shared/rich-text/rich-text-view';
import { useTime } from '../shared/time';

export function Sections({ content }: { content: MonographContent }) {
  return (
    <>
      {keysOf(MONOGRAPH_SECTIONS).map((section) => (
        <div key={section}>
          <h3>{MONOGRAPH_SECTIONS[section]}</h3>
          {plainTextOf(content[section]) ? (
            <RichTextView value={content[section]} />
          ) : (
            <p className="muted">Not written.</p>
          )}
        </div>
      ))}
      <p className="muted">{content.sources ? `Sources: ${content.sources}` : 'No source is given.'}</p>
    </>
  );
}

export function MonographView({ version }: { version: PublishedMonograph }) {
  const time = useTime();
  const { number, signedOffBy, signedOffAt, reviewDue, content } = version;
  return (
    <div className="stack">
      {reviewDue < time.today && (
        <Callout intent="warning">This is past its review date. Check it against a current source.</Callout>
      )}
      <Sections content={content} />
      <p className="muted">
        Version {number}, signed off by {time.signed(signedOffBy, signedOffAt)}. Review by {formatDay(reviewDue)}.
      </p>
    </div>
  );
}
