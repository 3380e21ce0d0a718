import { isMarkerTest, isMeasurement, isNegative, isPositive, isWhonetTest } from '#formulary/domain';
import { isMissing, quoted } from '#kernel/tables';
import type { Isolate } from '#patients/contract';
import { readInterpretation, readMicWithVerdict } from './cells.js';
import type { Fault } from './row-checks.js';
import type { Tests } from './upload-row.js';

const isMarkerResult = (cell: string) => isPositive(cell) || isNegative(cell);

/** The columns of a cultures file that hold one test each: an antimicrobial's, or a marker's such as ESBL. */
export class Panel {
  /** The headers under which a result has been read. */
  readonly used = new Set<string>();
  private readonly columns: { position: number; header: string; isMarker: boolean; isNamed: boolean }[];

  /** A header is an antimicrobial's if it names one, or is a three-letter code with S, I or R under it. */
  constructor(
    headers: readonly string[],
    isFree: (header: string) => boolean,
    private readonly isByRow: boolean,
    isAntimicrobial?: (text: string) => boolean,
  ) {
    this.columns = headers.flatMap((header, position) => {
      if (!isFree(header)) return [];
      const isMarker = isMarkerTest(header);
      const isNamed = isWhonetTest(header) || (isAntimicrobial?.(header) ?? false);
      const isDrug = !isByRow && (isNamed || /^[a-z]{3}$/i.test(header));
      return isMarker || isDrug ? { position, header, isMarker, isNamed } : [];
    });
  }

  /** Adds a row's tests to its values. */
  read(cells: readonly string[], values: Tests): Fault {
    const [susceptibilities, measured]: [Isolate['susceptibilities'], NonNullable<Isolate['measured']>] = [[], []];
    for (const { position, header, isMarker, isNamed } of this.columns) {
      const cell = cells[position] ?? '';
      const interpretation = isMissing(cell) ? null : readInterpretation(cell);
      if (interpretation === null) continue;
      const result = interpretation ? { interpretation, mic: null } : readMicWithVerdict(cell);
      if (result && !this.isByRow) susceptibilities.push({ antimicrobialText: header, ...result });
      else if (isMarker ? isMarkerResult(cell) : isNamed && isMeasurement(cell))
        measured.push({ testText: header, value: cell });
      else if (this.used.has(header) || header.length > 3 || isMarker) {
        return {
          column: header,
          reason: `${quoted(cell)} is not ${isMarker ? 'positive or negative' : 'S, I, R or an MIC'}`,
        };
      } else continue;
      this.used.add(header);
    }
    if (this.used.size > 0 && !this.isByRow) values.susceptibilities = susceptibilities;
    if (measured.length > 0) values.measured = measured;
    return undefined;
  }
}
