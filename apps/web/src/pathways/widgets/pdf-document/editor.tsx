import { CheckField, TextField } from '../../../shared/form/fields';
import { editorOf } from '../../builder/building';
import { MediaField } from '../../builder/fields';

export const editor = editorOf('pdfdocument', ({ form }) => (
  <>
    <MediaField form={form} name="pdfSettings.associatedPDFID" label="Document" kind="pdf" />
    <TextField form={form} name="pdfSettings.pdfName" label="Name to show" />
    <CheckField form={form} name="pdfSettings.alwaysVisible" label="Always show it open" />
  </>
));
