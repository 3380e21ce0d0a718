import { dequal } from 'dequal';
import type Quill from 'quill';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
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
  const host = useRef<HTMLDivElement>(null);
  const [quill, setQuill] = useState<Quill>();
  const [formats, setFormats] = useState<Record<string, unknown>>({});
  const report = useEffectEvent(onChange);

  useEffect(() => {
    const container = document.createElement('div');
    host.current?.append(container);
    const started = startQuill(container, label);
    started.on('text-change', (_change, _before, source) => source === 'user' && report(contentOf(started)));
    started.on('editor-change', () => started.hasFocus() && setFormats(started.getFormat()));
    setQuill(started);
    return () => container.remove();
  }, [label]);

  useEffect(() => {
    // A value that only echoes what was typed must not move the cursor.
    if (!quill || quill.hasFocus() || dequal(contentOf(quill), value)) return;
    quill.setContents(value.ops, 'silent');
    quill.history.clear();
  }, [quill, value]);

  return (
    <div className="rich-text rich-text-editor">
      {quill && <Toolbar {...{ label, quill, formats }} onFormat={() => setFormats(quill.getFormat())} />}
      <div ref={host} />
    </div>
  );
}
