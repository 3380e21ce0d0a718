import { NumberField, SelectField, TextField } from '../../../shared/form/fields';
import { editorOf } from '../../builder/building';
import { MediaField } from '../../builder/fields';

export const editor = editorOf('Image', ({ form }) => (
  <>
    <MediaField form={form} name="imageSettings.associatedImageID" label="Picture" kind="image" />
    <div className="field-pair">
      <TextField form={form} name="imageSettings.imageName" label="Caption" />
      <SelectField
        form={form}
        name="imageSettings.position"
        label="Position"
        options={{ left: 'Left', center: 'Centre', right: 'Right' }}
      />
      <NumberField form={form} name="imageSettings.width" label="Width in pixels" />
      <NumberField form={form} name="imageSettings.height" label="Height in pixels" />
    </div>
  </>
));
