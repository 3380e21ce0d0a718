import Quill, { Parchment } from 'quill';
import 'quill/dist/quill.core.css';
import { RICH_TEXT_FORMATS, TEXT_STYLES } from '#kernel/rich-text';
import { keepMeaning } from './paste';

const textStyle = new Parchment.ClassAttributor('textStyle', 'text-style', {
  scope: Parchment.Scope.INLINE,
  whitelist: Object.keys(TEXT_STYLES),
});
Quill.register('formats/textStyle', textStyle, true);

/** Only our formats exist in it, which also shuts out Quill's video and formula embeds (CVE-2025-15056). */
export function startQuill(container: HTMLElement, label: string): Quill {
  const quill = new Quill(container, {
    formats: RICH_TEXT_FORMATS,
    // Tab moves on, as everywhere else. The toolbar indents.
    modules: { keyboard: { bindings: { tab: false, indent: false, outdent: false, 'remove tab': false } } },
  });
  quill.clipboard.addMatcher(Node.ELEMENT_NODE, keepMeaning);
  quill.root.setAttribute('role', 'textbox');
  quill.root.setAttribute('aria-multiline', 'true');
  quill.root.setAttribute('aria-label', label);
  return quill;
}
