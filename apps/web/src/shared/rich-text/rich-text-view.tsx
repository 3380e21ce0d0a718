import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isSafeLink, linesOf, type Line, type RichText } from '#kernel/rich-text';
import './rich-text.css';

/** A link that a user wrote: a page of Wardlight, or another site in a new tab. */
export function UserLink({ to, children }: { to: string; children: ReactNode }) {
  if (!isSafeLink(to)) return children;
  if (to.startsWith('/')) return <Link to={to}>{children}</Link>;
  return (
    <a href={to} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function draw({ runs }: Line): ReactNode {
  if (runs.length === 0) return <br />;
  return runs.map(({ text, formats }, index) => {
    let node: ReactNode = text;
    if (formats.script) node = formats.script === 'sub' ? <sub>{node}</sub> : <sup>{node}</sup>;
    if (formats.bold) node = <strong>{node}</strong>;
    if (formats.italic) node = <em>{node}</em>;
    if (formats.underline) node = <u>{node}</u>;
    if (formats.textStyle) node = <span className={`text-style-${formats.textStyle}`}>{node}</span>;
    if (formats.link) node = <UserLink to={formats.link}>{node}</UserLink>;
    return <Fragment key={index}>{node}</Fragment>;
  });
}

const depthOf = ({ formats }: Line) => formats.indent ?? 0;

/** Takes the list that starts at the first line, with the lists inside it, off the front of `lines`. */
function takeList(lines: Line[], first: Line): ReactNode {
  const items: { line: Line; inner: ReactNode[] }[] = [];
  for (let [next] = lines; next?.formats.list && depthOf(next) >= depthOf(first); [next] = lines) {
    if (depthOf(next) > depthOf(first)) items.at(-1)?.inner.push(takeList(lines, next));
    else if (next.formats.list !== first.formats.list) break;
    else items.push({ line: lines.shift() ?? next, inner: [] });
  }
  const List = first.formats.list === 'ordered' ? 'ol' : 'ul';
  return (
    <List key={lines.length}>
      {items.map(({ line, inner }, index) => (
        <li key={index}>
          {draw(line)}
          {inner}
        </li>
      ))}
    </List>
  );
}

/** Draws rich text as React elements. No HTML is ever parsed. */
export function RichTextView({ value }: { value: RichText }) {
  const lines = linesOf(value);
  const blocks: ReactNode[] = [];
  for (let [line] = lines; line; [line] = lines) {
    if (line.formats.list) {
      blocks.push(takeList(lines, line));
      continue;
    }
    lines.shift();
    const Block = line.formats.header ? (`h${line.formats.header + 3}` as 'h4' | 'h5') : 'p';
    blocks.push(
      <Block key={lines.length} className={`indent-${depthOf(line)}`}>
        {draw(line)}
      </Block>,
    );
  }
  return <div className="rich-text">{blocks}</div>;
}
