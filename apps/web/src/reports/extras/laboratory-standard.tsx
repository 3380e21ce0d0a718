import { Callout } from '@blueprintjs/core';
import { LABORATORY, STANDARDS, listReferenceRows, saveReferenceRow } from '#formulary/contract';
import { FORMULARY_EDITORS } from '#kernel';
import { useCall } from '../../shared/api/use-call';
import { useMay } from '../../shared/me';
import { Act } from '../../stewardship/actions';

/** Asks which standard the laboratory uses, until the health service has said. */
export function LaboratoryStandard() {
  const { data } = useCall(listReferenceRows, { table: 'laboratory' });
  const mayEdit = useMay(FORMULARY_EDITORS);
  if (!data || data.rows[0]?.standard) return null;
  return (
    <Callout intent="warning" className="stack tight no-print">
      <p>
        Does your laboratory use EUCAST or CLSI? Under EUCAST, I means susceptible at increased exposure. Until the
        health service says, S and I are shown apart.
      </p>
      <div className="cluster">
        {(mayEdit ? STANDARDS : []).map((standard) => (
          <Act
            key={standard}
            call={saveReferenceRow}
            input={{ table: 'laboratory', name: LABORATORY, standard }}
            text={`It uses ${standard}`}
            done={`Results are now read by ${standard}. Change this under Formulary and reference data.`}
          />
        ))}
      </div>
    </Callout>
  );
}
