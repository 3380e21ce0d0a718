import { Button, InputGroup } from '@blueprintjs/core';
import { BoldIcon, HeaderOneIcon, HeaderTwoIcon, ItalicIcon, LinkIcon, NumberedListIcon } from '@blueprintjs/icons';
import {
  ArrowLeftIcon,
  ArrowRightIcon,
  PropertiesIcon,
  SubscriptIcon,
  SuperscriptIcon,
  UnderlineIcon,
} from '@blueprintjs/icons';
import type Quill from 'quill';
import { useState, type ReactElement } from 'react';
import { TEXT_STYLES, isSafeLink } from '#kernel/rich-text';

const TOOLS: [title: string, format: string, value: unknown, icon?: ReactElement][] = [
  ['Bold', 'bold', true, <BoldIcon />],
  ['Italic', 'italic', true, <ItalicIcon />],
  ['Underline', 'underline', true, <UnderlineIcon />],
  ['Subscript', 'script', 'sub', <SubscriptIcon />],
  ['Superscript', 'script', 'super', <SuperscriptIcon />],
  ['Heading', 'header', 1, <HeaderOneIcon />],
  ['Subheading', 'header', 2, <HeaderTwoIcon />],
  ['Bullets', 'list', 'bullet', <PropertiesIcon />],
  ['Numbers', 'list', 'ordered', <NumberedListIcon />],
  ['Indent less', 'indent', '-1', <ArrowLeftIcon />],
  ['Indent more', 'indent', '+1', <ArrowRightIcon />],
  ...Object.entries(TEXT_STYLES).map(([style, title]): [string, string, string] => [title, 'textStyle', style]),
];

interface Props {
  label: string;
  quill: Quill;
  /** Those at the cursor. */
  formats: Record<string, unknown>;
  onFormat: () => void;
}

export function Toolbar({ label, quill, formats, onFormat }: Props) {
  const [link, setLink] = useState<string>();
  const isBadLink = Boolean(link) && !isSafeLink(link ?? '');

  function apply(format: string, value: unknown) {
    quill.focus();
    quill.format(format, value, 'user');
    onFormat();
  }

  function applyLink() {
    if (isBadLink) return;
    const { index, length } = quill.getSelection(true);
    if (link && length === 0) quill.insertText(index, link, 'link', link, 'user');
    else apply('link', link === '' ? false : link);
    setLink(undefined);
  }

  return (
    <div className="rich-text-tools" role="group" aria-label={`Formats for ${label}`}>
      {TOOLS.map(([title, format, value, icon]) => (
        <Button
          key={title}
          {...(icon ? { icon, title, 'aria-label': title } : { text: title })}
          size="small"
          variant="minimal"
          active={formats[format] === value}
          aria-pressed={format === 'indent' ? undefined : formats[format] === value}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => apply(format, formats[format] === value ? false : value)}
        />
      ))}
      <Button
        size="small"
        variant="minimal"
        icon={<LinkIcon />}
        aria-label="Link"
        title="Link"
        onClick={() => setLink(link === undefined ? (typeof formats.link === 'string' ? formats.link : '') : undefined)}
      />
      {link !== undefined && (
        <div className="cluster">
          <InputGroup
            autoFocus
            aria-label="Address of the link"
            placeholder="https://"
            value={link}
            onValueChange={(text) => setLink(text.trim())}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              applyLink();
            }}
          />
          <Button text={link ? 'Set the link' : 'Remove the link'} disabled={isBadLink} onClick={applyLink} />
          {isBadLink && <span className="muted">Start it with https://, mailto: or /</span>}
        </div>
      )}
    </div>
  );
}
