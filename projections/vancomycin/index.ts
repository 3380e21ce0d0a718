import { records } from '#kernel';
import { courseStream, modelChoiceStream } from '#vancomycin/domain';

export const courseRecords = records({
  name: 'vancomycin_courses',
  version: 1,
  of: courseStream,
  // The searches read these without the rest of the state.
  columns: ({ closed, similar, forecasts }) => ({
    isOpen: closed === null,
    similarState: similar.state,
    embedding: similar.embedding,
    forecasts,
  }),
});

export const modelChoiceRecords = records({ name: 'vancomycin_models', version: 1, of: modelChoiceStream });
