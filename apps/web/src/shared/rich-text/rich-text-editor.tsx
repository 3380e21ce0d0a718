import { dequal } from 'dequal';
import type Quill from 'quill';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { tidyRichText, type RichText } from '#kernel/rich-text';
import { startQuill } from './quill';
import './rich-text.css';
import { Toolbar } from './toolbar';

interface Props {
  label: string;
  value: RichText;
  onChange: (value: RichText) => void;
}

const contentOf = (quill: Quill) => tidyRichText(quill.getContents().ops);

/** The one editor for rich text. What it hands on holds only the formats that `richText` allows. */
export function RichTextEditor({ label, value, onChange }: Props) {
  const [quill, setQuill] = useState<Quill>();
  const [formats, setFormats] = useState<Record<string, unknown>>({});
  /** What was typed, and has yet to come back as `value`. */
  const echoes = useRef<RichText[]>([]);
  const report = useEffectEvent((typed: RichText) => {
    echoes.current.push(typed);
    onChange(typed);
  });

  const host = useCallback(
    (element: HTMLDivElement) => {
      const container = element.appendChild(document.createElement('div'));
      setQuill(startQuill(container, label));
      return () => container.remove();
    },
    [label],
  );

  useEffect(() => {
    quill?.on('text-change', (_change, _before, source) => source === 'user' && report(contentOf(quill)));
    quill?.on('editor-change', () => quill.hasFocus() && setFormats(quill.getFormat()));
  }, [quill]);

  useEffect(() => {
    // A value that only echoes what was typed must not move the cursor.
    const echo = echoes.current.findLastIndex((typed) => dequal(typed, value));
    echoes.current = echo < 0 ? [] : echoes.current.slice(echo);
    if (!quill || (echo >= 0 && quill.hasFocus()) || dequal(contentOf(quill), value)) return;
    const cursor = quill.getSelection();
    quill.setContents(value.ops, 'silent');
    if (cursor) quill.setSelection(cursor, 'silent');
    quill.history.clear();
  }, [quill, value]);

  return (
    <div className="rich-text rich-text-editor">
      {quill && (
        <Toolbar label={label} quill={quill} formats={formats} onFormat={() => setFormats(quill.getFormat())} />
      )}
      <div ref={host} />
    </div>
  );
}
