/** One observation of a microbiology report, from HL7 or FHIR. */
export interface CultureLine {
  readonly name: string;
  readonly code: string | null;
  /** Its value, line by line. */
  readonly text: readonly string[];
  readonly isCoded: boolean;
  readonly flags: readonly string[];
  /** Which of the culture's organisms it is about. */
  readonly subId: string | null;
  /** That organism's name, where a request for susceptibilities gives it. */
  readonly organismText?: string | null;
  readonly notes: readonly string[];
}
