// For matrices of at most 4 by 4, where a library's set-up would cost more than the arithmetic.
export type Vector = readonly number[];
export type Matrix = readonly Vector[];

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] ?? 0) * (b[index] ?? 0);
  return total;
}

/** `from + scale × direction` */
export const along = (from: Vector, direction: Vector, scale: number) =>
  from.map((each, index) => each + scale * (direction[index] ?? 0));

/** The lower triangle L, in ragged rows, for which L Lᵀ is the matrix plus `ridge` on its diagonal. Undefined if there is none. */
export function cholesky(matrix: Matrix, ridge = 0): Matrix | undefined {
  const lower: Vector[] = [];
  for (const [index, given] of matrix.entries()) {
    const row: number[] = [];
    for (const [column, above] of lower.entries())
      row.push(((given[column] ?? 0) - dot(row, above)) / (above[column] ?? 1));
    const rest = (given[index] ?? 0) + ridge - dot(row, row);
    if (!(rest > 0)) return undefined;
    lower.push([...row, Math.sqrt(rest)]);
  }
  return lower;
}

/** Solves L x = b. */
export function solveLower(lower: Matrix, b: Vector): number[] {
  const x: number[] = [];
  for (const [index, row] of lower.entries()) x.push(((b[index] ?? 0) - dot(x, row)) / (row[index] ?? 1));
  return x;
}

/** Solves Lᵀ x = b. */
export function solveUpper(lower: Matrix, b: Vector): number[] {
  const x = b.map(() => 0);
  for (let index = b.length - 1; index >= 0; index--) {
    const column = lower.map((row) => row[index] ?? 0);
    x[index] = ((b[index] ?? 0) - dot(column, x)) / (column[index] ?? 1);
  }
  return x;
}
